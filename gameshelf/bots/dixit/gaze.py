"""What the bots at one table see of the pictures. Without the picture model they see nothing, and go by words."""

from collections.abc import Iterable
from contextlib import suppress

from gameshelf.bots.looking import eyes, sightings
from gameshelf.bots.looking.glimpse import Glimpse
from gameshelf.decks.deck import Card
from gameshelf.errors import BadInput
from gameshelf.models import store
from gameshelf.models.manifest import PICTURES
from gameshelf.models.picture_embedders import CaptionEmbedder


class Gaze:
    def __init__(self) -> None:
        self.reader: CaptionEmbedder | None = None  # Loaded with the first glimpse.
        self.problem: BadInput | None = None  # Why it could not be.
        self._glimpses: dict[str, Glimpse] = {}
        self._tried: set[str] = set()  # So that a damaged picture does not load the model at every move.

    def glimpse(self, card: Card) -> Glimpse | None:
        """Looking may be going on meanwhile, so a card that has none now may have one later."""
        if card.id not in self._glimpses and (sighting := sightings.sighting_of(card)) and self._can_see():
            self._glimpses[card.id] = Glimpse(sighting)
        return self._glimpses.get(card.id)

    def glance_at(self, cards: Iterable[Card]) -> None:
        """Looks at once at those that the looking in the background has not reached. It reports any trouble."""
        unseen = sightings.worth_a_look(card for card in cards if card.id not in self._tried)
        if unseen and store.is_present(PICTURES):
            self._tried.update(card.id for card in unseen)
            with suppress(BadInput, OSError):
                reader = eyes.picture_reader()
                self.problem = None  # The model may have been fetched since.
                for card in unseen:
                    with suppress(BadInput):
                        eyes.look_at(card, reader)

    def _can_see(self) -> bool:
        if not self.reader and not self.problem:
            try:
                self.reader = eyes.caption_reader()
            except BadInput as problem:
                self.problem = problem
        return self.reader is not None
