"""Imports into decks, one after another, away from the window's thread."""

import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import QObject, Signal

from gameshelf.controllers.worker import Worker
from gameshelf.decks import cleanup, editing
from gameshelf.decks.deck import Deck
from gameshelf.errors import BadInput, as_bad_input
from gameshelf.i18n import AnyText, Message, say, say_n
from gameshelf.importing.drops import AddedCard, Drop, FileContent, SkipKind, SkippedFile, UncutSheets, suggested_name
from gameshelf.pictures.bad_file import BadFile

if TYPE_CHECKING:
    from gameshelf.importing.deck_import import ImportReport

# Content that takes a while to get, such as a link's. It is given a way to ask whether it is still wanted.
DeferredContent: TypeAlias = Callable[[Callable[[], bool]], FileContent]
Arrival: TypeAlias = Drop | Callable[[Callable[[], bool]], Drop]
# Told how an import into an existing deck went, or None if it never ran to its end.
ImportListener: TypeAlias = Callable[["ImportReport | None"], object]


@dataclass
class ImportProgress:
    """How far an import has come. Drops that arrive while it runs are counted with it."""

    done: int = 0
    total: int = 0
    card_ids: set[str] = field(default_factory=set)  # Of those that were added, and not taken back.
    any_taken_back: bool = False
    uncut: UncutSheets | None = None
    skipped: list[SkippedFile] = field(default_factory=list)
    cancelled: bool = False

    @property
    def added(self) -> int:
        return len(self.card_ids)

    @property
    def mended(self) -> int:
        return sum(each.kind is SkipKind.MENDED for each in self.skipped)

    def status(self, *, is_busy: bool) -> Message | SkippedFile:
        """A sentence, or the one skipped file that says it all."""
        if is_busy and self.cancelled:
            return say("Stopping…")
        if is_busy and self.total:
            return say("Adding pictures: {done:,} of {total:,}", done=self.done, total=self.total)
        if is_busy:
            return say("Looking for pictures…")
        if self.cancelled:
            return say_n("Stopped after adding {count:,} card.", "Stopped after adding {count:,} cards.", self.added)
        if self.added:
            return say_n("Added {count:,} card.", "Added {count:,} cards.", self.added)
        if self.mended:
            return say_n("Mended {count:,} card.", "Mended {count:,} cards.", self.mended)
        if self.any_taken_back:
            return say("What was sent has been taken back.")
        if len(self.skipped) == 1:
            return self.skipped[0]
        return say("Nothing was added.") if self.skipped else say("No pictures were found there.")


class DeckImporter(QObject):
    created = Signal(object)  # The deck made for a drop that had none.
    stored = Signal(str)  # The id of a deck that has changed, or was deleted because its import added nothing.
    mended = Signal()  # A card's picture has been replaced by a sound one.
    progressed = Signal()
    failed = Signal(object)  # The `BadInput` of a deck that cannot be written.

    def __init__(self, parent: QObject, untitled: str) -> None:
        """`untitled` names a new deck if the drop suggests no name."""
        super().__init__(parent)
        self._untitled = untitled
        self.progress = ImportProgress()
        self._waiting = 0
        self._stop = threading.Event()
        self._worker = Worker()

    @property
    def busy(self) -> bool:
        return self._waiting > 0

    def start(
        self,
        arrivals: Sequence[Arrival],
        deck: Deck | None,
        done: ImportListener = lambda _: None,
        *,
        counts_on: bool = False,
    ) -> None:
        """Without a deck, makes one named after what was dropped. `counts_on` adds to the last import's progress."""
        if not (self.busy or counts_on):
            self.progress = ImportProgress()
        self.progress.cancelled = False
        self._waiting += 1
        self._worker.run(partial(self._run, arrivals, deck, done, self._stop.is_set))
        self.progressed.emit()

    def cancel(self) -> None:
        """Stops all that was asked for so far. The cards already added stay."""
        self._stop.set()
        self._stop = threading.Event()
        self.progress.cancelled = self.busy
        self.progressed.emit()

    def follow_withdrawal(self, card_ids: Collection[str]) -> None:
        if not self.progress.card_ids.isdisjoint(card_ids):
            self.progress.card_ids.difference_update(card_ids)
            self.progress.any_taken_back = True
            self.progressed.emit()

    def close(self) -> None:
        self._stop.set()
        self._worker.close()

    # On the worker's thread.

    def _run(
        self, arrivals: Sequence[Arrival], deck: Deck | None, done: ImportListener, cancelled: Callable[[], bool]
    ) -> None:
        report = None
        try:
            drops = [drop for arrival in arrivals if not cancelled() for drop in self._obtain(arrival, cancelled)]
            if drops and not cancelled():
                if deck:
                    report = self._import(drops, deck, cancelled)
                else:
                    self._import_as_new(drops, cancelled)
        except (BadInput, OSError) as error:
            problem = as_bad_input(error)
            self._worker.post(lambda: self.failed.emit(problem))
        finally:
            self._worker.post(self._finish)
            self._worker.post(partial(done, report))

    def _obtain(self, arrival: Arrival, cancelled: Callable[[], bool]) -> list[Drop]:
        try:
            return [arrival(cancelled) if callable(arrival) else arrival]
        except BadFile as error:
            if not cancelled():
                self._worker.post(
                    partial(self._skip, SkippedFile(error.file if isinstance(error.file, AnyText) else "", error))
                )
            return []

    def _import_as_new(self, drops: list[Drop], cancelled: Callable[[], bool]) -> None:
        wanted = suggested_name(drops, self._untitled)
        with editing.locked():
            deck = editing.create_deck(editing.unused_name(wanted))
        self._worker.post(lambda: self.created.emit(deck))
        try:
            self._import(drops, deck, cancelled)
        finally:
            if cleanup.delete_if_unused(deck.id):
                self._worker.post(lambda: self.stored.emit(deck.id))

    def _import(self, drops: list[Drop], deck: Deck, cancelled: Callable[[], bool]) -> "ImportReport":
        # These bring Pillow, so not on the window's thread.
        from gameshelf.importing.card_sheets import uncut_sheets
        from gameshelf.importing.deck_import import import_pictures

        added: list[AddedCard] = []
        skipped: list[SkippedFile] = []

        counted = 0

        def report(done: int, total: int) -> None:
            nonlocal counted
            found, counted = total - counted, total
            self._worker.post(partial(self._advance, deck.id, found, added.copy(), skipped.copy()))
            added.clear()
            skipped.clear()

        result = import_pictures(
            deck, drops, on_added=added.append, on_skipped=skipped.append, on_progress=report, cancelled=cancelled
        )
        if not result.cancelled and (uncut := uncut_sheets(drops, result.added)):
            self._worker.post(lambda: setattr(self.progress, "uncut", uncut))
        return result

    # On the window's thread.

    def _advance(self, deck_id: str, found: int, added: list[AddedCard], skipped: list[SkippedFile]) -> None:
        self.progress.total += found
        self.progress.done += len(added) + len(skipped)
        self.progress.card_ids.update(each.card.id for each in added)
        self.progress.skipped += skipped
        if any(each.kind is SkipKind.MENDED for each in skipped):
            self.mended.emit()
        if added or skipped:  # A picture that is skipped as a duplicate may have brought words.
            self.stored.emit(deck_id)
        self.progressed.emit()

    def _skip(self, skipped: SkippedFile) -> None:
        self.progress.skipped.append(skipped)

    def _finish(self) -> None:
        self._waiting -= 1
        self.progressed.emit()
