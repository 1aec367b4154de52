"""What is written about the built-in cards besides their English words: notes for the bots, and other languages.

A copy of a built-in card keeps its id, so these serve the copy too, except where a person has reworded it.
The files are described in card_art/README.md.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gameshelf.decks.built_in_files import ENGLISH, stored_words
from gameshelf.decks.deck import Card


@dataclass(frozen=True)
class CardNotes:
    """What the bots know of a built-in card besides its words. Any other card has empty notes."""

    clues: Mapping[str, str] = field(default_factory=dict)  # What a bot may tell, each with the reason why it fits.
    rare: frozenset[str] = frozenset()  # The clues and associations that need a book, a song or a grown-up's knowledge.


def card_in(card: Card, language: str) -> Card:
    """A built-in card with its words in that language. Any other card, and whatever a person wrote, stays as it is."""
    if language == ENGLISH:
        return card
    english, foreign = stored_words(card.id, ENGLISH), stored_words(card.id, language)
    if not english or not foreign:
        return card
    return replace(
        card,
        title=foreign["title"] if card.title == english["title"] else card.title,
        description=foreign["description"] if card.description == english["description"] else card.description,
        associations=tuple(dict.fromkeys([*foreign["associations"], *added_associations(card)])),
    )


def notes_on(card: Card, language: str = ENGLISH) -> CardNotes:
    words = stored_words(card.id, language) or stored_words(card.id, ENGLISH)
    return CardNotes(words.get("clues", {}), frozenset(words.get("rare", ())))


def added_associations(card: Card, language: str = ENGLISH) -> list[str]:
    """Those that a person wrote: all of them, unless the card is a copy of a built-in one."""
    shipped = {each for code in (ENGLISH, language) for each in stored_words(card.id, code).get("associations", ())}
    return [each for each in card.associations if each not in shipped]
