"""The four states of the computer's screen. Only `Private` shows a seat's view; the others show the room's."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from gameshelf.engine.moves import Seat
from gameshelf.presenters.panel import Draft


class Purpose(Enum):
    """Why a seat gets the screen."""

    MOVE = auto()  # The game needs a secret move of them.
    MOVE_BY_CHOICE = auto()  # The same, but they asked for the curtain, so it is not swapped for a typed answer.
    LOOK = auto()  # They asked to see their cards, though no secret move is theirs.
    READ = auto()  # They play on paper, and have a secret to read. Putting it away gives the screen back.


@dataclass(frozen=True)
class Everyone:
    """The whole room may look."""


@dataclass(frozen=True)
class Curtain:
    """The screen is being passed to `seat`, who alone should lift the curtain."""

    seat: Seat
    purpose: Purpose = Purpose.MOVE
    draft: Draft | None = None  # A move that was put together in the open, and is to be confirmed in private.


@dataclass(frozen=True)
class Private:
    """`seat` holds the screen."""

    seat: Seat
    purpose: Purpose = Purpose.MOVE


@dataclass(frozen=True)
class TypedAnswer:
    """The room may look, while `seat` types an answer that is not shown."""

    seat: Seat


ScreenState: TypeAlias = Everyone | Curtain | Private | TypedAnswer
