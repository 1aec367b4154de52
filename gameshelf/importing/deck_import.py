"""Imports dropped pictures into a deck, on all cores."""

import os
import shutil
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from itertools import groupby

from gameshelf.decks import cleanup, editing, unlisted_pictures
from gameshelf.decks import deck as decks
from gameshelf.decks.deck import MAX_CARDS, Card, Deck
from gameshelf.decks.integrity import is_intact
from gameshelf.i18n import AnyText, wording, wording_n
from gameshelf.importing.card_sheets import SheetSlicer
from gameshelf.importing.drops import AddedCard, CardSheet, Drop, SkipKind, SkippedFile
from gameshelf.importing.sources import Found, PictureSource, SourceFinder
from gameshelf.importing.stored_picture import CardPreparer, PreparedCard
from gameshelf.pictures.bad_file import BadFile
from gameshelf.storage.files import write_atomically

# Cards are stored in batches, because each store rewrites the deck's whole index.
_BATCH_SECONDS = 0.3
_BATCH_CARDS = 50


@dataclass
class ImportReport:
    deck: Deck | None  # None if a new deck was asked for, and there was nothing to make it of.
    added: list[AddedCard] = field(default_factory=list)
    skipped: list[SkippedFile] = field(default_factory=list)
    cancelled: bool = False

    @property
    def failed(self) -> bool:
        """Nothing was added, and not merely because the deck had it all."""
        kinds = {skipped.kind for skipped in self.skipped}
        return not self.added and (
            kinds == {SkipKind.COMPANION} or bool(kinds & {SkipKind.UNREADABLE, SkipKind.DECK_FULL})
        )


def import_pictures(
    into: Deck | str,
    drops: Iterable[Drop],
    *,
    on_added: Callable[[AddedCard], object] = lambda added: None,
    on_skipped: Callable[[SkippedFile], object] = lambda skipped: None,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> ImportReport:
    """Adds pictures to a deck, or to the deck of a name, which is created with its first card if need be.

    This blocks, so a window calls it from a worker. Callbacks come on the calling thread, in the order of the
    pictures, and a card is safely stored before `on_added` hears of it. Cancelling keeps what has been added.
    A bad picture is skipped; BadInput means that the deck itself cannot be written.
    """
    name = editing.valid_name(into) if isinstance(into, str) else into.name
    existing = decks.deck_named(name) if isinstance(into, str) else into
    report = ImportReport(existing and editing.own_deck(existing.id))
    cleanup.tidy_up()

    def full() -> bool:
        return report.deck is not None and len(report.deck.cards) >= MAX_CARDS

    with SourceFinder(cancelled) as gatherer:
        found = _gather(gatherer, drops)
        on_progress(0, len(found))
        with closing(_prepare_all(found, full, cancelled)) as results:
            for batch in _batches(results):
                for outcome in _store(report, name, batch):
                    if isinstance(outcome, AddedCard):
                        report.added.append(outcome)
                        on_added(outcome)
                    else:
                        report.skipped.append(outcome)
                        on_skipped(outcome)
                on_progress(len(report.added) + len(report.skipped), len(found))
    report.cancelled = cancelled()
    if report.deck is None and not report.failed and not report.cancelled:
        report.deck = _find_or_create(name)
    return report


def _gather(gatherer: SourceFinder, drops: Iterable[Drop]) -> list[Found]:
    found: list[Found] = []
    cutter = SheetSlicer()
    # Neighbours are gathered together, so that a text file dropped with its picture is known for what it is.
    for sheet, group in groupby(drops, lambda drop: drop if isinstance(drop, CardSheet) else None):
        plain = gatherer.gather(drop.source if isinstance(drop, CardSheet) else drop for drop in group)
        found += cutter.cut(sheet, plain) if isinstance(sheet, CardSheet) else plain
    return found


def _prepare_all(
    found: Iterable[Found], full: Callable[[], bool], cancelled: Callable[[], bool]
) -> Generator[PreparedCard | SkippedFile, None, None]:
    """Works only a little ahead of its reader, so that memory does not grow with the number of pictures."""
    preparer = CardPreparer(decks.cards_by_id().values())
    workers = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    pool = ThreadPoolExecutor(workers, thread_name_prefix="deck-import")  # Pillow lets go of the GIL as it works.
    ahead: deque[Future[PreparedCard | SkippedFile] | SkippedFile] = deque()

    def oldest() -> PreparedCard | SkippedFile:
        first = ahead.popleft()
        return first if isinstance(first, SkippedFile) else first.result()

    try:
        for each in found:
            if cancelled():
                return
            if isinstance(each, PictureSource):
                ahead.append(_no_room(each.name) if full() else pool.submit(preparer.prepare, each))
            else:
                ahead.append(each)
            if len(ahead) > 4 * workers:
                yield oldest()
        while ahead and not cancelled():
            yield oldest()
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(results: Iterable[PreparedCard | SkippedFile]) -> Iterator[list[PreparedCard | SkippedFile]]:
    batch: list[PreparedCard | SkippedFile] = []
    due = 0.0  # The first card shows at once.
    for result in results:
        batch.append(result)
        if len(batch) >= _BATCH_CARDS or time.monotonic() >= due:
            yield batch
            batch, due = [], time.monotonic() + _BATCH_SECONDS
    if batch:
        yield batch


def _store(report: ImportReport, name: str, batch: list[PreparedCard | SkippedFile]) -> list[AddedCard | SkippedFile]:
    if not any(isinstance(result, PreparedCard) for result in batch):
        return [result for result in batch if isinstance(result, SkippedFile)]
    with editing.locked():
        deck = editing.own_deck((report.deck or _find_or_create(name)).id)
        cards = {card.id: card for card in deck.cards}
        outcomes = [_place(result, deck, cards) if isinstance(result, PreparedCard) else result for result in batch]
        report.deck = editing.save(replace(deck, cards=tuple(cards.values())))
    return outcomes


def _place(prepared: PreparedCard, deck: Deck, cards: dict[str, Card]) -> AddedCard | SkippedFile:
    new = replace(prepared.card, image=decks.deck_folder(deck.id) / prepared.card.image)
    if old := cards.get(new.id):
        # Dropping a picture again mends its file, and brings words to a card that has none.
        cards[new.id] = replace(
            old, description=old.description or new.description, associations=old.associations or new.associations
        )
        if _mend(old, prepared.picture):
            mended = wording("{file} has mended its card, whose picture was lost or damaged.")
            return SkippedFile(prepared.source, BadFile(mended), SkipKind.MENDED)
        return SkippedFile(prepared.source, BadFile(wording("{file} is already in this deck.")), SkipKind.DUPLICATE)
    if len(cards) >= MAX_CARDS:
        return _no_room(prepared.source)
    write_atomically(new.image, prepared.picture)
    unlisted_pictures.unmark([new.image])
    cards[new.id] = new
    return AddedCard(prepared.source, new)


def _mend(card: Card, picture: bytes) -> bool:
    """False if there was no need."""
    with suppress(FileNotFoundError):
        if (stored := card.image.read_bytes()) == picture or is_intact(card.image.name, stored):
            return False
    write_atomically(card.image, picture)
    shutil.rmtree(decks.thumbnails_folder() / card.id, ignore_errors=True)
    return True


def _no_room(source: AnyText) -> SkippedFile:
    no_room = wording_n(
        "{file} does not fit: the limit is {count:,} card a deck.",
        "{file} does not fit: the limit is {count:,} cards a deck.",
    )
    return SkippedFile(source, BadFile(no_room, count=MAX_CARDS), SkipKind.DECK_FULL)


def _find_or_create(name: str) -> Deck:
    with editing.locked():
        return decks.deck_named(name) or editing.create_deck(name)
