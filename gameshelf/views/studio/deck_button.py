"""The button that chooses a deck: a fan of its pictures, its name and its size."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from gameshelf.decks.deck import Deck
from gameshelf.views.kit.card_painting import corner_radius
from gameshelf.views.kit.painting import (
    LEFT,
    draw_glyph,
    draw_text,
    grown,
    pen,
    rounded,
    size_to_fit,
    smooth_painter,
    square,
)
from gameshelf.views.kit.translation import deck_name, tooltip, tr, tr_n
from gameshelf.views.studio.card_image_cache import CardImageCache
from gameshelf.views.theme import CREAM, GOLD, INK, LINE, MUTED, NIGHT, Size, Typeface, em, font, px, tint


def card_count(count: int) -> str:
    return tr_n("{count:,} card", "{count:,} cards", count).format(count=count)


def draw_tick(painter: QPainter, rect: QRectF, ticked: bool) -> None:
    disc = rounded(rect, rect.width() / 2)
    painter.fillPath(disc, QColor(GOLD) if ticked else tint(NIGHT, 0.6))
    painter.strokePath(disc, pen(NIGHT if ticked else CREAM, 1.5))
    if ticked:
        draw_glyph(painter, grown(rect, -rect.width() * 0.14), "check", INK)


class DeckButton(QPushButton):
    def __init__(self, deck: Deck, faces: CardImageCache, on_click: Callable[[], object]) -> None:
        super().__init__(autoDefault=True)
        self._faces = faces
        self.setCheckable(True)
        self.setObjectName(f"deck-{deck.id}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: on_click())
        faces.ready.connect(self.update)
        self.show_deck(deck)

    def show_deck(self, deck: Deck) -> None:
        self._deck = deck
        self._name, count = deck_name(deck), len(deck.cards)
        built_in = tr_n("{count:,} card · built in", "{count:,} cards · built in", count).format(count=count)
        self._detail = built_in if deck.built_in else card_count(count)
        self.setAccessibleName(tr("{first}, {second}").format(first=self._name, second=self._detail))
        self.setToolTip(tooltip(self._name))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(220), max(px(68), em(52)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = grown(QRectF(self.rect()), -1)
        outline = rounded(rect, px(12))
        with smooth_painter(self) as painter:
            wash = tint(GOLD, 0.14) if self.isChecked() else tint(CREAM, 0.12 if self.underMouse() else 0.05)
            painter.fillPath(outline, wash)
            if self.hasFocus():
                painter.strokePath(outline, pen("white", 2, Qt.PenStyle.DashLine))
            elif self.isChecked():
                painter.strokePath(outline, pen(GOLD, 2))
            self._draw_fan(painter, QPointF(px(43), rect.center().y()))
            if self.isChecked():
                draw_tick(painter, square(QPointF(px(68), rect.center().y() + px(18)), px(19)), True)
            name = QRectF(px(88), rect.center().y() - em(22), rect.width() - px(96), em(24))
            size = size_to_fit(name.width(), self._name, Typeface.BOLD, px(Size.BODY))
            metrics = QFontMetricsF(font(Typeface.BOLD, size))
            shown = metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, name.width())
            draw_text(painter, name, shown, Typeface.BOLD, size, align=LEFT, grows=False)
            draw_text(
                painter, name.translated(0, em(21)), self._detail, Typeface.TEXT, px(Size.SMALL), MUTED, align=LEFT
            )

    def _draw_fan(self, painter: QPainter, centre: QPointF) -> None:
        card = QRectF(-px(16), -px(24), 2 * px(16), 2 * px(24))
        for index, side in ((2, -1), (1, 1), (0, 0)):
            painter.save()
            painter.translate(centre + QPointF(side * px(13), abs(side) * px(2)))
            painter.rotate(side * 14)
            if index < len(self._deck.cards):
                self._faces.draw(painter, card, self._deck.cards[index])
            else:
                painter.fillPath(rounded(card, corner_radius(card)), QColor(NIGHT))
                painter.strokePath(rounded(card, corner_radius(card)), pen(LINE, 1.5))
            painter.restore()
