"""The chips, the pot and the dice."""

import math
from dataclasses import dataclass, replace
from typing import Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QRadialGradient

from gameshelf.engine.left_center_right.rules import Face, LcrRules
from gameshelf.games.left_center_right.presenters.status_text import picture
from gameshelf.views.kit.painting import draw_glow, draw_glyph, draw_shadow, grown, pen, rounded, square
from gameshelf.views.kit.pictures import art, draw_picture
from gameshelf.views.table.dice import CORNER, EDGE, Die
from gameshelf.views.table.look import Look
from gameshelf.views.theme import CREAM, GOLD, tint

_POT = QRectF(-300, -200, 600, 400)  # In the pixels of its picture.
_MOUTH = QRectF(-192, -164, 385, 107)
_HEAP = 36  # More chips than this would not show.
MOUTH_ABOVE_CENTRE = -_MOUTH.center().y() / _POT.height()  # As a share of the pot's height.


@dataclass(frozen=True)
class ChipLook(Look):
    margin = 8

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, self.width / 2, 5)
        draw_picture(painter, rect, art(picture("chip")))


@dataclass(frozen=True)
class Pot(Look):
    chips: int

    margin = 16

    @classmethod
    def holding(cls, chips: int, width: float) -> Self:
        return cls(width, width / 1.5, min(chips, _HEAP))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.scale(self.width / _POT.width(), self.width / _POT.width())
        draw_glow(painter, QRectF(-170, 130, 370, 60), 30, 36, "#140a04", 0.6)
        draw_picture(painter, _POT, art(picture("pot")))
        inside, above = QPainterPath(), QPainterPath()
        inside.addEllipse(_MOUTH)
        above.addRect(QRectF(QPointF(_MOUTH.left(), -240), QPointF(_MOUTH.right(), _MOUTH.center().y())))
        painter.setClipPath(inside.united(above))
        for index in reversed(range(self.chips)):  # The heap rises behind the chips that came first.
            across = (index * 0.618 + 0.5) % 1 * 2 - 1
            centre = QPointF(140 * across, -70 - 18 * across**2 - 17 * math.sqrt(index) * (1 - 0.45 * across**2))
            draw_picture(painter, square(centre, 84), art(picture("chip")))


@dataclass(frozen=True)
class DieSide(Look):
    face: Face

    margin = 0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_picture(painter, rounded(rect, CORNER), art(picture(self.face)))


@dataclass(frozen=True)
class TurnGlow(Look):
    """The glow behind the pawn whose turn it is."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        light = QRadialGradient(rect.center(), self.width / 2)
        for at, strength in ((0, 0.95), (0.55, 0.6), (1, 0)):
            light.setColorAt(at, tint("#ffe39a", strength))
        painter.fillRect(rect, QBrush(light))


@dataclass(frozen=True)
class SeatHighlight(Look):
    """Marks the seat of a player from whom a chip can be taken."""

    is_offered: bool = False
    is_picked: bool = False

    margin = 4

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.is_offered:
            style = Qt.PenStyle.SolidLine if self.is_picked else Qt.PenStyle.DotLine
            painter.fillPath(rounded(rect, 20), tint(GOLD, 0.5 if self.is_picked else 0.16))
            painter.strokePath(rounded(rect, 20), pen(GOLD, 4, style))


@dataclass(frozen=True)
class Tick(Look):
    margin = 10

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, self.width / 2, 7)
        painter.fillPath(rounded(rect, self.width / 2), QColor("#2e8b4a"))
        painter.strokePath(rounded(rect, self.width / 2), pen(CREAM, 4))
        draw_glyph(painter, grown(rect, -self.width * 0.16), "check")


def die(rules: LcrRules, face: Face, heading: float = 0, *, lit: bool = False) -> Die:
    sides = [DieSide(EDGE, EDGE, each) for each in rules.die]
    return replace(Die.showing(sides, rules.die.index(face), lit=lit), heading=heading)
