"""Colour is never alone: each of the six has a shape, on its badge and on its pawn."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF, QTransform

from gameshelf.views.kit.painting import downward, grown, pen, square
from gameshelf.views.kit.words import tr
from gameshelf.views.theme import COLOURS, NIGHT, tint


def colour_name(colour: str) -> str:
    return {
        "red": tr("red heart"),
        "yellow": tr("yellow star"),
        "green": tr("green clover"),
        "blue": tr("blue drop"),
        "purple": tr("purple moon"),
        "white": tr("white diamond"),
    }[colour]


def shape(colour: str, rect: QRectF) -> QPainterPath:
    placed = QTransform.fromTranslate(rect.center().x(), rect.center().y())
    return placed.scale(rect.width() / 100, rect.height() / 100).map(_outline(colour))


def draw_badge(painter: QPainter, rect: QRectF, colour: str) -> None:
    disc = QPainterPath()
    disc.addEllipse(rect)
    base = QColor(COLOURS[colour])
    painter.fillPath(disc, downward(rect, base.lighter(112), base.darker(112)))
    painter.fillPath(shape(colour, grown(rect, -rect.width() * 0.2)), tint(NIGHT, 0.85))


def draw_pawn(painter: QPainter, rect: QRectF, colour: str) -> None:
    """Stands on the foot of `rect`, which should be about two wide to three high."""
    width, foot, middle = rect.width(), rect.bottom() - rect.width() * 0.14, rect.center().x()
    base = QColor(COLOURS[colour])
    shadow = QPainterPath()
    shadow.addEllipse(QPointF(middle, foot + width * 0.03), width * 0.5, width * 0.13)
    painter.fillPath(shadow, tint("#05030f", 0.45))

    neck = rect.top() + width * 0.6
    body = QPainterPath(QPointF(middle - width * 0.1, neck))
    body.quadTo(middle - width * 0.12, foot - width * 0.25, middle - width * 0.4, foot - width * 0.04)
    body.cubicTo(
        middle - width * 0.4,
        foot + width * 0.14,
        middle + width * 0.4,
        foot + width * 0.14,
        middle + width * 0.4,
        foot - width * 0.04,
    )
    body.quadTo(middle + width * 0.12, foot - width * 0.25, middle + width * 0.1, neck)
    light = QLinearGradient(rect.topLeft(), rect.topRight())
    light.setColorAt(0.2, base.lighter(125))
    light.setColorAt(0.9, base.darker(135))
    for part in (body, shape(colour, square(QPointF(middle, rect.top() + width * 0.46), width * 0.9))):
        painter.fillPath(part, QBrush(light))
        painter.strokePath(part, pen(base.darker(260), width * 0.04))


def _outline(colour: str) -> QPainterPath:
    """Centred on the origin, about 100 across."""
    path = QPainterPath()
    match colour:
        case "red":
            path.moveTo(0, 47)
            path.cubicTo(-85, -12, -30, -68, 0, -24)
            path.cubicTo(30, -68, 85, -12, 0, 47)
        case "yellow":
            corners = [(math.pi * step / 5, 25 if step % 2 else 55) for step in range(10)]
            path.addPolygon(
                QPolygonF([QPointF(far * math.sin(turn), 3 - far * math.cos(turn)) for turn, far in corners])
            )
        case "green":
            path = _disc(0, -24, 25).united(_disc(-24, 11, 25)).united(_disc(24, 11, 25))
            stem = QPainterPath()
            stem.addPolygon(QPolygonF([QPointF(-3, -5), QPointF(3, -5), QPointF(11, 50), QPointF(-11, 50)]))
            path = path.united(stem)
        case "blue":
            path.moveTo(0, -53)
            path.cubicTo(12, -28, 38, -10, 38, 13)
            path.arcTo(-38, -25, 76, 76, 0, -180)
            path.cubicTo(-38, -10, -12, -28, 0, -53)
        case "purple":
            path = _disc(0, 0, 48).subtracted(_disc(25, -15, 38))
        case _:
            path.addPolygon(QPolygonF([QPointF(0, -53), QPointF(42, 0), QPointF(0, 53), QPointF(-42, 0)]))
    path.closeSubpath()
    return path


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path
