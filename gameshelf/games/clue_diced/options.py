"""Clue Diced's own choices in set-up, and the story that a table's plan names."""

from typing import TYPE_CHECKING

from gameshelf.games.clue_diced.murders import allows_murders, with_murders
from gameshelf.i18n import say
from gameshelf.presenters.game_box import StoredSetting, TableSetting

if TYPE_CHECKING:
    from gameshelf.storage.plans import Plan


class _MurdersSetting(TableSetting):
    """Its default depends on the table."""

    def value_in(self, plan: "Plan") -> object:
        return allows_murders(plan)

    def applied(self, plan: "Plan", value: object) -> "Plan":
        return with_murders(plan, bool(value))


ROUTINE_MOVES = TableSetting(
    key="routine_moves",
    title=say("Show cards automatically"),
    meaning=say("Saves passing the screen. Repeats a card already shown, if it can."),
)
ON_PAPER = TableSetting(
    key="on_paper",
    title=say("Sheets on paper"),
    meaning=say("Everyone watches every turn, pencil in hand."),
)
CHILDREN = StoredSetting(
    key="children",
    title=say("Children are playing"),
    meaning=say("Every case is a robbery, in the casebook too."),
)
MURDERS_SETTING = _MurdersSetting(
    key="murders",
    title=say("Let murders in"),
    meaning=say("With children, or with your own suspects, every case is a robbery unless you tick this."),
)


def story_of(plan: "Plan") -> str:
    """The id of the case that is told round this match. A game from the first release has none."""
    return str(plan.options.get("story", ""))


def with_story(plan: "Plan", story: str) -> "Plan":
    return plan.with_options(story=story)
