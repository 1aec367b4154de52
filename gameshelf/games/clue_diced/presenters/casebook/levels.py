"""The casebook's levels of difficulty, and which puzzle of each a detective is offered."""

from dataclasses import dataclass
from datetime import date
from itertools import count

from gameshelf.bots.clue_diced.puzzles import Difficulty, seed_of_day
from gameshelf.engine.luck import Luck
from gameshelf.games.clue_diced.detective_profiles import Detective
from gameshelf.games.clue_diced.presenters.case_stories import CaseStory, pick_case
from gameshelf.i18n import Message, say
from gameshelf.storage.names import name_key


@dataclass(frozen=True)
class PuzzleLevel:
    name: Message
    meaning: Message
    another: Message
    points: int  # For each star.


LEVELS = {
    Difficulty.EASY: PuzzleLevel(say("Easy"), say("Cross off, and see what is left."), say("Another easy case"), 1),
    Difficulty.NORMAL: PuzzleLevel(
        say("Normal"), say("Work out what others were shown."), say("Another normal case"), 2
    ),
    Difficulty.HARD: PuzzleLevel(say("Hard"), say("Three roles, and hands to count."), say("Another hard case"), 4),
}


@dataclass(frozen=True)
class PuzzleId:
    """Names a puzzle without generating it, which is slow."""

    difficulty: Difficulty
    seed: int

    @property
    def key(self) -> str:
        return f"{self.difficulty}/{self.seed}"

    def case(self, *, murders: bool) -> CaseStory:
        """The levels of one seed are set in different places."""
        luck, cases = Luck("case", self.seed), dict[str, CaseStory]()
        while len(cases) < len(Difficulty):
            case = pick_case(luck, murders=murders)
            cases.setdefault(case.place, case)
        return list(cases.values())[list(Difficulty).index(self.difficulty)]


def puzzle_of_day(difficulty: Difficulty, day: date) -> PuzzleId:
    return PuzzleId(difficulty, seed_of_day(day))


def next_puzzle(difficulty: Difficulty, detective: Detective) -> PuzzleId:
    """Each name has a series of its own, so that watching somebody else spoils nothing."""
    first = 1 + 1000 * int(Luck("series", name_key(detective.name), difficulty).random() * 999)
    puzzles = (PuzzleId(difficulty, seed) for seed in count(first))
    return next(each for each in puzzles if each.key not in detective.stars)
