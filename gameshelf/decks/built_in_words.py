"""What is written about the built-in cards besides their English words: notes for the bots, and other languages.

A copy of a built-in card keeps its id, so all this holds for the copy too, as far as nobody has reworded it.
The files are described in card_art/README.md.
"""

import json
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from gameshelf import paths
from gameshelf.decks.deck import BUILT_IN_ID, Card

ENGLISH = "en"


@dataclass(frozen=True)
class Notes:
    """An association that is neither a detail nor rare is an idea, so a person's own words are all ideas."""

    statements: tuple[str, ...] = ()  # True sentences on what is to be seen, the heart of the picture first.
    details: frozenset[str] = frozenset()  # Associations that only name, or only fit, some small part of it.
    rare: frozenset[str] = frozenset()  # Those that need a book, a song or a grown-up's knowledge.
    themes: tuple[tuple[str, ...], ...] = ()  # For each statement, clues that it explains better than the first does.


def card_in(card: Card, language: str) -> Card:
    """A built-in card with its words in that language. Any other card, and whatever a person wrote, stays as it is."""
    if language == ENGLISH:
        return card
    english, foreign = _entry(card.id, ENGLISH), _entry(card.id, language)
    if not english or not foreign:
        return card
    own = [each for each in card.associations if each not in english["associations"]]
    return replace(
        card,
        title=foreign["title"] if card.title == english["title"] else card.title,
        description=foreign["description"] if card.description == english["description"] else card.description,
        associations=tuple(dict.fromkeys([*foreign["associations"], *own])),
    )


def notes_on(card: Card, language: str = ENGLISH) -> Notes:
    """The notes in that language, for a card in it or in English. A description of a person's own has no statements."""
    english = _entry(card.id, ENGLISH)
    entry = _entry(card.id, language) or english
    is_reworded = card.description not in (english.get("description"), entry.get("description"))
    return Notes(
        () if is_reworded else tuple(entry.get("statements", ())),
        frozenset([*english.get("details", ()), *entry.get("details", ())]),
        frozenset([*english.get("rare", ()), *entry.get("rare", ())]),
        tuple(map(tuple, entry.get("themes") or english.get("themes", ()))),
    )


def _entry(card_id: str, language: str) -> dict[str, Any]:
    """Empty for a card that is not built in."""
    if language == ENGLISH:
        file = _english_files(paths.shipped("card_art", BUILT_IN_ID)).get(card_id)
        return _read(file) if file else {}
    return dict(_read(paths.shipped("card_art", f"{BUILT_IN_ID}-words", f"{language}.json")).get(card_id, {}))


@cache
def _english_files(folder: Path) -> dict[str, Path]:
    """An id may come from anybody's record, so it is looked up, and never made into a path."""
    return {file.stem: file for file in folder.glob("*.json")}


@cache
def _read(file: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(file.read_bytes()))
    except (OSError, ValueError):
        return {}  # A card plays without them.
