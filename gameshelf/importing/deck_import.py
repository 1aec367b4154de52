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
from gameshelf.importing import card_sheets
from gameshelf.importing.drops import AddedCard, CardSheet, Drop, SkipKind, SkippedFile
from gameshelf.importing.resized_copies import CopyFinder, best_first
from gameshelf.importing.sidecars import split_folder
from gameshelf.importing.sources import Found, PictureSource, SourceFinder
from gameshelf.importing.stored_picture import CardPreparer, PreparedCard, superseded
from gameshelf.pictures.bad_file import BadFile
from gameshelf.storage.files import write_atomically

# Cards are stored in batches, because each store rewrites the deck's whole index.
_BATCH_SECONDS = 0.3
_BATCH_CARDS = 50

_Place = tuple[int, int]  # In the drop, and among the cells of a sheet.
_Result = tuple[_Place, PreparedCard | SkippedFile]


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
            (bool(kinds) and kinds <= {SkipKind.COMPANION, SkipKind.NO_CARD})
            or bool(kinds & {SkipKind.UNREADABLE, SkipKind.DECK_FULL})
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

    This blocks, so a window calls it from a worker. Callbacks come on the calling thread, and a card is safely stored
    before `on_added` hears of it. The total grows as sheets are cut. Cancelling keeps what has been added.
    A bad picture is skipped; BadInput means that the deck itself cannot be written.
    """
    name = editing.valid_name(into) if isinstance(into, str) else into.name
    existing = decks.deck_named(name) if isinstance(into, str) else into
    report = ImportReport(existing and editing.own_deck(existing.id))
    cleanup.tidy_up()

    def full() -> bool:
        return report.deck is not None and len(report.deck.cards) >= MAX_CARDS

    store, places = _DeckWriter(report, name), {}
    with SourceFinder(cancelled) as finder:
        queue = _ImportQueue(finder, drops)
        on_progress(0, queue.total)
        with closing(_prepare_all(queue, full, cancelled)) as results:
            for batch in _batches(results):
                for (place, _), outcome in zip(batch, store.add(batch), strict=True):
                    places[id(outcome)] = place
                    if isinstance(outcome, AddedCard):
                        report.added.append(outcome)
                        on_added(outcome)
                    else:
                        report.skipped.append(outcome)
                        on_skipped(outcome)
                on_progress(len(places), queue.total)
    for outcomes in (report.added, report.skipped):
        outcomes.sort(key=lambda each: places[id(each)])
    report.cancelled = cancelled()
    if report.deck is None and not report.failed and not report.cancelled:
        report.deck = _find_or_create(name)
    return report


class _ImportQueue:
    """The pictures of a drop in the order of work: a smaller copy waits for the larger, and sheets are cut in turn."""

    def __init__(self, finder: SourceFinder, drops: Iterable[Drop]) -> None:
        self._found: list[tuple[Found, CardSheet | None]] = []
        # Neighbours are gathered together, so that a text file dropped with its picture is known for what it is.
        for how, group in groupby(drops, lambda drop: (drop.shape, drop.grid) if isinstance(drop, CardSheet) else None):
            together = list(group)
            sheet = together[0] if how and isinstance(together[0], CardSheet) else None
            found = finder.gather(drop.source if isinstance(drop, CardSheet) else drop for drop in together)
            self._found += [(each, sheet) for each in found]
        self.total = sum(1 + len(getattr(each, "originals", ())) for each, _ in self._found)

    def __iter__(self) -> Iterator[tuple[_Place, Found]]:
        qualities = [
            each.quality if isinstance(each, PictureSource) and not sheet else None for each, sheet in self._found
        ]
        for place in best_first(qualities):
            found, sheet = self._found[place]
            parts = [found]
            if sheet and isinstance(found, PictureSource):
                parts = [*card_sheets.cut(sheet, found), *map(superseded, found.originals)]
                self.total += len(parts) - 1 - len(found.originals)
            yield from (((place, number), part) for number, part in enumerate(parts))


def _prepare_all(
    found: Iterable[tuple[_Place, Found]], full: Callable[[], bool], cancelled: Callable[[], bool]
) -> Generator[_Result, None, None]:
    """Works only a little ahead of its reader, so that memory does not grow with the number of pictures."""
    preparer = CardPreparer(decks.cards_by_id().values())
    workers = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    pool = ThreadPoolExecutor(workers, thread_name_prefix="deck-import")  # Pillow lets go of the GIL as it works.
    ahead: deque[tuple[_Place, Future[list[PreparedCard | SkippedFile]] | list[SkippedFile]]] = deque()

    def oldest() -> Iterator[_Result]:
        place, first = ahead.popleft()
        return ((place, each) for each in (first.result() if isinstance(first, Future) else first))

    try:
        for place, each in found:
            if cancelled():
                return
            if isinstance(each, SkippedFile):
                ahead.append((place, [each]))
            elif full():
                ahead.append((place, [_no_room(version.name) for version in (each, *each.originals)]))
            else:
                ahead.append((place, pool.submit(preparer.prepare, each)))
            if len(ahead) > 4 * workers:
                yield from oldest()
        while ahead and not cancelled():
            yield from oldest()
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(results: Iterable[_Result]) -> Iterator[list[_Result]]:
    batch: list[_Result] = []
    due = 0.0  # The first card shows at once.
    for result in results:
        batch.append(result)
        if len(batch) >= _BATCH_CARDS or time.monotonic() >= due:
            yield batch
            batch, due = [], time.monotonic() + _BATCH_SECONDS
    if batch:
        yield batch


class _DeckWriter:
    """Stores one import's cards, in the order of the drop. A card that the deck has is never removed or replaced."""

    def __init__(self, report: ImportReport, name: str) -> None:
        self._report, self._name = report, name
        self._copies = CopyFinder()
        self._added: dict[str, tuple[_Place, AnyText]] = {}  # By card id, with the source.

    def add(self, batch: list[_Result]) -> list[AddedCard | SkippedFile]:
        prepared = [result for _, result in batch if isinstance(result, PreparedCard)]
        if not prepared:
            return [result for _, result in batch if isinstance(result, SkippedFile)]
        for each in prepared:  # The deck's pictures may have to be read, which is too slow to do under the lock.
            if each.fingerprint and self._report.deck:
                self._copies.candidates(each.fingerprint, self._report.deck.cards)
        with editing.locked():
            deck = editing.own_deck((self._report.deck or _find_or_create(self._name)).id)
            cards = {card.id: card for card in deck.cards}
            outcomes = [
                self._add_one(result, place, deck, cards) if isinstance(result, PreparedCard) else result
                for place, result in batch
            ]
            ours = iter(sorted(cards.keys() & self._added, key=lambda card_id: self._added[card_id][0]))
            ordered = tuple(cards[next(ours) if card_id in self._added else card_id] for card_id in cards)
            self._report.deck = editing.save(replace(deck, cards=ordered))
        return outcomes

    def _add_one(
        self, prepared: PreparedCard, place: _Place, deck: Deck, cards: dict[str, Card]
    ) -> AddedCard | SkippedFile:
        new = replace(prepared.card, image=decks.deck_folder(deck.id) / prepared.card.image)
        fingerprint = prepared.fingerprint
        old = cards.get(new.id) or (
            fingerprint and self._copies.same_photo(fingerprint, prepared.picture, cards.values())
        )
        if old:
            # Dropping a picture again brings words to a card that has none.
            cards[old.id] = replace(
                old, description=old.description or new.description, associations=old.associations or new.associations
            )
            return self._as_double(prepared, old)
        if len(cards) >= MAX_CARDS:
            return _no_room(prepared.source)
        write_atomically(new.image, prepared.picture)
        unlisted_pictures.unmark([new.image])
        if fingerprint:
            self._copies.remember(new, fingerprint)
        cards[new.id], self._added[new.id] = new, (place, prepared.source)
        return AddedCard(prepared.source, new)

    def _as_double(self, prepared: PreparedCard, old: Card) -> SkippedFile:
        if old.id != prepared.card.id:
            if old.id in self._added:
                larger = split_folder(source)[1] if isinstance(source := self._added[old.id][1], str) else source
                reason = BadFile(wording("{file} is a smaller copy of {other}."), other=larger)
            else:
                reason = BadFile(wording("{file} is already in this deck, at another size."))
        elif _mend(old, prepared.picture):
            mended = wording("{file} has mended its card, whose picture was lost or damaged.")
            return SkippedFile(prepared.source, BadFile(mended), SkipKind.MENDED)
        else:
            reason = BadFile(wording("{file} is already in this deck."))
        return SkippedFile(prepared.source, reason, SkipKind.DUPLICATE)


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
