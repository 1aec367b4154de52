"""Dixit's own choices in set-up."""

from typing import TYPE_CHECKING

from gameshelf.i18n import say
from gameshelf.presenters.game_box import StoredSetting

if TYPE_CHECKING:
    from gameshelf.storage.plans import Plan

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


def deals_hands(plan: "Plan") -> bool:
    """By the rules in force, since house rules can open the table under any variant's name."""
    from gameshelf.engine.dixit.rules import Play

    return plan.rules.get("play") != Play.OPEN
