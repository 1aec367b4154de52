"""The game's log, turn by turn, for the window and for phones. It holds no secret but those of its view."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from gameshelf.engine.clue_diced.view import ClueView, Rolled
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.presenters import event_text
from gameshelf.i18n import AnyText, sentences
from gameshelf.presenters.phone_blocks import AccountBlock, AccountLine

_BATCH = 15


@dataclass(frozen=True)
class LogLine:
    public: AnyText
    secret: AnyText  # What the reader knows beyond the room, if anything.
    seat: Seat | None
    starts_turn: bool


def turns(view: ClueView) -> list[tuple[Event, ...]]:
    """The events of each turn, by its number. Turn 0 is the deal."""
    starts = [at for at, event in enumerate(view.log) if isinstance(event, Rolled)]
    return [view.log[start:end] for start, end in pairwise([0, *starts, len(view.log)])]


def log_lines(view: ClueView, since: int = 0) -> list[LogLine]:
    """For the events from index `since` on."""
    turn = sum(isinstance(event, Rolled) for event in view.log[:since])
    return _lines(view, turn, view.log[since:])


def events_in_common(old: ClueView | None, new: ClueView) -> int:
    """How many events of the old view's log can stay on the screen. None can if the reader has changed."""
    if not old or (old.seat, old.players, bool(old.open_hands)) != (new.seat, new.players, bool(new.open_hands)):
        return 0
    return len(old.log) if old.log == new.log[: len(old.log)] else 0


def _lines(view: ClueView, turns_before: int, events: Iterable[Event]) -> list[LogLine]:
    lines, turn = [], turns_before
    for event in events:
        starts_turn = isinstance(event, Rolled)
        turn += starts_turn
        if public := event_text.logged(event, view, turn):
            lines.append(LogLine(public, event_text.private(event, view), getattr(event, "seat", None), starts_turn))
    return lines


def older_turn_count(view: ClueView) -> int:
    """Older turns go to a phone separately, a batch at a time, so that what is sent at every move stays small."""
    return max(0, view.turn // _BATCH - 1) * _BATCH


class PhoneLog:
    """A block for each turn, the latest first."""

    def __init__(self) -> None:
        self._cache: dict[object, AccountBlock] = {}  # Every phone is sent its log again at every move.

    def recent(self, view: ClueView) -> list[AccountBlock]:
        return self._blocks(view, slice(older_turn_count(view), None))

    def older(self, view: ClueView) -> list[AccountBlock]:
        return self._blocks(view, slice(older_turn_count(view)))

    def _blocks(self, view: ClueView, which: slice) -> list[AccountBlock]:
        played = list(enumerate(turns(view)))[1:]
        return [self._block(view, turn, events) for turn, events in reversed(played[which])]

    def _block(self, view: ClueView, turn: int, events: tuple[Event, ...]) -> AccountBlock:
        if (key := (view.players, turn, events)) not in self._cache:
            lines = _lines(view, turn - 1, events)
            self._cache[key] = AccountBlock(
                tuple(AccountLine(sentences(each.public, each.secret), each.seat, bool(each.secret)) for each in lines)
            )
        return self._cache[key]
