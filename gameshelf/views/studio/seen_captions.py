"""What the bots saw in each card, in a few words, for cards that have none of their own."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from gameshelf.bots.vision.embedding_store import load_embedding
from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import Card
from gameshelf.storage.plans import known_language
from gameshelf.views.theme import tuning


class SeenCaptions(QObject):
    """Reads on a worker, and only for the cards that are asked about."""

    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._captions: dict[str, str] = {}
        self._asked: set[str] = set()
        self._worker = worker = Worker()
        self.destroyed.connect(lambda: worker.close())

    def caption(self, card: Card) -> str:
        """Empty until it has been read, and if the bots saw nothing plainly."""
        if card.has_words:
            return ""
        if card.id not in self._asked:
            self._asked.add(card.id)
            self._worker.run(partial(_read, card, known_language(tuning.language.code)), partial(self._keep, card.id))
        return self._captions.get(card.id, "")

    def refresh(self, card_id: str) -> None:
        self._asked.discard(card_id)
        self.ready.emit()

    def refresh_all(self) -> None:
        """The old captions show until the new ones come."""
        self._asked.clear()

    def _keep(self, card_id: str, caption: str) -> None:
        if caption != self._captions.get(card_id, ""):
            self._captions[card_id] = caption
            self.ready.emit()


def _read(card: Card, language: str) -> str:
    if not (stored := load_embedding(card)):
        return ""
    from gameshelf.bots.vision.picture_embedding import PictureEmbedding  # Brings NumPy, so not on the window's thread.

    return next(iter(PictureEmbedding(stored).subjects(language)), "")
