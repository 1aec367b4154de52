"""The decks as the studio shows them, and the changes that it makes to them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from gameshelf.controllers.importer import Arrival, Importer, Promised
from gameshelf.controllers.worker import Worker
from gameshelf.decks import editing
from gameshelf.decks.deck import Card, Deck, Frame, all_decks, load_deck, name_key
from gameshelf.errors import BadInput, as_bad_input
from gameshelf.importing.deck_file import SUFFIX
from gameshelf.importing.drops import Data
from gameshelf.storage.records import read_match
from gameshelf.storage.shelf import SavedGame, saved_games

T = TypeVar("T")


class Studio(QObject):
    """Reads and writes go through one worker in order, so an older state of a deck never replaces a newer one."""

    changed = Signal()
    failed = Signal(object)  # A `BadInput`.

    def __init__(self, deck_id: str, parent: QObject, untitled: str) -> None:
        super().__init__(parent)
        self.damaged: list[BadInput] = []
        self._decks = {deck.id: deck for deck in all_decks(self.damaged.append)}
        self._open_id = deck_id
        self._removals: list[editing.Removal] = []
        self._strays: dict[str, tuple[Card, ...]] = {}
        self._stale: set[str] = set()
        self._closed = False
        self._worker = Worker()
        self._reader = Worker()
        self.importer = Importer(self, untitled)
        self.importer.created.connect(self._adopt)
        self.importer.stored.connect(self._reload)
        self.importer.failed.connect(self.failed)
        self._look_for_strays(self.deck.id)

    @property
    def decks(self) -> list[Deck]:
        return sorted(self._decks.values(), key=lambda deck: (not deck.built_in, name_key(deck.name)))

    @property
    def deck(self) -> Deck:
        """The open one."""
        return self._decks.get(self._open_id) or self.decks[0]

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
        refused: Callable[[BadInput], object] | None = None,
    ) -> None:
        """Does a job after all the earlier ones. What the user's files spoil goes to `refused`, or else `failed`."""
        self._run_on(self._worker, self, job, done, refused)

    def read_picture(
        self,
        arrival: Path | Data | Promised,
        use: Callable[[Path | Data], T],
        done: Callable[[T], object],
        refused: Callable[[BadInput], object] | None = None,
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
        refused: Callable[[BadInput], object] | None,
    ) -> None:
        complain = refused or self.failed.emit

        def attempt() -> Callable[[], object]:
            try:
                return partial(done, job())
            except (BadInput, OSError) as error:
                return partial(complain, as_bad_input(error))

        worker.run(attempt, lambda outcome: self._closed or not isValid(owner) or outcome())

    # Decks.

    def home_for(self, arrivals: Sequence[Arrival]) -> Deck | None:
        """The open deck, or None for a new one: the built-in deck is fixed, and a friend's deck stays its own."""
        is_deck_file = len(arrivals) == 1 and isinstance(arrivals[0], Path) and arrivals[0].suffix.lower() == SUFFIX
        return None if self.deck.built_in or (is_deck_file and self.deck.cards) else self.deck

    def add(self, arrivals: Sequence[Arrival]) -> None:
        self.importer.start(arrivals, self.home_for(arrivals))

    def make_deck(
        self, job: Callable[[], Deck], done: Callable[[], object], refused: Callable[[BadInput], object]
    ) -> None:
        """Creates, renames or duplicates a deck, and opens it."""

        def made(deck: Deck) -> None:
            self._adopt(deck)
            done()

        self.run(job, made, refused)

    def delete(self, deck_id: str) -> None:
        self.run(partial(editing.delete_deck, deck_id), lambda _: self._put(deck_id, None))

    # Cards of the open deck.

    def store_card(self, deck_id: str, card: Card) -> None:
        def store() -> None:
            with editing.locked():
                editing.set_frame(deck_id, card.id, card.frame)
                editing.set_words(
                    deck_id, card.id, title=card.title, description=card.description, associations=card.associations
                )

        self.run(store)
        self._reload(deck_id, again=True)

    def turn(self, card_ids: Sequence[str]) -> None:
        self._reframe(card_ids, Frame.turned)

    def show_whole(self, card_ids: Sequence[str], whole: bool) -> None:
        self._reframe(card_ids, lambda frame: replace(frame, whole=whole))

    def _reframe(self, card_ids: Sequence[str], change: Callable[[Frame], Frame]) -> None:
        self.run(partial(editing.reframe_cards, self.deck.id, card_ids, change), lambda deck: self._put(deck.id, deck))

    def remove(self, card_ids: Sequence[str]) -> None:
        self.run(partial(editing.remove_cards, self.deck.id, card_ids), self._keep_for_undo)
        self._look_for_strays(self.deck.id)  # One of them may have been a stray until it was imported again.
        self._reload(self.deck.id, again=True)

    def _keep_for_undo(self, removal: editing.Removal) -> None:
        if removal.places:
            self._removals.append(removal)

    @property
    def strays(self) -> tuple[Card, ...]:
        """What the open deck has lost from its index without anyone removing it."""
        listed = {card.id for card in self.deck.cards}
        return tuple(card for card in self._strays.get(self.deck.id, ()) if card.id not in listed)

    def restore_strays(self) -> None:
        self.run(partial(editing.restore_strays, self.deck.id), lambda deck: self._put(deck.id, deck))
        self._look_for_strays(self.deck.id)

    def discard_strays(self) -> None:
        self.run(partial(editing.discard_strays, self.deck.id), self._keep_for_undo)
        self._look_for_strays(self.deck.id)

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

            self.run(partial(editing.undo_removal, removal), lambda deck: self._put(deck.id, deck), refused)

    def _adopt(self, deck: Deck) -> None:
        self._open_id = deck.id
        self._put(deck.id, deck)

    def _reload(self, deck_id: str, *, again: bool = False) -> None:
        """A reading that still waits its turn will do, unless a change has been queued behind it."""

        def read() -> Deck:
            self._stale.discard(deck_id)
            return load_deck(deck_id)

        if again or deck_id not in self._stale:
            self._stale.add(deck_id)
            self.run(read, partial(self._put, deck_id), lambda _: self._put(deck_id, None))

    def _put(self, deck_id: str, deck: Deck | None) -> None:
        if deck:
            self._decks[deck_id] = deck
        else:
            self._decks.pop(deck_id, None)
        self.changed.emit()


def games_needing(deck_id: str) -> list[SavedGame]:
    """The saved games that would lose pictures with this deck. It reads every record, so call it from a worker."""
    only_here = editing.cards_only_in(deck_id)
    games = []
    for game in saved_games() if only_here else ():
        with suppress(BadInput):  # A record that cannot be read has nothing more to lose.
            if not only_here.isdisjoint(read_match(game.path).header.extras.get("deck", ())):
                games.append(game)
    return games
