"""The casebook's levels of difficulty, and which puzzle of each a detective is offered."""

from dataclasses import dataclass
from datetime import date
from itertools import count

from gameshelf.bots.clue_diced.puzzles import Difficulty, Puzzle, make_puzzle, seed_of_day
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
    is_long_easy: bool = False  # Only for someone who began or answered it in release 1.0.

    @property
    def key(self) -> str:
        is_short = self.difficulty is Difficulty.EASY and not self.is_long_easy
        return f"{self.difficulty}/{self.seed}{'/short' if is_short else ''}"

    def make(self, detective: str) -> Puzzle:
        return make_puzzle(self.difficulty, self.seed, detective, long_easy=self.is_long_easy)

    def case(self, *, murders: bool) -> CaseStory:
        """The levels of one seed are set in different places."""
        luck, cases = Luck("case", self.seed), dict[str, CaseStory]()
        while len(cases) < len(Difficulty):
            case = pick_case(luck, murders=murders)
            cases.setdefault(case.place, case)
        return list(cases.values())[list(Difficulty).index(self.difficulty)]


def puzzle_of_day(difficulty: Difficulty, day: date, detective: Detective) -> PuzzleId:
    return _puzzle_for(detective, difficulty, seed_of_day(day))


def next_puzzle(difficulty: Difficulty, detective: Detective) -> PuzzleId:
    """Each name has a series of its own, so that watching somebody else spoils nothing."""
    first = 1 + 1000 * int(Luck("series", name_key(detective.first_name or detective.name), difficulty).random() * 999)
    puzzles = (_puzzle_for(detective, difficulty, seed) for seed in count(first))
    return next(each for each in puzzles if each.key not in detective.stars)


def _puzzle_for(detective: Detective, difficulty: Difficulty, seed: int) -> PuzzleId:
    long = PuzzleId(difficulty, seed, is_long_easy=difficulty is Difficulty.EASY)
    return long if long.key in detective.stars or long.key in detective.unfinished else PuzzleId(difficulty, seed)
