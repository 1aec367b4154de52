"""A revealed round, and the points that it gives."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gameshelf.engine.dixit.rules import DixitRules
from gameshelf.engine.moves import Seat


class Result(StrEnum):
    ALL_FOUND = auto()
    NONE_FOUND = auto()
    SOME_FOUND = auto()


@dataclass(frozen=True, slots=True)
class Score:
    """One player's points in a round, with their reasons."""

    found: bool
    base: int  # For telling, for finding, or because nobody found the card.
    bonus: int  # For votes on the player's own cards.
    fooled: tuple[Seat, ...]

    @property
    def points(self) -> int:
        return self.base + self.bonus


@dataclass(frozen=True, slots=True)
class Round:
    storyteller: Seat
    clue: str
    table: tuple[str, ...]
    owners: tuple[Seat, ...]  # By slot.
    votes: tuple[int | None, ...]  # By seat; the storyteller has none.
    result: Result
    scores: tuple[Score, ...]  # By seat.
    explanation: str | None = None  # None until it is given.

    @property
    def slot(self) -> int:
        """Where the storyteller's card lay, counting from 1."""
        return self.owners.index(self.storyteller) + 1

    @property
    def card(self) -> str:
        return self.table[self.slot - 1]


def score_round(
    rules: DixitRules, storyteller: Seat, owners: tuple[Seat, ...], votes: tuple[int | None, ...]
) -> tuple[Result, tuple[Score, ...]]:
    voted_for = {voter: owners[slot - 1] for voter, slot in enumerate(votes) if slot is not None}
    finders = [voter for voter, owner in voted_for.items() if owner == storyteller]
    if len(finders) == len(voted_for):
        result, row = Result.ALL_FOUND, rules.all_found
    elif not finders:
        result, row = Result.NONE_FOUND, rules.none_found
    else:
        result, row = Result.SOME_FOUND, rules.some_found

    def score(seat: Seat) -> Score:
        if seat == storyteller:
            return Score(found=False, base=row.storyteller, bonus=0, fooled=())
        found = seat in finders
        fooled = tuple(voter for voter, owner in voted_for.items() if owner == seat)
        bonus = len(fooled) * (row.finder_per_vote if found else row.other_per_vote)
        if rules.vote_bonus_cap is not None:
            bonus = min(bonus, rules.vote_bonus_cap)
        return Score(found=found, base=row.finder if found else row.other, bonus=bonus, fooled=fooled)

    return result, tuple(map(score, range(len(votes))))
