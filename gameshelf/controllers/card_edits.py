"""What the card editor has changed in a card, and how that is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from gameshelf.bots.vision import embedding_store
from gameshelf.decks import editing
from gameshelf.decks.card_words import tidy_associations, tidy_line
from gameshelf.decks.deck import Card, Deck, Frame, load_deck


@dataclass(frozen=True)
class CardForm:
    """The editor's fields, as they read on screen."""

    title: str
    description: str
    associations: str
    frame: Frame

    def applied_to(self, card: Card, shown: Card) -> Card:
        """`shown` is the card in the reader's language. Words that were left alone stay as they are stored."""
        title, description = tidy_line(self.title), tidy_line(self.description)
        associations = tidy_associations(self.associations.splitlines())
        return replace(
            card,
            title=card.title if title == tidy_line(shown.title) else title,
            description=card.description if description == tidy_line(shown.description) else description,
            associations=card.associations if associations == tidy_associations(card.associations) else associations,
            frame=self.frame,
        )


def store_card_edit(deck_id: str, before: Card, after: Card, struck: Mapping[str, bool]) -> Deck:
    """`struck` has the bots' phrases that were struck out (True) or brought back (False)."""
    if after != before:
        editing.apply_edit(deck_id, before, after)
    if struck:
        embedding_store.strike(
            after, [each for each in struck if struck[each]], [each for each in struck if not struck[each]]
        )
    return load_deck(deck_id)
