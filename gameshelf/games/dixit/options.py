"""Dixit's own choices in set-up."""

from gameshelf.i18n import say
from gameshelf.presenters.game_box import StoredSetting

VARIANTS = {
    "standard": (say("Classic"), say("Hide your card among the others’.")),
    "publisher": (say("Classic, scored as in the box"), say("Fooling always scores, as in the box")),
    "open": (say("Open table"), say("No hands, so nobody looks away.")),
    "together": (say("Together"), say("Two of you against the deck.")),
}
CHILDREN = StoredSetting(
    key="children",
    title=say("Children are playing"),
    meaning=say("Bots tell no clues that only grown-ups would get."),
)
