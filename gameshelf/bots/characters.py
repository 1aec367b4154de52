"""Who the bots are: twelve tin toys, each with a name, a painted face and a line that introduces it."""

from collections.abc import Sequence
from dataclasses import dataclass

from gameshelf.engine.moves import Seat
from gameshelf.engine.view import View
from gameshelf.i18n import AnyText, say, shortened
from gameshelf.storage.names import name_key
from gameshelf.storage.plans import COLOURS, Player


@dataclass(frozen=True)
class BotCharacter:
    name: str
    manner: AnyText  # Describes it in one line, in set-up and on phones.

    @property
    def face(self) -> str:
        """Its picture, under resources/art and without its suffix."""
        return f"faces/{self.name.lower()}"


@dataclass(frozen=True)
class BotRemark:
    """What a bot says to the whole table. It is not a move, and is not recorded."""

    seat: Seat
    text: AnyText

    def attributed(self, view: View) -> AnyText:
        return say("{name}: {text}", name=shortened(view.players[self.seat]), text=self.text)


CHARACTERS = (
    BotCharacter("Pip", say("The smallest and the keenest.")),
    BotCharacter("Juno", say("A music box with royal manners.")),
    BotCharacter("Moss", say("Was left out in the garden, and is in no hurry.")),
    BotCharacter("Tilly", say("A teapot that loves a chat.")),
    BotCharacter("Bramble", say("All springs and mischief.")),
    BotCharacter("Nova", say("A bright spark, and knows it.")),
    BotCharacter("Sprocket", say("Takes everything apart to see how it works.")),
    BotCharacter("Wren", say("Hears a tune in everything.")),
    BotCharacter("Fig", say("Delighted with everything, even with losing.")),
    BotCharacter("Cosmo", say("Every game is a voyage to the stars.")),
    BotCharacter("Dot", say("A little television, with all the latest news.")),
    BotCharacter("Quince", say("Punctual, proper and hard to impress.")),
)


def character_of(player: Player) -> BotCharacter | None:
    """None for a person, even while a bot plays for them.

    A renamed bot gets one by its colour, counting from the end of the list, since default names come from the start.
    """
    if player.is_person:
        return None
    named = (each for each in CHARACTERS if name_key(each.name) == name_key(player.name))
    return next(named, CHARACTERS[-1 - COLOURS.index(player.colour)])


def characters_at(players: Sequence[Player]) -> dict[Seat, BotCharacter]:
    return {seat: character for seat, player in enumerate(players) if (character := character_of(player))}
