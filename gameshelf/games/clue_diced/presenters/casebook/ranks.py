"""A detective's points in the casebook, and the rank that they earn."""

from dataclasses import dataclass

from gameshelf.games.clue_diced.detective_profiles import Detective
from gameshelf.games.clue_diced.presenters.casebook.levels import LEVELS
from gameshelf.i18n import Message, say, say_n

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
