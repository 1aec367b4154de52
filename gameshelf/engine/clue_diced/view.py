"""What a seat sees of Clue Diced. Cards are always in the order of the sheet."""

from dataclasses import dataclass

from gameshelf.engine.clue_diced.rules import ClueRules, Face
from gameshelf.engine.clue_diced.state import Phase, Turn
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, View


@dataclass(frozen=True, slots=True, kw_only=True)
class ClueView(View):
    rules: ClueRules
    phase: Phase
    first: Seat
    detective: Seat
    dice: Turn | None  # None between turns.
    hand_sizes: tuple[int, ...]
    out: tuple[Seat, ...]
    log: tuple[Event, ...]  # All that has happened, as this seat saw it.
    hand: tuple[str, ...]
    envelope: tuple[str, ...]  # Empty until this seat has accused, or the game is over.

    @property
    def showable(self) -> tuple[str, ...]:
        """The cards of this hand that answer what is being asked."""
        return tuple(card for card in self.hand if self.dice and card in self.dice.asked)

    @property
    def opponents(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(len(self.players)) if seat != self.seat)


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    seat: Seat
    suspects: tuple[str, ...]
    bonus: Face


@dataclass(frozen=True, slots=True)
class Suggested(Event):
    seat: Seat
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Passed(Event):
    """`seat` holds none of the cards that `to` asked for."""

    seat: Seat
    to: Seat
    asked: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Showed(Event):
    """`seat` showed one of the cards that `to` asked for. Only those two know which."""

    seat: Seat
    to: Seat
    asked: tuple[str, ...]
    card: str | None = None


@dataclass(frozen=True, slots=True)
class Unanswered(Event):
    """Every opponent of `seat` passed."""

    seat: Seat
    asked: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Magnified(Event):
    seat: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class Picked(Event):
    """`seat` saw a random card of `target`. Only those two know which."""

    seat: Seat
    target: Seat
    card: str | None = None


@dataclass(frozen=True, slots=True)
class Questioned(Event):
    seat: Seat
    target: Seat
    colour: str


@dataclass(frozen=True, slots=True)
class Peeked(Event):
    seat: Seat
    colour: str | None = None


@dataclass(frozen=True, slots=True)
class Pointed(Event):
    """An accusation made with the finger bonus, which costs nothing if it is wrong."""

    seat: Seat
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ended(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Accused(Event):
    seat: Seat
    cards: tuple[str, ...]
    right: bool
    envelope: tuple[str, ...] = ()  # What a wrong accuser alone saw.


@dataclass(frozen=True, slots=True)
class Opened(Event):
    envelope: tuple[str, ...]
