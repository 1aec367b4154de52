"""Clue Diced's own choices in set-up, and the story that a table's plan names."""

from typing import TYPE_CHECKING

from gameshelf.i18n import say
from gameshelf.presenters.game_box import GameSetting, TableSetting

if TYPE_CHECKING:
    from gameshelf.storage.plans import Plan

ROUTINE_MOVES = TableSetting(
    key="routine_moves",
    title=say("Show cards automatically"),
    meaning=say("Saves passing the screen. Repeats a card already shown, if it can."),
)
NO_MURDERS = GameSetting(
    key="no_murders",
    title=say("Leave out the murders"),
    meaning=say("Every case is a robbery, in which nobody gets hurt."),
)


def story_of(plan: "Plan") -> str:
    """The id of the case that is told round this match. A game from the first release has none."""
    return str(plan.options.get("story", ""))


def with_story(plan: "Plan", story: str) -> "Plan":
    return plan.with_options(story=story)
