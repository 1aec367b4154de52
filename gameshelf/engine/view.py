"""All that leaves the engine for a table, a phone or a bot: views, prompts and events. Never a state."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

from gameshelf.engine.moves import Move, PlayerMove, Seat


@dataclass(frozen=True, slots=True)
class Choice:
    """One kind of answer, and every way in which it may be given. Listed cards may be named in any order."""

    kind: type[PlayerMove]
    options: tuple[tuple[object, ...], ...] = ((),)  # Each is the move's fields after `by`.
    text: str = ""  # The field, if any, that takes whatever is typed. It is empty in the options.


@dataclass(frozen=True, slots=True, kw_only=True)
class Prompt:
    """A question to one seat. An answer quotes `id`, so that a double click cannot answer the next question."""

    id: str
    seat: Seat
    verbs: tuple[str, ...]
    private: bool = True  # Answering needs the seat's secrets on screen.
    optional: bool = False  # Several seats are asked, and the first answer settles it.
    choices: tuple[Choice, ...] = ()  # They give the hand away, so only this seat may see them.

    def moves(self) -> Iterator[PlayerMove]:
        """Every legal answer."""
        return (choice.kind(self.seat, *option) for choice in self.choices for option in choice.options)


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[Seat, ...]
    stopped: bool = False  # A player ended the game early.


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """What one seat may know, or the room if `seat` is None. A game adds its own fields."""

    game: str
    seat: Seat | None
    players: tuple[str, ...]
    turn: int  # Counts from 1; in Dixit, the round.
    waiting: tuple[Seat, ...]
    prompt: Prompt | None
    outcome: Outcome | None
    offer: Prompt | None = None  # What the seat may do though nobody waits for it, such as taking a move back.
    open_hands: tuple[tuple[str, ...], ...] = ()  # Only in the open view of a replay.


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, as one reader saw it. A field that the reader may not know is None or empty."""


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Notice:
    """An event as the room sees it, and as each seat that knows more does."""

    public: Event
    private: Mapping[Seat, Event] = field(default_factory=dict)

    def seen_by(self, seat: Seat | None) -> Event:
        return self.public if seat is None else self.private.get(seat, self.public)

    def seen_openly(self) -> Event:
        return next(iter(self.private.values()), self.public)


def plain(value: object) -> Any:
    """A view or an event as JSON values. An event gains the key "event", its class name in lower case."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, type) and issubclass(value, Move):
        return value.verb()
    if is_dataclass(value):
        tag = {"event": type(value).__name__.lower()} if isinstance(value, Event) else {}
        return tag | {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return value
