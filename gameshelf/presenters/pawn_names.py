"""The players' pawns: an animal for each colour."""

from gameshelf.i18n import say

PAWN_NAMES = {
    "red": say("Red fox"),
    "yellow": say("Yellow duckling"),
    "green": say("Green frog"),
    "blue": say("Blue whale"),
    "purple": say("Purple owl"),
    "white": say("White rabbit"),
    "orange": say("Orange cat"),
    "pink": say("Pink pig"),
    "teal": say("Teal turtle"),
    "brown": say("Brown bear"),
    "grey": say("Grey elephant"),
    "black": say("Black penguin"),
}
