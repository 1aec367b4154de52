"""Changes to the user's decks.

Each change takes a lock that other running copies respect, reads the deck afresh and replaces its index in one step.
Pictures are written before the index that names them, so a crash at any moment leaves every deck whole.
"""

import itertools
import secrets
import shutil
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from filelock import FileLock, Timeout

from gameshelf import paths
from gameshelf.decks import deck as decks
from gameshelf.decks import unlisted_pictures
from gameshelf.decks.built_in_files import built_in_folders
from gameshelf.decks.card_words import UNTITLED, tidy_associations, tidy_line
from gameshelf.decks.deck import INDEX, INDEX_FORMAT, MAX_CARDS, Card, Deck, DeckIndex, Frame
from gameshelf.errors import BadInput, cause_of, excerpt
from gameshelf.i18n import say, say_n, wording
from gameshelf.storage.files import replace_file, set_aside, sync_folder, write_atomically
from gameshelf.storage.names import name_key

MAX_NAME_LENGTH = 200
_LOCK_SECONDS = 30


@dataclass(frozen=True)
class Removal:
    """What `undo_removal` needs: the cards, each with the place that it had."""

    deck_id: str
    places: tuple[tuple[int, Card], ...]

    @property
    def card_ids(self) -> set[str]:
        return {card.id for _, card in self.places}

    def without(self, card_ids: Container[str]) -> "Removal":
        return replace(self, places=tuple(each for each in self.places if each[1].id not in card_ids))


def create_deck(name: str) -> Deck:
    with locked():
        return save(Deck(secrets.token_hex(8), _free_name(name)))


def rename_deck(deck_id: str, name: str) -> Deck:
    with locked():
        return save(replace(own_deck(deck_id), name=_free_name(name, but_for=deck_id)))


def duplicate_deck(deck_id: str, name: str | None = None) -> Deck:
    """An independent copy, of a built-in deck too. It appears whole or not at all."""
    original = decks.load_deck(deck_id)
    name = unused_name(f"{original.name} copy") if name is None else _free_name(name)
    copy_id = secrets.token_hex(8)
    draft = decks.decks_folder() / f".{copy_id}"
    try:
        with _storing():  # Without the lock: a large deck takes a while.
            draft.mkdir(parents=True)
            for card in original.cards:
                with suppress(FileNotFoundError):  # A card that has lost its picture is copied as it is.
                    write_atomically(draft / card.image.name, card.image.read_bytes())
        with locked():
            _write_index(draft / INDEX, _free_name(name), original.cards)
            replace_file(draft, decks.deck_folder(copy_id))
            sync_folder(decks.decks_folder())
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return decks.load_deck(copy_id)


def rebuild_deck(deck_id: str, untitled: str = str(UNTITLED)) -> Deck:
    """Writes a new index for a damaged deck, from its pictures and whatever is left of the old one, which is kept."""
    folder = decks.deck_folder(deck_id)
    with locked():
        damaged = decks.read_folder(folder)
        if not (isinstance(damaged, decks.DamagedDeck) and damaged.can_be_rebuilt):
            return own_deck(deck_id)  # A sync may have mended it meanwhile.
        cards = tuple(card for card in decks.cards_on_disk(folder) if not unlisted_pictures.is_removed(card.image))
        with suppress(FileNotFoundError):
            set_aside(folder / INDEX)
        own = [deck for deck in decks.all_decks() if not deck.built_in]
        return save(Deck(deck_id, unused_name(damaged.name or untitled, own), cards[:MAX_CARDS]))


def remove_cards(deck_id: str, card_ids: Iterable[str]) -> Removal:
    """The pictures stay on disk for a day, for `undo_removal`, and after that while a saved game uses them."""
    going = set(card_ids)
    with locked():
        deck = own_deck(deck_id)
        places = tuple((place, card) for place, card in enumerate(deck.cards) if card.id in going)
        staying = tuple(card for card in deck.cards if card.id not in going)
        folder = decks.deck_folder(deck_id)
        # Saved games go on showing a removed card with its words and frame.
        removed = [*decks.cards_on_disk(folder, deck.cards), *(card for _, card in places)]
        _write_index(folder / "removed.json", deck.name, removed)
        save(replace(deck, cards=staying))
        unlisted_pictures.mark_removed(card.image for _, card in places)
    return Removal(deck_id, places)


def undo_removal(removal: Removal) -> Deck:
    with locked():
        deck = own_deck(removal.deck_id)
        cards, present = list(deck.cards), {card.id for card in deck.cards}
        for place, card in removal.places:
            if card.id not in present:
                if not card.image.exists():
                    raise BadInput(say("the removed pictures are no longer kept: drop them in again"))
                cards.insert(place, card)
        if len(cards) > MAX_CARDS:
            raise BadInput(
                say_n("a deck holds at most {count:,} card", "a deck holds at most {count:,} cards", MAX_CARDS)
            )
        unlisted_pictures.unmark(card.image for _, card in removal.places)
        return save(replace(deck, cards=tuple(cards)))


def find_strays(deck_id: str) -> tuple[Card, ...]:
    """Pictures in the deck's folder that its index does not list, though nobody removed them."""
    if deck_id in built_in_folders():
        return ()
    with locked():  # Or a picture that an import is just storing would count.
        return _strays_of(decks.load_deck(deck_id))


def restore_strays(deck_id: str) -> Deck:
    with locked():
        return undo_removal(_strays_as_removal(deck_id))


def discard_strays(deck_id: str) -> Removal:
    with locked():
        removal = _strays_as_removal(deck_id)
        unlisted_pictures.mark_removed(card.image for _, card in removal.places)
    return removal


def set_frame(deck_id: str, card_id: str, frame: Frame) -> Card:
    return _change_card(deck_id, card_id, lambda card: card.with_frame(frame))


def reframe_cards(deck_id: str, card_ids: Iterable[str], change: Callable[[Frame], Frame]) -> Deck:
    chosen = set(card_ids)
    with locked():
        deck = own_deck(deck_id)
        cards = (card.with_frame(change(card.frame)) if card.id in chosen else card for card in deck.cards)
        return save(replace(deck, cards=tuple(cards)))


def replace_guessed_frames(deck_id: str, frames: Mapping[str, Frame]) -> bool:
    """`frames` is by card id. A frame that a person has set meanwhile stays. False if nothing changed."""
    with locked():
        deck = own_deck(deck_id)
        cards = tuple(
            card.with_frame(frames[card.id]) if card.frame_is_guess and card.id in frames else card
            for card in deck.cards
        )
        if changed := cards != deck.cards:
            save(replace(deck, cards=cards))
    return changed


def set_words(
    deck_id: str,
    card_id: str,
    *,
    title: str | None = None,
    description: str | None = None,
    associations: Iterable[str] | None = None,
) -> Card:
    """Changes the words that are given, and keeps the others."""

    def reworded(card: Card) -> Card:
        return replace(
            card,
            title=card.title if title is None else tidy_line(title),
            description=card.description if description is None else tidy_line(description),
            associations=card.associations if associations is None else tidy_associations(associations),
        )

    return _change_card(deck_id, card_id, reworded)


def apply_edit(deck_id: str, before: Card, after: Card) -> Card:
    """Stores only what differs between the two, so that whatever else the card has gained since `before` stays."""

    def edited(now: Card) -> Card:
        fields = ("title", "description", "associations")
        changes = {name: getattr(after, name) for name in fields if getattr(after, name) != getattr(before, name)}
        if "associations" in changes:
            arrived = [each for each in now.associations if each not in before.associations]
            dropped = set(before.associations) - set(now.associations)
            changes["associations"] = tidy_associations(
                each for each in (*after.associations, *arrived) if each not in dropped
            )
        return replace(now if after.frame == before.frame else now.with_frame(after.frame), **changes)

    return _change_card(deck_id, before.id, edited)


def valid_name(name: str) -> str:
    name = tidy_line(name)
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise BadInput(
            say_n(
                "a deck needs a name of 1 to {count} character",
                "a deck needs a name of 1 to {count} characters",
                MAX_NAME_LENGTH,
            )
        )
    return name


def unused_name(wanted: str, among: Iterable[Deck] | None = None) -> str:
    """The wanted name or, if that is taken, the same with a number after it."""
    taken = {name_key(deck.name) for deck in (decks.all_decks() if among is None else among)}
    stem = tidy_line(wanted)[: MAX_NAME_LENGTH - 10].strip() or str(UNTITLED)
    names = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
    return next(name for name in names if name_key(name) not in taken)


@contextmanager
def locked() -> Iterator[None]:
    """Keeps other threads and other running copies from changing decks. A thread may take it again."""
    with _storing():
        decks.decks_folder().mkdir(parents=True, exist_ok=True)
        with FileLock(_lock_file(), is_singleton=True).acquire(_LOCK_SECONDS, poll_interval=0.005):
            yield


def own_deck(deck_id: str) -> Deck:
    refuse_built_in(deck_id)
    return decks.load_deck(deck_id)


def save(deck: Deck) -> Deck:
    """Stores a deck that was read under the same hold of `locked`."""
    _write_index(decks.deck_folder(deck.id) / INDEX, deck.name, deck.cards)
    return deck


@contextmanager
def _storing() -> Iterator[None]:
    try:
        yield
    except Timeout as error:
        raise BadInput(say("another Gameshelf is changing the decks: try again in a moment")) from error
    except OSError as error:
        raise BadInput(say("decks cannot be stored here: {cause}", cause=cause_of(error)), file=paths.home()) from error


def _write_index(file: Path, name: str, cards: Iterable[Card]) -> None:
    INDEX_FORMAT.save(file, DeckIndex.of(name, cards), lock=_lock_file())


def _lock_file() -> Path:
    return decks.decks_folder() / ".lock"


def _strays_of(deck: Deck) -> tuple[Card, ...]:
    unlisted = decks.cards_on_disk(decks.deck_folder(deck.id), deck.cards)
    return tuple(card for card in unlisted if not unlisted_pictures.is_removed(card.image))


def _strays_as_removal(deck_id: str) -> Removal:
    deck = own_deck(deck_id)
    return Removal(deck_id, tuple(enumerate(_strays_of(deck), len(deck.cards))))


def refuse_built_in(deck_id: str) -> None:
    if deck_id in built_in_folders():
        fixed = wording("{name} is a built-in deck and cannot be changed: use a deck of your own")
        raise BadInput(fixed(name=decks.load_deck(deck_id).name))


def _free_name(name: str, but_for: str | None = None) -> str:
    name = valid_name(name)
    if (holder := decks.deck_named(name)) and holder.id != but_for:
        raise BadInput(say("there is already a deck called {name}", name=excerpt(holder.name)))
    return name


def _change_card(deck_id: str, card_id: str, change: Callable[[Card], Card]) -> Card:
    with locked():
        deck = own_deck(deck_id)
        cards = {card.id: card for card in deck.cards}
        if card_id not in cards:
            raise BadInput(say("this card is no longer in the deck"))
        cards[card_id] = change(cards[card_id])
        save(replace(deck, cards=tuple(cards.values())))
    return cards[card_id]
