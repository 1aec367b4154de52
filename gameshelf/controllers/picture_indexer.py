"""Has the bots look at pictures away from the window's thread, whichever page is on show."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Signal

from gameshelf.bots.vision.embedding_store import cards_to_index
from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import Card
from gameshelf.errors import BadInput, as_bad_input
from gameshelf.models.manifest import PICTURES
from gameshelf.pictures.bad_file import BadFile

if TYPE_CHECKING:
    from gameshelf.models.picture_embedders import PictureEmbedder

T = TypeVar("T")


class PictureIndexer(QObject):
    """One card to a job, so that new cards can go first, and stopping is prompt."""

    progressed = Signal()
    seen = Signal(str)  # A card's id.
    failed = Signal(object)  # The `BadInput` that stopped it.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_busy = False
        self.fetched: float | None = None  # The share of the model, while that is being fetched.
        self.done = 0
        self.problem: BadInput | None = None  # Why it last stopped short.
        self.unreadable: set[str] = set()  # The ids of cards whose pictures are damaged.
        self._waiting: dict[str, Card] = {}
        self._stopped = threading.Event()
        self._worker = worker = Worker()
        self.destroyed.connect(lambda: worker.close())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)

    @property
    def total(self) -> int:
        return self.done + len(self._waiting)

    def index(self, cards: Sequence[Card], *, may_fetch: bool) -> None:
        """At those that need it, ahead of any that are waiting."""
        self._run(partial(cards_to_index, cards), partial(self._queue, may_fetch))

    def stop(self, problem: BadInput | None = None) -> None:
        """What was seen, and what was fetched, is kept for the next time."""
        self._stopped.set()
        self._stopped = threading.Event()
        self._rest(problem)

    def _queue(self, may_fetch: bool, cards: list[Card]) -> None:
        new = {card.id: card for card in cards if card.id not in self.unreadable}
        self._waiting = new | self._waiting | new
        if self._waiting and not self.is_busy:
            self.is_busy, self.problem = True, None
            self._run(partial(self._load, self._stopped, may_fetch=may_fetch), self._look_at_next)
        self.progressed.emit()

    def _look_at_next(self, reader: "PictureEmbedder") -> None:
        self.fetched = None
        if card := next(iter(self._waiting.values()), None):
            self._run(partial(_look, card, reader), partial(self._looked, card, reader))
            self.progressed.emit()
        else:
            self._rest()

    def _looked(self, card: Card, reader: "PictureEmbedder", is_readable: bool) -> None:
        if self._waiting[card.id] == card:  # Or else it has been framed anew meanwhile.
            del self._waiting[card.id]
            self.done += 1
        if is_readable:
            self.seen.emit(card.id)
        else:
            self.unreadable.add(card.id)
        self._look_at_next(reader)

    def _rest(self, problem: BadInput | None = None) -> None:
        self.is_busy, self.fetched, self.done, self.problem, self._waiting = False, None, 0, problem, {}
        self.progressed.emit()

    def _fail(self, problem: BadInput) -> None:
        self.stop(problem)
        self.failed.emit(problem)

    def _show_fetched(self, stopped: threading.Event, share: float) -> None:
        if not stopped.is_set():
            self.fetched = share
            self.progressed.emit()

    def _run(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        stopped = self._stopped

        def attempt() -> Callable[[], object]:
            try:
                return partial(then, job())
            except (BadInput, OSError) as error:
                return partial(self._fail, as_bad_input(error))
            except CancelledError:
                return lambda: None

        self._worker.run(attempt, lambda outcome: stopped.is_set() or outcome())

    def _load(self, stopped: threading.Event, *, may_fetch: bool) -> "PictureEmbedder":
        """On the worker's thread, where the heavy libraries are imported too."""
        from gameshelf.bots.vision.picture_model import picture_reader
        from gameshelf.models.install import fetch

        shown = -1

        def progress(done: int, total: int) -> None:
            nonlocal shown
            if stopped.is_set() or self._worker.closed:
                raise CancelledError
            if shown != (shown := 100 * done // total):
                self._worker.post(partial(self._show_fetched, stopped, done / total))

        if may_fetch:
            fetch(PICTURES, progress)
        return picture_reader()


def _look(card: Card, reader: "PictureEmbedder") -> bool:
    from gameshelf.bots.vision.picture_model import embed_card

    try:
        if cards_to_index([card]):  # A bot at the table may have got there first.
            embed_card(card, reader)
    except BadFile:
        return False
    return True
