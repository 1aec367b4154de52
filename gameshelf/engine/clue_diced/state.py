"""A Clue Diced position, with all its secrets. It never leaves the engine."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gameshelf.engine.clue_diced.rules import Face, colour_of
from gameshelf.engine.moves import Seat
from gameshelf.engine.trail import Trail
from gameshelf.engine.view import Notice


class Phase(StrEnum):
    """Named after the move that comes next."""

    DEAL = auto()
    ROLL = auto()
    SUGGEST = auto()
    SHOW = auto()
    BONUS = auto()
    PICK = auto()
    END = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """The turn in play. All of it is public."""

    suspects: tuple[str, ...]
    bonus: Face
    suggestion: tuple[str, ...] = ()
    bonus_spent: bool = False
    asked: tuple[str, ...] = ()  # The cards of which the disprover must show one.
    answerer: Seat | None = None  # The disprover, or the magnifier's target.

    @property
    def unused(self) -> tuple[str, ...]:
        """The colours on the dice that are not on the board."""
        left = list(self.suspects)
        for card in self.suggestion:
            left.remove(colour_of(card))
        return tuple(left)


@dataclass(frozen=True, slots=True, kw_only=True)
class ClueState:
    phase: Phase = Phase.DEAL
    turns_begun: int = 0
    detective: Seat  # Whose turn it is.
    envelope: tuple[str, ...] = ()  # The front card first.
    hands: tuple[tuple[str, ...], ...]
    turn: Turn | None = None
    out: tuple[Seat, ...] = ()
    log: Trail[Notice]
    stopped: bool = False
