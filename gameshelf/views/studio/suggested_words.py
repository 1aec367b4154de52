"""What the bots saw in a card, as words to keep or to strike out."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gameshelf.bots.vision import embedding_store
from gameshelf.bots.vision.phrase_bank import Phrase
from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.controllers.picture_indexer import PictureIndexer
from gameshelf.decks.deck import Card
from gameshelf.storage.plans import known_language
from gameshelf.views.kit.translation import tooltip, tr
from gameshelf.views.kit.widgets import STRETCH, Wide, button, column, discard, icon, label, row, scrolling
from gameshelf.views.theme import px, tuning

_GAP = 5


class SuggestedWords(QWidget):
    """Hidden for a card that was not looked at. It changes nothing of a card itself."""

    kept = Signal(str)

    def __init__(self, studio: DeckStudio, indexer: PictureIndexer, is_kept: Callable[[str], bool]) -> None:
        super().__init__()
        self._studio, self._is_kept = studio, is_kept
        self._language = known_language(tuning.language.code)
        self._card: Card | None = None
        self._stored: dict[str, bool] = {}  # Whether each phrase is struck out on disk,
        self._wanted: dict[str, bool] = {}  # and on screen.
        self._chips: list[_WordChip] = []
        self._lines = _ChipFlow()
        area = scrolling(column(self._lines, STRETCH))
        area.setFixedHeight(px(90))
        advice = label(tr("Keep a word, or strike it out."), "muted", wrap=True)
        self.setLayout(column(row(label(tr("What the bots saw"), "strong"), Wide(advice)), area, gap=3))
        self.hide()
        indexer.indexed.connect(self._read_again)

    def show_card(self, card: Card) -> None:
        """Forgets any striking that has not been stored."""
        self._card, self._stored, self._wanted, self._chips = card, {}, {}, []
        self._lines.hold([])  # The field stays until the answer, so that the form does not jump.
        self._read_again(card.id)

    def changes(self) -> dict[str, bool]:
        """The phrases, in English, that were struck out (True) or brought back (False) since they were stored."""
        self._wanted |= {chip.phrase.english: chip.is_struck for chip in self._chips}
        return {phrase: is_struck for phrase, is_struck in self._wanted.items() if is_struck != self._stored[phrase]}

    def mark_stored(self, changes: Mapping[str, bool]) -> None:
        self._stored.update(changes)

    def mark_kept(self) -> None:
        for chip in self._chips:
            chip.show_state(self._is_kept(chip.text))

    def _read_again(self, card_id: str) -> None:
        if (card := self._card) and card.id == card_id:
            self._studio.run(partial(_read, card, self._language), partial(self._show_words, card))

    def _show_words(self, card: Card, seen: tuple[list[Phrase], frozenset[str]]) -> None:
        if not isValid(self) or card is not self._card:
            return
        (phrases, struck), changes = seen, self.changes()
        self._stored |= {each.english: each.english in struck for each in phrases}
        self._wanted = self._stored | changes
        self._chips = [
            _WordChip(each, each.words[self._language], self._wanted[each.english], self.kept.emit) for each in phrases
        ]
        self.mark_kept()
        self.setVisible(bool(phrases))
        self._lines.hold(self._chips)


class _WordChip(QWidget):
    def __init__(self, phrase: Phrase, text: str, is_struck: bool, keep: Callable[[str], object]) -> None:
        super().__init__()
        self.phrase, self.text, self.is_struck = phrase, text, is_struck
        self._is_kept = False
        self._keep = button(text, partial(keep, text), "chip", glyph="plus", name=f"keep-{phrase.english}")
        self._keep.setAccessibleName(tr("Keep “{words}”").format(words=text))
        self._strike = button("", self._toggle, "chip", name=f"strike-{phrase.english}")
        self.setLayout(row(self._keep, self._strike, gap=1))

    def show_state(self, is_kept: bool) -> None:
        self._is_kept = is_kept
        self._keep.setEnabled(not is_kept and not self.is_struck)
        self._keep.setIcon(icon("check" if is_kept else "plus"))
        font = self._keep.font()
        font.setStrikeOut(self.is_struck and not is_kept)
        self._keep.setFont(font)
        action = (tr("Bring back “{words}”") if self.is_struck else tr("Strike out “{words}”")).format(words=self.text)
        self._strike.setEnabled(not is_kept)
        self._strike.setIcon(icon("take-back" if self.is_struck else "close"))
        self._strike.setAccessibleName(action)
        self._strike.setToolTip(tooltip(action))

    def _toggle(self) -> None:
        self.is_struck = not self.is_struck
        self.show_state(self._is_kept)


class _ChipFlow(QWidget):
    """Sets its chips like words in a paragraph."""

    def __init__(self) -> None:
        super().__init__()
        self._chips: list[_WordChip] = []

    def hold(self, chips: list[_WordChip]) -> None:
        for chip in self._chips:
            discard(chip)
        self._chips = chips
        for chip in chips:
            chip.setParent(self)
            chip.show()
        self._set_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_out()

    def _set_out(self) -> None:
        left = top = bottom = 0
        for chip in self._chips:
            size = chip.sizeHint()
            if left and left + size.width() > self.width():
                left, top = 0, bottom + px(_GAP)
            chip.setGeometry(left, top, min(size.width(), self.width()), size.height())
            left, bottom = left + size.width() + px(_GAP), top + size.height()
        self.setFixedHeight(bottom)


def _read(card: Card, language: str) -> tuple[list[Phrase], frozenset[str]]:
    if not (stored := embedding_store.load_embedding(card)):
        return [], frozenset()
    from gameshelf.bots.vision.picture_embedding import PictureEmbedding  # Brings NumPy, so not on the window's thread.

    return PictureEmbedding(stored).suggestions(language), stored.struck
