"""The log for a phone, as an account of each turn."""

from gameshelf.engine.clue_diced.view import ClueView, Rolled
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.presenters import event_text
from gameshelf.i18n import sentences
from gameshelf.presenters.blocks import Account, Line

_BATCH = 15


def turns_filed(view: ClueView) -> int:
    """Early turns are set apart a batch at a time, so that what is sent at every move stays small."""
    return max(0, view.turn // _BATCH - 1) * _BATCH


def turns(view: ClueView) -> list[tuple[int, tuple[Event, ...]]]:
    """The log, cut at each roll."""
    starts = [at for at, event in enumerate(view.log) if isinstance(event, Rolled)]
    ends = [*starts[1:], len(view.log)]
    return [(number, view.log[start : ends[number - 1]]) for number, start in enumerate(starts, start=1)]


class PhoneLog:
    """The latest turn comes first."""

    def __init__(self) -> None:
        self._written: dict[object, Account] = {}  # Every phone is sent its log again at every move.

    def recent(self, view: ClueView) -> list[Account]:
        return [self.of(view, *turn) for turn in reversed(turns(view)[turns_filed(view) :])]

    def filed(self, view: ClueView) -> list[Account]:
        return [self.of(view, *turn) for turn in reversed(turns(view)[: turns_filed(view)])]

    def of(self, view: ClueView, turn: int, events: tuple[Event, ...]) -> Account:
        def line(event: Event) -> Line:
            secret = event_text.private(event, view)
            return Line(
                sentences(event_text.logged(event, view, turn), secret), getattr(event, "seat", None), bool(secret)
            )

        if (key := (view.players, turn, events)) not in self._written:
            self._written[key] = Account(tuple(each for each in map(line, events) if each.text))
        return self._written[key]
