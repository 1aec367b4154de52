"""What is written about the built-in cards besides their English words: notes for the bots, and other languages.

A copy of a built-in card keeps its id, so these serve the copy too, except where a person has reworded it.
The files are described in card_art/README.md.
"""

from dataclasses import dataclass, replace

from gameshelf.decks.built_in_files import ENGLISH, stored_words
from gameshelf.decks.deck import Card


@dataclass(frozen=True)
class CardNotes:
    """What the bots know of a built-in card besides its words. Any other card has empty notes."""

    statements: tuple[str, ...] = ()  # True sentences on what is to be seen, the heart of the picture first.
    details: frozenset[str] = frozenset()  # Associations that only name, or only fit, some small part of it.
    rare: frozenset[str] = frozenset()  # Those that need a book, a song or a grown-up's knowledge.
    themes: tuple[tuple[str, ...], ...] = ()  # For each statement, clues that it explains better than the first does.


def card_in(card: Card, language: str) -> Card:
    """A built-in card with its words in that language. Any other card, and whatever a person wrote, stays as it is."""
    if language == ENGLISH:
        return card
    english, foreign = stored_words(card.id, ENGLISH), stored_words(card.id, language)
    if not english or not foreign:
        return card
    own = [each for each in card.associations if each not in english["associations"]]
    return replace(
        card,
        title=foreign["title"] if card.title == english["title"] else card.title,
        description=foreign["description"] if card.description == english["description"] else card.description,
        associations=tuple(dict.fromkeys([*foreign["associations"], *own])),
    )


def notes_on(card: Card, language: str = ENGLISH) -> CardNotes:
    """The notes in that language, for a card in it or in English. A description of a person's own has no statements."""
    english = stored_words(card.id, ENGLISH)
    entry = stored_words(card.id, language) or english
    is_reworded = card.description not in (english.get("description"), entry.get("description"))
    return CardNotes(
        () if is_reworded else tuple(entry.get("statements", ())),
        frozenset([*english.get("details", ()), *entry.get("details", ())]),
        frozenset([*english.get("rare", ()), *entry.get("rare", ())]),
        tuple(map(tuple, entry.get("themes") or english.get("themes", ()))),
    )
