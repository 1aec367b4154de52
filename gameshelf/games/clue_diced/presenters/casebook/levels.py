"""The casebook: which puzzles a detective is offered, and the rank that their answers earn."""

from dataclasses import dataclass
from datetime import date
from itertools import count

from gameshelf.bots.clue_diced.puzzles import Difficulty, seed_of_day
from gameshelf.engine.luck import Luck
from gameshelf.games.clue_diced.detective_profiles import Detective
from gameshelf.games.clue_diced.presenters.case_stories import CaseStory, pick_case
from gameshelf.i18n import Message, say, say_n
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

RANKS = (  # With the points that each takes.
    (0, say("Recruit")),
    (6, say("Constable")),
    (20, say("Sergeant")),
    (50, say("Inspector")),
    (100, say("Chief Inspector")),
    (200, say("Superintendent")),
    (400, say("Master Sleuth")),
)


@dataclass(frozen=True)
class Rank:
    number: int  # From 0.
    title: Message
    record: Message
    outlook: Message
    progress: float  # Toward the next, from 0 to 1.


@dataclass(frozen=True)
class PuzzleId:
    """A puzzle as the casebook offers it, before it is made."""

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
    folders = (PuzzleId(difficulty, seed) for seed in count(first))
    return next(folder for folder in folders if folder.key not in detective.stars)


def points_of(detective: Detective) -> int:
    worth = {difficulty.value: grade.points for difficulty, grade in LEVELS.items()}
    return sum(stars * worth.get(key.partition("/")[0], 0) for key, stars in detective.stars.items())


def rank_of(detective: Detective) -> Rank:
    points = points_of(detective)
    number = max(at for at, (needed, _) in enumerate(RANKS) if points >= needed)
    floor, title = RANKS[number]
    record = say_n("{count} case solved", "{count} cases solved", sum(map(bool, detective.stars.values())))
    if number == len(RANKS) - 1:
        return Rank(number, title, record, say_n("{count} point", "{count} points", points), 1)
    needed, following = RANKS[number + 1]
    outlook = say_n("{count} point to {rank}", "{count} points to {rank}", needed - points, rank=following)
    return Rank(number, title, record, outlook, (points - floor) / (needed - floor))
