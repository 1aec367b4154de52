"""Deletes decks and removed pictures. A picture that a saved game uses goes only when a person asks for that."""

import re
import secrets
import shutil
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gameshelf.decks import deck as decks
from gameshelf.decks import editing, unlisted_pictures
from gameshelf.decks.deck import INDEX, Card
from gameshelf.storage.files import UnreadableFile, replace_file
from gameshelf.storage.saved_cards import cards_of_saved_games


@dataclass(frozen=True)
class UsedPictures:
    """Pictures that saved games use and that no other deck holds."""

    cards: tuple[Card, ...] = ()
    records: frozenset[Path] = frozenset()  # The saved games that use them.

    @property
    def ids(self) -> frozenset[str]:
        return frozenset(card.id for card in self.cards)


def kept_pictures() -> UsedPictures:
    """The removed pictures that stay on disk for the sake of saved games."""
    with editing.locked():
        return _used([card for card in decks.unlisted_cards() if unlisted_pictures.is_removed(card.image)])


def used_pictures_of(deck_id: str) -> UsedPictures:
    """What would be kept if this deck were deleted."""
    with editing.locked():
        return _used(decks.cards_on_disk(decks.deck_folder(deck_id)), but_for=deck_id)


def delete_deck(deck_id: str, *, keep_used: bool = True) -> None:
    """Deletes a deck, even a damaged one. Its folder stays for as long as it holds pictures that saved games use."""
    editing.refuse_built_in(deck_id)
    folder = decks.deck_folder(deck_id)
    trash = decks.decks_folder() / f".{secrets.token_hex(8)}"
    with editing.locked():
        cards = decks.cards_on_disk(folder)
        kept = _used(cards, but_for=deck_id).ids if keep_used else frozenset()
        with suppress(FileNotFoundError):
            if kept:
                unlisted_pictures.mark_removed(card.image for card in cards)
                replace_file(folder / INDEX, folder / "deleted.json")  # A rename works on a full disk too.
            else:
                replace_file(folder, trash)
        _delete_pictures([card.image for card in cards if card.id not in kept])
    shutil.rmtree(trash, ignore_errors=True)
    tidy_up()


def delete_if_unused(deck_id: str) -> bool:
    """Deletes a deck that has never held a picture, such as one made for an import that failed."""
    with editing.locked():
        if is_unused := not decks.cards_on_disk(decks.deck_folder(deck_id)):
            delete_deck(deck_id)
    return is_unused


def delete_kept(card_ids: Collection[str]) -> None:
    """Deletes these removed pictures, though saved games use them."""
    with editing.locked():
        chosen = [card.image for card in decks.unlisted_cards() if card.id in card_ids]
        _delete_pictures([picture for picture in chosen if unlisted_pictures.is_removed(picture)])
    tidy_up()


def tidy_up() -> None:
    """Frees the space of cards removed over a day ago, of work that a crash cut short, and of unused thumbnails."""
    with editing.locked():
        with suppress(UnreadableFile, OSError):  # A saved game that cannot be read just now may use any picture.
            _delete_old_removals()
        # Only by names of our own making: sync tools keep hidden folders and drafts here too.
        leftovers = [path for path in decks.decks_folder().iterdir() if re.fullmatch(r"\.[0-9a-f]{16}", path.name)]
        leftovers += [draft for folder in decks.deck_folders() for draft in folder.glob(".????????*.part")]
        for path in filter(unlisted_pictures.is_old, leftovers):
            with suppress(OSError):
                (shutil.rmtree if path.is_dir() else Path.unlink)(path)
        known = decks.cards_by_id()
    for folder in decks.thumbnails_folder().glob("*"):
        if folder.name not in known:
            shutil.rmtree(folder, ignore_errors=True)


def _delete_old_removals() -> None:
    damaged: list[decks.DamagedDeck] = []
    listed = {card.image for deck in decks.all_decks(damaged.append) for card in deck.cards}
    unknown = {deck.id for deck in damaged}  # Their indexes may list a marked picture again.
    old = {
        each
        for folder in decks.deck_folders()
        if folder.name not in unknown
        for each in unlisted_pictures.removed_long_ago(folder)
    }
    unlisted_pictures.unmark(old & listed)
    if old := old - listed:
        kept = _used([Card(picture.stem, picture) for picture in old]).ids
        _delete_pictures([picture for picture in old if picture.stem not in kept])


def _used(cards: Iterable[Card], but_for: str = "") -> UsedPictures:
    if not (candidates := {card.id: card for card in cards}):
        return UsedPictures()
    others = (card for deck in decks.all_decks() if deck.id != but_for for card in deck.cards)
    only_here = candidates.keys() - {card.id for card in others if card.id in candidates and card.image.exists()}
    uses = {record: ids & only_here for record, ids in cards_of_saved_games().items()} if only_here else {}
    used = set().union(*uses.values())
    return UsedPictures(
        tuple(card for card in candidates.values() if card.id in used),
        frozenset(record for record, ids in uses.items() if ids),
    )


def _delete_pictures(pictures: Collection[Path]) -> None:
    """What the bots saw in a picture goes with its last copy, and a deleted deck's folder with its last picture."""
    for picture in pictures:
        picture.unlink(missing_ok=True)
    unlisted_pictures.unmark(pictures)
    for folder in {picture.parent for picture in pictures}:
        if not (folder / INDEX).exists() and not unlisted_pictures.unlisted_pictures(folder):
            shutil.rmtree(folder, ignore_errors=True)
    for card_id in {picture.stem for picture in pictures} - decks.cards_by_id().keys():
        (decks.embeddings_folder() / f"{card_id}.json").unlink(missing_ok=True)
