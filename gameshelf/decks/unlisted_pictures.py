"""Pictures in a deck's folder that its index does not list, as when an older index has won a sync conflict.

Such a picture is deleted only if a person removed its card, which leaves a mark beside it. Any other is a stray.
"""

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gameshelf.decks import deck as decks
from gameshelf.decks.deck import Card, Deck
from gameshelf.decks.integrity import IMPORTED_NAME
from gameshelf.errors import BadInput

UNDO_SECONDS = 24 * 60 * 60
_MARK = ".removed"
_STORED_NAME = re.compile(rf"{IMPORTED_NAME}|[\w-]{{1,100}}\.webp", re.ASCII)


def strays_of(deck: Deck) -> tuple[Card, ...]:
    """In the order of their arrival, with the words and frames of any other index that a sync tool has kept."""
    folder = decks.deck_folder(deck.id)
    names = {file.name for file in folder.iterdir()}
    unlisted = names - {card.image.name for card in deck.cards}
    found = [folder / name for name in unlisted if _STORED_NAME.fullmatch(name) and name + _MARK not in names]
    known: dict[Path, Card] = {}
    for index in sorted(folder.glob("deck?*.json*"), key=_age) if found else ():
        with suppress(BadInput):
            known |= {card.image: card for card in decks.read_index(index).cards}
    return tuple(known.get(file) or Card(file.stem, file) for file in sorted(found, key=_age))


def mark_removed(cards: Iterable[Card]) -> None:
    for card in cards:
        _mark_of(card.image).touch()


def unmark(cards: Iterable[Card]) -> None:
    for card in cards:
        _mark_of(card.image).unlink(missing_ok=True)


def delete_removed(deck: Deck) -> None:
    """Deletes the pictures that were removed too long ago to undo."""
    listed = {card.image for card in deck.cards}
    for mark in decks.deck_folder(deck.id).glob(f"*{_MARK}"):
        with suppress(OSError):
            if is_old(mark):
                if (picture := mark.with_suffix("")) not in listed:
                    picture.unlink(missing_ok=True)
                mark.unlink()


def is_old(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > UNDO_SECONDS


def _mark_of(picture: Path) -> Path:
    return picture.with_name(picture.name + _MARK)


def _age(file: Path) -> tuple[float, str]:
    return file.stat().st_mtime, file.name
