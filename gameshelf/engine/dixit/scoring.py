"""A revealed round, and the points that it gives."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

from gameshelf.engine.dixit.rules import DixitRules
from gameshelf.engine.moves import Seat

Votes: TypeAlias = tuple[int | None, ...]  # A slot, by seat.
Owners: TypeAlias = tuple[Seat | None, ...]  # By slot. A card that no player chose has none.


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
    fooled: tuple[Seat, ...]  # A seat for each of those votes.
    boldness: int = 0  # For finding the card with one vote where two were allowed.

    @property
    def points(self) -> int:
        return self.base + self.boldness + self.bonus


@dataclass(frozen=True, slots=True)
class Round:
    storyteller: Seat
    clue: str
    table: tuple[str, ...]
    owners: Owners
    votes: Votes  # The storyteller has none, except in Together.
    result: Result
    scores: tuple[Score, ...]  # By seat.
    explanation: str | None = None  # None until it is given.
    second_votes: Votes = ()

    @property
    def slot(self) -> int:
        """Where the storyteller's card lay, counting from 1."""
        return self.owners.index(self.storyteller) + 1

    @property
    def card(self) -> str:
        return self.table[self.slot - 1]

    @property
    def used_slots(self) -> tuple[int, ...]:
        """The storyteller's, and those that got a vote."""
        return tuple(slot for slot in range(1, len(self.table) + 1) if slot == self.slot or self.voters(slot))

    def sought_by(self, voter: Seat) -> int:
        """The slot that this voter was looking for. A storyteller who votes looks for the partner's card."""
        return self.owners.index(1 - voter) + 1 if voter == self.storyteller else self.slot

    def voters(self, slot: int) -> tuple[Seat, ...]:
        return tuple(voter for voter, vote in cast(self.votes, self.second_votes) if vote == slot)


def cast(votes: Votes, second_votes: Votes) -> list[tuple[Seat, int]]:
    """Every vote as its voter and its slot, in order of seat."""
    return sorted((voter, slot) for each in (votes, second_votes) for voter, slot in enumerate(each) if slot)


def score_round(
    rules: DixitRules, storyteller: Seat, owners: Owners, votes: Votes, second_votes: Votes = ()
) -> tuple[Result, tuple[Score, ...]]:
    if rules.is_together:
        return _score_together(owners, votes)
    voted_for = [(voter, owners[slot - 1]) for voter, slot in cast(votes, second_votes)]
    votes_cast = Counter(voter for voter, _ in voted_for)
    finders = [voter for voter, owner in voted_for if owner == storyteller]
    if len(finders) == len(votes_cast):
        result, row = Result.ALL_FOUND, rules.all_found
    elif not finders:
        result, row = Result.NONE_FOUND, rules.none_found
    else:
        result, row = Result.SOME_FOUND, rules.some_found

    def score(seat: Seat) -> Score:
        if seat == storyteller:
            return Score(found=False, base=row.storyteller, bonus=0, fooled=())
        found = seat in finders
        fooled = tuple(voter for voter, owner in voted_for if owner == seat)
        bonus = len(fooled) * (row.finder_per_vote if found else row.other_per_vote)
        if rules.vote_bonus_cap is not None:
            bonus = min(bonus, rules.vote_bonus_cap)
        boldness = rules.boldness if found and votes_cast[seat] == 1 else 0
        return Score(found, row.finder if found else row.other, bonus, fooled, boldness)

    return result, tuple(map(score, range(len(votes))))


def _score_together(owners: Owners, votes: Votes) -> tuple[Result, tuple[Score, ...]]:
    """Both seats get the pair's point. Any other result is a point for the deck."""
    found = [owners[slot - 1] == 1 - voter for voter, slot in cast(votes, ())]
    result = Result.ALL_FOUND if all(found) else Result.SOME_FOUND if any(found) else Result.NONE_FOUND
    return result, tuple(Score(each, base=int(all(found)), bonus=0, fooled=()) for each in found)
