"""What the bots saw in each card, in a few words. It reads what they have stored, and loads no model."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from gameshelf.bots.vision.embedding_store import load_embedding
from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import Card
from gameshelf.i18n import Language
from gameshelf.storage.plans import known_language


class SeenCaptions(QObject):
    """Reads on a worker, and only for the cards that are asked about."""

    ready = Signal()  # Some captions have changed. It comes once for all that were asked for together.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._captions: dict[tuple[str, str], str] = {}  # By card and language.
        self._asked: dict[tuple[str, str], Card] = {}
        self._unread, self._has_news = 0, False
        self._worker = worker = Worker()
        self.destroyed.connect(lambda: worker.close())

    def close(self) -> None:
        self._worker.close()

    def caption(self, card: Card, language: Language) -> str:
        """Empty until it has been read, and if the bots saw nothing plainly."""
        key = card.id, known_language(language.code)
        if key not in self._asked:
            self._asked[key] = card
            self._fetch(key)
        return self._captions.get(key, "")

    def guess(self, card: Card, language: Language) -> str:
        """For a screen reader, which is better served by a title or a description."""
        return "" if card.title or card.description else self.caption(card, language)

    def refresh(self, card_id: str) -> None:
        for key in self._asked:
            if key[0] == card_id:
                self._fetch(key)

    def refresh_all(self) -> None:
        """The old captions show until the new ones come."""
        self._asked.clear()

    def _fetch(self, key: tuple[str, str]) -> None:
        self._unread += 1
        self._worker.run(partial(_read, self._asked[key], key[1]), partial(self._keep, key))

    def _keep(self, key: tuple[str, str], caption: str) -> None:
        self._has_news |= caption != self._captions.get(key, "")
        self._captions[key] = caption
        self._unread -= 1
        if self._has_news and not self._unread:
            self._has_news = False
            self.ready.emit()


def _read(card: Card, language: str) -> str:
    if not (stored := load_embedding(card)):
        return ""
    from gameshelf.bots.vision.picture_embedding import PictureEmbedding  # Brings NumPy, so not on the window's thread.

    return next(iter(PictureEmbedding(stored).subjects(language)), "")
