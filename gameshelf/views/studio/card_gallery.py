"""Every card of a deck, large, one after another."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
    QShortcut,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from gameshelf.decks.deck import CARD_ASPECT, Card, Deck
from gameshelf.i18n import isolated
from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.kit.painting import smooth_painter
from gameshelf.views.kit.translation import announce, deck_name, tr, translated_card
from gameshelf.views.kit.widgets import STRETCH, ElidedLabel, Wide, button, column, label, row, scrolling
from gameshelf.views.studio.card_image_cache import CardImageCache
from gameshelf.views.studio.editor_dialog import step_buttons
from gameshelf.views.theme import NIGHT, RAISED, Space

_STEPS = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_PageUp: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageDown: 1,
    Qt.Key.Key_Space: 1,
}
_WHEEL_NOTCH = 120


class CardGallery(Overlay):
    def __init__(self, parent: QWidget, deck: Deck, place: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Gallery"))
        self.place = place
        self._deck = deck
        self._wheeled = 0
        self._large_card = _LargeCard()
        self._position = label("", "muted", centred=True)
        self._title = label("", "title", wrap=True)
        self._title.setObjectName("gallery-title")
        self._description = label("", "lead", wrap=True)
        self._description.setObjectName("gallery-description")
        close = button(tr("Close"), self.dismiss, "icon", glyph="close", name="close")
        previous, following = step_buttons(self._step)
        for key, step in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):  # A button would keep these to itself.
            QShortcut(QKeySequence(key), self, partial(self._step, step))
        words = scrolling(column(STRETCH, self._title, self._description, STRETCH, gap=16))
        side = column(
            row(ElidedLabel(deck_name(deck), "heading"), close),
            Wide(words),
            row(previous, Wide(self._position), following),
        )
        self.setLayout(row(Wide(self._large_card), Wide(row(side, 40)), gap=10, margin=Space.WIDE))
        self._step(0)
        self.present()
        self.setFocus()

    def _step(self, by: int) -> None:
        cards = self._deck.cards
        self.place = (self.place + by) % len(cards)
        card = translated_card(cards[self.place])
        self._large_card.show_card(card, cards[(self.place + (by or 1)) % len(cards)])
        self._position.setText(tr("{number:,} of {count:,}").format(number=self.place + 1, count=len(cards)))
        self._title.setText(isolated(card.title) or tr("Card {number}").format(number=self.place + 1))
        self._description.setText(card.description or tr("This card has no description yet."))
        announce(
            self, tr("{title}. {description}").format(title=self._title.text(), description=self._description.text())
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        glow = QRadialGradient(QRectF(self._large_card.geometry()).center(), self.width() * 0.7)
        glow.setStops([(0, QColor(RAISED)), (1, QColor(NIGHT))])
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), glow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = _STEPS | {Qt.Key.Key_Home: -self.place, Qt.Key.Key_End: -self.place - 1}
        if (step := steps.get(Qt.Key(event.key()))) is None:
            super().keyPressEvent(event)
        else:
            self._step(step)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheeled -= event.angleDelta().y()  # A touchpad sends a notch in many small parts.
        if notches := int(self._wheeled / _WHEEL_NOTCH):
            self._wheeled = 0
            self._step(notches)


class _LargeCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._cards: tuple[Card, ...] = ()
        self._shown = QPixmap()  # Stays until the next is ready, so that nothing flickers.
        self._faces = CardImageCache(self, megabytes=100)  # Two cards, even on an 8K screen.
        self._faces.ready.connect(self.update)

    def show_card(self, card: Card, likely_next: Card) -> None:
        self._cards = card, likely_next
        self.setAccessibleName(card.description or card.title)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height(), int(self.width() / CARD_ASPECT))
        size = QSize(round(height * CARD_ASPECT), height)
        self._faces.cancel_pending()
        face, _ = (self._faces.face(card, size * self.devicePixelRatio()) for card in self._cards)
        self._shown = face or self._shown
        rect = QRectF((self.width() - size.width()) // 2, (self.height() - height) // 2, size.width(), height)
        with smooth_painter(self) as painter:
            painter.drawPixmap(rect, self._shown, QRectF(self._shown.rect()))
