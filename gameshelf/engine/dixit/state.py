"""A Dixit position, with all its secrets. It never leaves the engine."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gameshelf.engine.dixit.scoring import Round, Votes
from gameshelf.engine.moves import Seat
from gameshelf.engine.trail import Trail


class Phase(StrEnum):
    """Named after the move that comes next."""

    DEAL = auto()
    CLAIM = auto()
    TELL = auto()
    GIVE = auto()
    LAY = auto()
    VOTE = auto()
    EXPLAIN = auto()
    DRAW = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class DixitState:
    phase: Phase = Phase.DEAL
    round: int = 1
    storyteller: Seat | None = None
    pile: tuple[str, ...]  # Sorted: chance draws from it, so its order must mean nothing.
    discards: tuple[str, ...] = ()
    hands: tuple[tuple[str, ...], ...]
    clue: str | None = None
    played: tuple[tuple[str, ...], ...]  # By seat: the card told, or the cards given.
    table: tuple[str, ...] = ()
    votes: Votes
    second_votes: Votes = ()
    full_hands: tuple[tuple[str, ...], ...] = ()  # As the round began, so that a card taken back keeps its place.
    retractions: tuple[tuple[Phase, Seat], ...] = ()  # This round's.
    revealed: Round | None = None
    scores: tuple[int, ...]
    misses: int = 0  # The deck's score, in Together.
    history: Trail[Round]
    stopped: bool = False
