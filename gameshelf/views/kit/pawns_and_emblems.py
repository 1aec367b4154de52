"""Draws players' animals and characters' emblems, so that nobody is told apart by colour alone."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from gameshelf.paths import resource
from gameshelf.views.kit.painting import grown, vertical_gradient
from gameshelf.views.kit.pictures import Picture, draw_picture
from gameshelf.views.kit.translation import tr
from gameshelf.views.theme import COLOURS, NIGHT, tint


def draw_badge(painter: QPainter, rect: QRectF, colour: str) -> None:
    """A player's animal, as a face on a disc."""
    draw_picture(painter, rect, Picture(resource("art", "badges", f"{colour}.webp")))


def draw_pawn(painter: QPainter, rect: QRectF, colour: str) -> None:
    """A player's animal, standing on the foot of `rect` and as large as fits. It is two wide to three high."""
    width = min(rect.width(), rect.height() / 1.5)
    box = QRectF(rect.center().x() - width / 2, rect.bottom() - width * 1.5, width, width * 1.5)
    draw_picture(painter, box, Picture(resource("art", "pawns", f"{colour}.webp")))


def emblem_name(colour: str) -> str:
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


def draw_emblem(painter: QPainter, rect: QRectF, colour: str) -> None:
    """A character's shape on a disc. Never for a player."""
    disc = QPainterPath()
    disc.addEllipse(rect)
    base = QColor(COLOURS[colour])
    painter.fillPath(disc, vertical_gradient(rect, base.lighter(112), base.darker(112)))
    painter.fillPath(shape(colour, grown(rect, -rect.width() * 0.2)), tint(NIGHT, 0.85))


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
