"""Embeds cards' pictures for the bots on a worker thread, whichever page is on show."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Signal

from gameshelf.bots.vision.embedding_store import CANNOT_SEE, cards_to_index, has_few_words, indexed_card_ids
from gameshelf.bots.vision.reframing import frame_subjects
from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import Card
from gameshelf.errors import BadInput, as_bad_input
from gameshelf.i18n import Message, percent, say, say_n
from gameshelf.models import store
from gameshelf.models.manifest import PICTURES
from gameshelf.pictures.bad_file import BadFile

if TYPE_CHECKING:
    from gameshelf.models.picture_embedders import PictureEmbedder

T = TypeVar("T")
YES, NO = "yes", "no"  # The answers that `Settings.bots_look` stores.
# Each reframing rewrites a deck's index, so cards are reframed in batches, which grow with the deck.
_SMALLEST_BATCH, _MOST_BATCHES = 8, 20


class PictureIndexer(QObject):
    """One card to a job, so that new cards can go first, and stopping is prompt."""

    progressed = Signal()
    indexed = Signal(str)  # A card's id.
    reframed = Signal(str)  # The id of a deck whose guessed frames have moved to their subjects.
    failed = Signal(object)  # The `BadInput` that stopped it.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_busy = False
        self.fetched: float | None = None  # The share of the model, while that is being fetched.
        self.done = 0
        self.problem: BadInput | None = None  # Why it last stopped short.
        self.unreadable: set[str] = set()  # The ids of cards whose pictures are damaged.
        self._waiting: dict[str, Card] = {}
        self._to_reframe: list[Card] = []
        self._stopped = threading.Event()
        self._worker = worker = Worker()
        self.destroyed.connect(lambda: worker.close())
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)

    @property
    def total(self) -> int:
        return self.done + len(self._waiting)

    @property
    def share_done(self) -> float:
        return self.fetched or self.done / max(self.total, 1)

    @property
    def status(self) -> Message:
        """While it is busy."""
        if self.fetched is None:
            return say("The bots are looking at the pictures: {done:,} of {total:,}", done=self.done, total=self.total)
        if self.fetched < 1:
            return say("Fetching the bots’ picture model: {share}", share=percent(self.fetched))
        return say("Getting the bots’ picture model ready…")

    @property
    def needs_download(self) -> bool:
        """A model that has failed may be damaged, and is fetched again."""
        return not store.is_present(PICTURES) or self.problem is not None

    def idle_notice(self, cards: Sequence[Card]) -> Message | None:
        """How many of the cards are not indexed, or what stopped the indexing. None if nothing is left to do."""
        done = indexed_card_ids() | self.unreadable
        if not (count := sum(has_few_words(card) and card.id not in done for card in cards)):
            return None
        if self.problem:
            return CANNOT_SEE(cause=self.problem.message)
        return say_n(
            "The bots have not seen {count:,} of these pictures.",
            "The bots have not seen {count:,} of these pictures.",
            count,
        )

    def index_if_allowed(self, cards: Sequence[Card], answer: str) -> bool:
        """Not if the player has said no, or has yet to agree to a download that is needed."""
        has_consent = answer == YES or (answer != NO and store.is_present(PICTURES))
        if allowed := has_consent and any(map(has_few_words, cards)):
            self.index(cards, may_fetch=answer == YES)
        return allowed

    def index(self, cards: Sequence[Card], *, may_fetch: bool) -> None:
        """Queues those that need it, ahead of any that are waiting."""
        self._reframe(cards)  # Some may have been seen already, in another deck or at a table.
        self._run(partial(cards_to_index, cards), partial(self._queue, may_fetch))

    def stop(self, problem: BadInput | None = None) -> None:
        """The embeddings so far, and any part of the download, are kept."""
        self._stopped.set()
        self._stopped = threading.Event()
        self._become_idle(problem)

    def _queue(self, may_fetch: bool, cards: list[Card]) -> None:
        new = {card.id: card for card in cards if card.id not in self.unreadable}
        self._waiting = new | self._waiting | new
        if self._waiting and not self.is_busy:
            self.is_busy, self.problem = True, None
            self._run(partial(self._load, self._stopped, may_fetch=may_fetch), self._embed_next)
        self.progressed.emit()

    def _embed_next(self, embedder: "PictureEmbedder") -> None:
        self.fetched = None
        if card := next(iter(self._waiting.values()), None):
            self._run(partial(_embed, card, embedder), partial(self._embedded, card, embedder))
            self.progressed.emit()
        else:
            self._become_idle()

    def _embedded(self, card: Card, embedder: "PictureEmbedder", is_readable: bool) -> None:
        if self._waiting[card.id] == card:  # Or else it has been framed anew meanwhile.
            del self._waiting[card.id]
            self.done += 1
        if is_readable:
            self.indexed.emit(card.id)
            self._to_reframe.append(card)
            if len(self._to_reframe) >= max(_SMALLEST_BATCH, self.total // _MOST_BATCHES):
                self._reframe()
        else:
            self.unreadable.add(card.id)
        self._embed_next(embedder)

    def _reframe(self, others: Sequence[Card] = ()) -> None:
        def tell(deck_ids: list[str]) -> None:
            for deck_id in deck_ids:
                self.reframed.emit(deck_id)

        guesses = [card for card in (*self._to_reframe, *others) if card.frame_is_guess]
        self._to_reframe = []
        if guesses:
            self._worker.run(partial(frame_subjects, guesses), tell)

    def _become_idle(self, problem: BadInput | None = None) -> None:
        self._reframe()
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
        from gameshelf.bots.vision.picture_model import picture_embedder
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
        return picture_embedder()


def _embed(card: Card, embedder: "PictureEmbedder") -> bool:
    from gameshelf.bots.vision.picture_model import embed_card

    try:
        if cards_to_index([card]):  # A bot at the table may have got there first.
            embed_card(card, embedder)
    except BadFile:
        return False
    return True
