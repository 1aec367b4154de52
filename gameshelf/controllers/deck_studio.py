"""The decks as the studio shows them, and the changes that it makes to them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from gameshelf.controllers.deck_importer import Arrival, DeckImporter, DeferredContent
from gameshelf.controllers.worker import Worker
from gameshelf.decks import cleanup, editing
from gameshelf.decks.deck import (
    Card,
    DamagedDeck,
    Deck,
    Frame,
    after_built_in,
    all_decks,
    deck_folder,
    load_deck,
    read_folder,
)
from gameshelf.errors import BadInput, as_bad_input
from gameshelf.importing.deck_file import SUFFIX, export_deck
from gameshelf.importing.drops import FileContent, UncutSheets
from gameshelf.presenters.studio_tools import StudioTools
from gameshelf.storage.game_list import SavedGame, saved_games

T = TypeVar("T")
Refused: TypeAlias = Callable[[BadInput], object]


@dataclass(frozen=True)
class PicturesInUse:
    """Pictures that no other deck holds, and the saved games that would show blank cards without them."""

    card_ids: frozenset[str] = frozenset()
    games: tuple[SavedGame, ...] = ()  # The unfinished ones first.

    @classmethod
    def of(cls, used: cleanup.UsedPictures) -> "PicturesInUse":
        games = [game for game in saved_games() if game.path in used.records] if used.records else []
        return cls(used.ids, tuple(sorted(games, key=lambda game: game.over)))


class DeckStudio(QObject):
    """Reads and writes go through one worker in order, so an older state of a deck never replaces a newer one."""

    changed = Signal()
    failed = Signal(object)  # A `BadInput`.

    def __init__(self, deck_id: str, parent: QObject, untitled: str) -> None:
        super().__init__(parent)
        self.kept = PicturesInUse()  # Removed pictures that stay on disk for saved games.
        self._untitled = untitled
        self._damaged: dict[str, DamagedDeck] = {}
        self._decks = {deck.id: deck for deck in all_decks(lambda deck: self._damaged.update({deck.id: deck}))}
        self._open_id = deck_id
        self._removals: list[editing.Removal] = []
        self._strays: dict[str, tuple[Card, ...]] = {}
        self._stale: set[str] = set()
        self._closed = False
        self._worker = Worker()
        self._reader = Worker()
        self.importer = DeckImporter(self, untitled)
        self.importer.created.connect(self._show_and_open)
        self.importer.stored.connect(self.reload)
        self.importer.failed.connect(self.failed)
        self.importer.progressed.connect(self._look_for_kept)
        self._look_for_strays(self.deck.id)
        self._look_for_kept()

    @property
    def decks(self) -> list[Deck]:
        return list(after_built_in(deck for deck in self._decks.values() if not deck.built_in))

    @property
    def deck(self) -> Deck:
        """The open one."""
        return self._decks.get(self._open_id) or self.decks[0]

    def tools(self, selected: Sequence[Card] = ()) -> StudioTools:
        removed = self.last_removal.card_ids if self.last_removal else ()
        return StudioTools(self.deck, selected, self.importer.busy, removed, self.kept.card_ids)

    def open(self, deck_id: str) -> None:
        self._open_id = deck_id
        self._look_for_strays(deck_id)
        self.changed.emit()

    def close(self) -> None:
        """Stops importing. Changes that were asked for are still made."""
        self._closed = True
        self.importer.close()
        self._reader.close()
        self._worker.run(self._worker.close)

    def run(
        self,
        job: Callable[[], T],
        done: Callable[[T], object] = lambda _: None,
        refused: Refused | None = None,
    ) -> None:
        """Runs a job after all the earlier ones. Bad input and file errors go to `refused`, or else to `failed`."""
        self._run_on(self._worker, self, job, done, refused)

    def read_picture(
        self,
        arrival: Path | FileContent | DeferredContent,
        use: Callable[[Path | FileContent], T],
        done: Callable[[T], object],
        refused: Refused | None = None,
        *,
        wanted: QObject,
    ) -> None:
        """Like `run`, but a slow download holds up no change to a deck. It is given up if `wanted` is deleted."""

        def job() -> T:
            return use(arrival(lambda: self._closed or not isValid(wanted)) if callable(arrival) else arrival)

        self._run_on(self._reader, wanted, job, done, refused)

    def _run_on(
        self,
        worker: Worker,
        owner: QObject,
        job: Callable[[], T],
        done: Callable[[T], object],
        refused: Refused | None,
    ) -> None:
        complain = refused or self.failed.emit

        def attempt() -> Callable[[], object]:
            try:
                return partial(done, job())
            except (BadInput, OSError) as error:
                return partial(complain, as_bad_input(error))

        worker.run(attempt, lambda outcome: self._closed or not isValid(owner) or outcome())

    # Decks.

    def target_of(self, arrivals: Sequence[Arrival]) -> Deck | None:
        """The deck that a drop adds to. None makes a new one, if a built-in deck is open or a deck file arrives."""
        is_deck_file = len(arrivals) == 1 and isinstance(arrivals[0], Path) and arrivals[0].suffix.lower() == SUFFIX
        return None if self.deck.built_in or (is_deck_file and self.deck.cards) else self.deck

    def add(self, arrivals: Sequence[Arrival]) -> None:
        self.importer.start(arrivals, self.target_of(arrivals))

    @property
    def uncut_sheets(self) -> UncutSheets | None:
        """Of the last import, while the open deck has their cards."""
        uncut = self.importer.progress.uncut
        is_here = uncut and not self.importer.busy and any(card.id in uncut.card_ids for card in self.deck.cards)
        return uncut if is_here else None

    def unused_name(self, wanted: str) -> str:
        return editing.unused_name(wanted, self.decks)

    def create(self, name: str, done: Callable[[], object], refused: Refused) -> None:
        self._make_and_open(partial(editing.create_deck, name), done, refused)

    def rename(self, name: str, done: Callable[[], object], refused: Refused) -> None:
        self._make_and_open(partial(editing.rename_deck, self.deck.id, name), done, refused)

    def duplicate(self, name: str, done: Callable[[], object], refused: Refused) -> None:
        self._make_and_open(partial(editing.duplicate_deck, self.deck.id, name), done, refused)

    def _make_and_open(self, job: Callable[[], Deck], done: Callable[[], object], refused: Refused) -> None:
        def made(deck: Deck) -> None:
            self._show_and_open(deck)
            done()

        self.run(job, made, refused)

    def export(self, file: Path, done: Callable[[], object]) -> None:
        deck_id = self.deck.id
        self.run(lambda: export_deck(load_deck(deck_id), file), lambda _: done())

    def prepare_deletion(self, confirm: Callable[[Deck, PicturesInUse], object]) -> None:
        """Finds out what saved games use of the open deck, for the question that comes first."""
        deck = self.deck
        self.run(lambda: PicturesInUse.of(cleanup.used_pictures_of(deck.id)), partial(confirm, deck))

    def delete(self, deck_id: str, *, keep_used: bool = True) -> None:
        self.run(partial(cleanup.delete_deck, deck_id, keep_used=keep_used), lambda _: self._put(deck_id, None))
        self._look_for_kept()

    def delete_if_untouched(self, deck: Deck) -> None:
        """For a deck that was made for pictures which never came."""

        def done(is_gone: bool) -> None:
            if is_gone:
                self._put(deck.id, None)

        if deck in self.decks and not self.importer.busy:
            self.run(partial(cleanup.delete_if_unused, deck.id), done)

    @property
    def damaged(self) -> DamagedDeck | None:
        """One of the decks that cannot be opened: those that can be rebuilt come first."""
        return max(self._damaged.values(), key=lambda deck: deck.can_be_rebuilt, default=None)

    def rebuild_damaged(self) -> None:
        if self.damaged:
            self.run(partial(editing.rebuild_deck, self.damaged.id, self._untitled), self._show_and_open)

    # Removed pictures that saved games use.

    def delete_kept(self, card_ids: frozenset[str]) -> None:
        def deleted(_: None) -> None:
            self._removals = [rest for each in self._removals if (rest := each.without(card_ids)).places]

        self.run(partial(cleanup.delete_kept, card_ids), deleted)
        self._look_for_kept()

    def _look_for_kept(self) -> None:
        def found(kept: PicturesInUse) -> None:
            if kept != self.kept:
                self.kept = kept
                self.changed.emit()

        if not self.importer.busy:
            self.run(lambda: PicturesInUse.of(cleanup.kept_pictures()), found, lambda _: None)

    # Cards of the open deck.

    def current(self, card: Card) -> Card:
        """The open deck's card as it was last read, with any words that have arrived since."""
        return next((each for each in self.deck.cards if each.id == card.id), card)

    def show_stored(self, deck: Deck) -> None:
        self._put(deck.id, deck)

    def turn(self, card_ids: Sequence[str]) -> None:
        self._reframe(card_ids, Frame.turned)

    def show_whole(self, card_ids: Sequence[str], whole: bool) -> None:
        self._reframe(card_ids, lambda frame: replace(frame, whole=whole))

    def _reframe(self, card_ids: Sequence[str], change: Callable[[Frame], Frame]) -> None:
        self.run(partial(editing.reframe_cards, self.deck.id, card_ids, change), self.show_stored)

    def remove(self, card_ids: Sequence[str]) -> None:
        self.run(partial(editing.remove_cards, self.deck.id, card_ids), self._keep_for_undo)
        self._look_for_strays(self.deck.id)  # One of them may have been a stray until it was imported again.
        self.reload(self.deck.id, again=True)
        self._look_for_kept()

    def withdraw(self, deck_id: str, card_ids: Collection[str], refused: Callable[[], object]) -> None:
        """Removes cards for whoever sent them, so Undo does not bring them back."""

        def complain(problem: BadInput) -> None:
            refused()
            self.failed.emit(problem)

        removal = partial(editing.remove_cards, deck_id, card_ids)
        self.run(removal, lambda _: self.importer.follow_withdrawal(card_ids), complain)
        self.reload(deck_id, again=True)

    def _keep_for_undo(self, removal: editing.Removal) -> None:
        if removal.places:
            self._removals.append(removal)

    @property
    def strays(self) -> tuple[Card, ...]:
        """Pictures in the open deck's folder that its index does not list, though nobody removed them."""
        listed = {card.id for card in self.deck.cards}
        return tuple(card for card in self._strays.get(self.deck.id, ()) if card.id not in listed)

    def restore_strays(self) -> None:
        self.run(partial(editing.restore_strays, self.deck.id), self.show_stored)
        self._look_for_strays(self.deck.id)

    def discard_strays(self) -> None:
        self.run(partial(editing.discard_strays, self.deck.id), self._keep_for_undo)
        self._look_for_strays(self.deck.id)
        self._look_for_kept()

    def _look_for_strays(self, deck_id: str) -> None:
        def found(cards: tuple[Card, ...]) -> None:
            if cards != self._strays.get(deck_id, ()):
                self._strays[deck_id] = cards
                self.changed.emit()

        self.run(partial(editing.find_strays, deck_id), found, lambda _: found(()))

    @property
    def last_removal(self) -> editing.Removal | None:
        return next((each for each in reversed(self._removals) if each.deck_id == self.deck.id), None)

    def undo(self) -> None:
        if removal := self.last_removal:
            self._removals.remove(removal)

            def refused(problem: BadInput) -> None:
                self._removals.append(removal)
                self.failed.emit(problem)

            self.run(partial(editing.undo_removal, removal), self.show_stored, refused)
            self._look_for_kept()

    def _show_and_open(self, deck: Deck) -> None:
        self._open_id = deck.id
        self._put(deck.id, deck)

    def reload(self, deck_id: str, *, again: bool = False) -> None:
        """Skipped if a reload is queued already. `again` is for when a change has been queued behind that one."""

        def read() -> Deck | DamagedDeck | None:
            self._stale.discard(deck_id)
            return read_folder(deck_folder(deck_id))

        if again or deck_id not in self._stale:
            self._stale.add(deck_id)
            self.run(read, partial(self._put, deck_id))

    def _put(self, deck_id: str, deck: Deck | DamagedDeck | None) -> None:
        self._decks.pop(deck_id, None)
        self._damaged.pop(deck_id, None)
        if isinstance(deck, Deck):
            self._decks[deck_id] = deck
        elif deck:
            self._damaged[deck_id] = deck
        self.changed.emit()
