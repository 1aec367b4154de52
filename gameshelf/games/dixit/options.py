"""Dixit's own choices in set-up."""

from gameshelf.i18n import say
from gameshelf.presenters.game_box import GameSetting

VARIANTS = {
    "standard": (
        say("Finders score"),
        say("Votes on your card score only if you, or nobody, found the right one. The box differs."),
    ),
    "publisher": (
        say("Decoys too (the box)"),
        say("As in the box’s rulebook: votes on your card score even if you miss."),
    ),
}
CHILDREN = GameSetting(
    key="children",
    title=say("Children are playing"),
    meaning=say("Bots tell no clues that only grown-ups would get."),
)
