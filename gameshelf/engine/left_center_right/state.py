"""A position. All of it is public."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gameshelf.engine.left_center_right.rules import Face
from gameshelf.engine.moves import Seat
from gameshelf.engine.trail import Trail
from gameshelf.engine.view import Event


class Phase(StrEnum):
    """Named after the move that comes next."""

    THROW = auto()
    ROLL = auto()
    TAKE = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class LcrState:
    phase: Phase
    turn: int
    thrower: Seat  # Whose turn it is, and the winner once the pot is won.
    chips: tuple[int, ...]
    faces: tuple[Face, ...]  # Of the last roll.
    wilds: int  # Still to be used.
    log: Trail[Event]
    stopped: bool = False
