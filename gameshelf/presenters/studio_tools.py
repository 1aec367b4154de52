"""What the deck studio offers for the open deck and its selected cards."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from gameshelf.decks.deck import Card, Deck
from gameshelf.i18n import AnyText, say, say_n, sentences


@dataclass(frozen=True)
class StudioTools:
    deck: Deck
    selected: Sequence[Card] = ()
    is_importing: bool = False
    last_removed: Collection[str] = ()  # The ids of the cards that Undo would bring back.
    kept: Collection[str] = ()  # The ids of removed cards that saved games still use.

    @property
    def can_change(self) -> bool:
        return not self.deck.built_in

    @property
    def can_delete(self) -> bool:
        return self.can_change and not self.is_importing

    @property
    def can_play(self) -> bool:
        """Or be exported, or be shown in the gallery."""
        return bool(self.deck.cards)

    @property
    def can_change_selection(self) -> bool:
        return self.can_change and bool(self.selected)

    @property
    def selection_shows_whole(self) -> bool:
        return all(card.frame.whole for card in self.selected)

    @property
    def offers_undo(self) -> bool:
        """The selection's buttons take its place."""
        return bool(self.last_removed) and not self.selected

    @property
    def hint(self) -> AnyText:
        if self.deck.built_in:
            return say("This deck is built in. Duplicate it to change it, or drop pictures to start your own.")
        if self.selected:
            return say_n("{count:,} card selected", "{count:,} cards selected", len(self.selected))
        if self.last_removed:
            removed = say_n("Removed {count:,} card.", "Removed {count:,} cards.", len(self.last_removed))
            is_kept = any(card in self.kept for card in self.last_removed)
            return sentences(removed, say("Saved games keep the pictures that they use.") if is_kept else "")
        return say("Double-click a card to frame it and give it words.") if self.deck.cards else ""
