"""The picture embeddings of the cards at one table. Without the picture model there are none, and bots go by words."""

from collections.abc import Iterable
from contextlib import suppress

from gameshelf.bots.vision import embedding_store, picture_model
from gameshelf.bots.vision.picture_embedding import PictureEmbedding
from gameshelf.decks.deck import Card
from gameshelf.errors import BadInput
from gameshelf.models import store
from gameshelf.models.manifest import PICTURES
from gameshelf.models.picture_embedders import CaptionEmbedder


class PictureIndex:
    def __init__(self) -> None:
        self.caption_embedder: CaptionEmbedder | None = None  # Loaded with the first embedding.
        self.problem: BadInput | None = None  # Why it could not be loaded.
        self._embeddings: dict[str, PictureEmbedding] = {}
        self._tried: set[str] = set()  # So that a damaged picture does not load the model at every move.

    def embedding(self, card: Card) -> PictureEmbedding | None:
        """Indexing may still be running, so a card that has none now may have one later."""
        if card.id not in self._embeddings and (stored := embedding_store.load_embedding(card)) and self._can_see():
            self._embeddings[card.id] = PictureEmbedding(stored)
        return self._embeddings.get(card.id)

    def index_now(self, cards: Iterable[Card]) -> None:
        """Embeds the cards that background indexing has not reached yet. Errors are left for that to report."""
        unseen = embedding_store.cards_to_index(card for card in cards if card.id not in self._tried)
        if unseen and store.is_present(PICTURES):
            self._tried.update(card.id for card in unseen)
            with suppress(BadInput, OSError):
                embedder = picture_model.picture_embedder()
                self.problem = None  # The model may have been fetched since.
                for card in unseen:
                    with suppress(BadInput):
                        picture_model.embed_card(card, embedder)

    def _can_see(self) -> bool:
        if not self.caption_embedder and not self.problem:
            try:
                self.caption_embedder = picture_model.caption_embedder()
            except BadInput as problem:
                self.problem = problem
        return self.caption_embedder is not None
