"""A game's box, standing on the shelf."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QPainter, QPainterPath, QPaintEvent, QPixmap, QPolygonF
from PySide6.QtWidgets import QPushButton

from gameshelf.i18n import series
from gameshelf.presenters.entry import GameEntry
from gameshelf.views.kit.animation import Animator, Tween, between
from gameshelf.views.kit.painting import (
    draw_glow,
    draw_text,
    grown,
    pen,
    rounded,
    smooth_painter,
    text_width,
    vertical_gradient,
)
from gameshelf.views.kit.pictures import art, draw_picture
from gameshelf.views.kit.translation import joined, tr, translated
from gameshelf.views.theme import CREAM, GOLD, NIGHT, Speed, Typeface, tint

# A box is drawn in these units, and scaled.
_FRONT = QRectF(14, 44, 360, 440)
_DEPTH = QPointF(34, -14)
WIDTH, HEIGHT = 424, 486


class BoxButton(QPushButton):
    hovered = Signal()

    def __init__(self, entry: GameEntry) -> None:
        super().__init__(autoDefault=True)
        self._game, box = entry.id, entry.box
        self._title, self._tagline = translated(box.title), translated(box.tagline)
        self._facts = [translated(fact) for fact in (box.players, box.age, box.length)]
        self._lift = 0.0
        self._pixmap = QPixmap()
        self._animator = Animator(self)
        self.setObjectName(f"box-{entry.id}")
        self.setAccessibleName(tr("Play {title}").format(title=self._title))
        self.setAccessibleDescription(joined(box.tagline, series([box.players, box.age, box.length])))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._rise(1)
        self.hovered.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self._rise(0)

    def _rise(self, to: float) -> None:
        start = self._lift

        def step(progress: float) -> None:
            self._lift = between(start, to, progress)
            self.update()

        self._animator.play([Tween(Speed.HOVER, step)])

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, density = self.height() / HEIGHT, self.devicePixelRatio()
        if self._pixmap.size() != self.size() * density:
            self._pixmap = QPixmap(self.size() * density)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with smooth_painter(self._pixmap) as painter:
                painter.scale(scale * density, scale * density)
                self._paint_box(painter)
            self._pixmap.setDevicePixelRatio(density)
        with smooth_painter(self) as painter:
            painter.translate(0, round(-14 * scale * self._lift))
            painter.drawPixmap(0, 0, self._pixmap)
            painter.scale(scale, scale)
            if self.hasFocus() or self._lift:
                outline = pen(CREAM, 4, Qt.PenStyle.DashLine) if self.hasFocus() else pen(tint(GOLD, self._lift), 3)
                painter.strokePath(rounded(_FRONT, 4), outline)

    def _paint_box(self, painter: QPainter) -> None:
        cover = art(f"boxes/{self._game}")
        draw_glow(painter, _FRONT.translated(22, -4), 6, 20, "#05030f", 0.35)
        for start, end, shades in (
            (_FRONT.topRight(), _FRONT.bottomRight(), ("#1c1a38", "#0d0c1e")),
            (_FRONT.topLeft(), _FRONT.topRight(), ("#6a6496", "#46426e")),
        ):
            side = QPainterPath()
            side.addPolygon(QPolygonF([start, start + _DEPTH, end + _DEPTH, end]))
            painter.fillPath(side, vertical_gradient(side.boundingRect(), *shades))
        painter.setPen(pen(tint(GOLD, 0.35), 1.5))
        painter.drawLine(_FRONT.topRight() + _DEPTH * 0.7, _FRONT.bottomRight() + _DEPTH * 0.7)  # The lid's edge.

        draw_picture(painter, rounded(_FRONT, 3), cover)
        facts = QRectF(_FRONT.left(), _FRONT.bottom() - 70, _FRONT.width(), 70)
        painter.fillRect(facts, vertical_gradient(facts, tint(NIGHT, 0), tint(NIGHT, 0.85), tint(NIGHT, 0.95)))
        painter.strokePath(rounded(grown(_FRONT, -8), 3), pen(tint(GOLD, 0.7), 1.5))
        painter.strokePath(rounded(_FRONT, 3), pen(tint(CREAM, 0.25), 1))

        title = QRectF(_FRONT.left() + 20, _FRONT.top() + 14, _FRONT.width() - 40, 66)
        size = 58 * min(1, title.width() / text_width(self._title, Typeface.DISPLAY, 58, grows=False))
        draw_text(painter, title.translated(0, 3), self._title, Typeface.DISPLAY, size, tint(NIGHT, 0.8))
        draw_text(painter, title, self._title, Typeface.DISPLAY, size, CREAM)
        draw_text(
            painter, QRectF(title.left(), title.bottom(), title.width(), 22), self._tagline, Typeface.QUOTE, 17, GOLD
        )
        line = "  ·  ".join(self._facts)
        draw_text(painter, facts.adjusted(16, 30, -16, -12), line, Typeface.BOLD, 18)
