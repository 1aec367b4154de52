"""The stories of Clue Diced."""

from gameshelf.engine.luck import Luck
from gameshelf.games.clue_diced.murders import allows_murders
from gameshelf.games.clue_diced.options import story_of, with_story
from gameshelf.games.clue_diced.presenters.case_stories.heists import HEISTS
from gameshelf.games.clue_diced.presenters.case_stories.murders import MURDERS
from gameshelf.games.clue_diced.presenters.case_stories.story import CaseStory, Crime, goal
from gameshelf.storage.plans import Plan

__all__ = ["CASES", "CaseStory", "Crime", "case_of", "goal", "pick_case", "told_at", "with_new_case"]

CASES = {case.id: case for case in (*HEISTS, *MURDERS)}


def pick_case(luck: Luck, *, murders: bool) -> CaseStory:
    """It is given nothing of the deal, so the story is no clue."""
    return luck.pick((*HEISTS, *MURDERS) if murders else HEISTS)


def with_new_case(plan: Plan, luck: Luck) -> Plan:
    """A rematch's plan still names the last case, which is not told twice in a row."""
    murders = allows_murders(plan)
    while (case := pick_case(luck, murders=murders)).id == story_of(plan):
        pass
    return with_story(plan, case.id)


def case_of(plan: Plan) -> CaseStory:
    """A game that was saved without one gets a heist, which suits every table."""
    return told_at(plan, CASES.get(story_of(plan), HEISTS[0]))


def told_at(plan: Plan, case: CaseStory) -> CaseStory:
    """Photos may be added after a case was picked. Its murder then gives way to the robbery in the same place."""
    if case.crime is Crime.MURDER and not allows_murders(plan):
        return next(heist for heist in HEISTS if heist.place == case.place)
    return case
