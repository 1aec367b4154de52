"""What a seat sees of Dixit."""

from dataclasses import dataclass

from gameshelf.engine.dixit.rules import DixitRules
from gameshelf.engine.dixit.scoring import Round, Votes
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, View


@dataclass(frozen=True, slots=True, kw_only=True)
class DixitView(View):
    rules: DixitRules
    phase: Phase
    storyteller: Seat | None
    clue: str | None  # None until told; empty when said aloud.
    scores: tuple[int, ...]
    misses: int  # The deck's score, in Together.
    pile_size: int
    discard_size: int
    hand_sizes: tuple[int, ...]
    have_played: tuple[Seat, ...]
    have_voted: tuple[Seat, ...]
    table: tuple[str, ...]
    revealed: Round | None  # This round, from the last vote until the next round begins.
    history: tuple[Round, ...]  # Earlier rounds.
    # The seat's own secrets.
    hand: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    vote: int | None = None
    second_vote: int | None = None
    # Everyone's, by seat, and only in the open view of a replay.
    open_played: tuple[tuple[str, ...], ...] = ()
    open_votes: Votes = ()
    open_second_votes: Votes = ()

    @property
    def rounds(self) -> tuple[Round, ...]:
        """Every round revealed so far."""
        return (*self.history, self.revealed) if self.revealed else self.history

    @property
    def tellable(self) -> tuple[str, ...]:
        """The cards that a storyteller picks from."""
        return self.table if self.rules.is_open else self.hand

    @property
    def open_slots(self) -> tuple[int, ...]:
        """The slots that this seat may vote for."""
        return tuple(slot for slot, card in enumerate(self.table, start=1) if card not in self.played)


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Claimed(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Told(Event):
    seat: Seat
    clue: str
    card: str | None = None


@dataclass(frozen=True, slots=True)
class Gave(Event):
    seat: Seat
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Laid(Event):
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Renewed(Event):
    """New cards lie in these slots of the open table."""

    slots: tuple[int, ...]
    reshuffled: bool


@dataclass(frozen=True, slots=True)
class Voted(Event):
    seat: Seat
    slot: int | None = None
    also: int | None = None


@dataclass(frozen=True, slots=True)
class Retracted(Event):
    seat: Seat
    cards: tuple[str, ...] = ()  # Those that came back, if it was not a vote.


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    round: Round


@dataclass(frozen=True, slots=True)
class Explained(Event):
    seat: Seat
    text: str


@dataclass(frozen=True, slots=True)
class Drew(Event):
    counts: tuple[int, ...]
    reshuffled: bool
    cards: tuple[str, ...] = ()
