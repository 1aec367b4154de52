"""Draws players' pawns and characters' emblems, so that nobody is told apart by colour alone."""

import math
from typing import Literal, TypeAlias

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from gameshelf.bots.characters import character_of
from gameshelf.storage.plans import Player
from gameshelf.views.kit.painting import grown, pen, rounded, vertical_gradient
from gameshelf.views.kit.pictures import Picture, art, draw_picture
from gameshelf.views.kit.translation import tr
from gameshelf.views.theme import COLOURS, CREAM, NIGHT, tint

PawnOwner: TypeAlias = Player | str  # A bare colour stands for its animal, where there is no player.


def colour_of_pawn(owner: PawnOwner) -> str:
    return owner if isinstance(owner, str) else owner.colour


def picture_of(owner: PawnOwner, folder: Literal["badges", "pawns"]) -> Picture:
    """A bot has only its painted face, and never an animal."""
    character = None if isinstance(owner, str) else character_of(owner)
    return art(character.face if character else f"{folder}/{colour_of_pawn(owner)}")


def draw_badge(painter: QPainter, rect: QRectF, owner: PawnOwner) -> None:
    """A person's animal on a disc, or a bot's face in a ring of its colour."""
    if _is_bot(owner):
        painter.fillPath(rounded(rect, rect.width() / 2), QColor(COLOURS[colour_of_pawn(owner)]))
        rect = grown(rect, -rect.width() * 0.05)
    draw_picture(painter, rect, picture_of(owner, "badges"))


def draw_pawn(painter: QPainter, rect: QRectF, owner: PawnOwner) -> None:
    """Standing on the foot of `rect` and as large as fits. It is two wide to three high."""
    width = min(rect.width(), rect.height() / 1.5)
    box = QRectF(rect.center().x() - width / 2, rect.bottom() - width * 1.5, width, width * 1.5)
    if _is_bot(owner):
        _draw_tin_body(painter, box, QColor(COLOURS[colour_of_pawn(owner)]))
        draw_badge(
            painter, QRectF(box.left() + width * 0.06, box.top() + width * 0.05, width * 0.88, width * 0.88), owner
        )
    else:
        draw_picture(painter, box, picture_of(owner, "pawns"))


def _is_bot(owner: PawnOwner) -> bool:
    return not isinstance(owner, str) and not owner.is_person


def _draw_tin_body(painter: QPainter, box: QRectF, colour: QColor) -> None:
    """On a stand like the animals'. It is drawn 100 wide and 150 high."""
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / 100, box.height() / 150)
    stand, body, tin = QPainterPath(), QRectF(28, 84, 44, 42), QColor("#b9c2cc")
    stand.addRoundedRect(QRectF(12, 122, 76, 25), 38, 9)
    painter.strokePath(stand, pen(CREAM, 2.5))
    painter.fillPath(stand, colour.darker(135))
    top = QPainterPath()
    top.addEllipse(QRectF(12, 122, 76, 18))
    painter.fillPath(top, colour)
    for limb in (QRectF(18, 94, 9, 24), QRectF(73, 94, 9, 24), QRectF(35, 120, 12, 14), QRectF(53, 120, 12, 14)):
        painter.fillPath(rounded(limb, 4), vertical_gradient(limb, tin.lighter(112), tin.darker(125)))
    painter.fillPath(rounded(body, 9), vertical_gradient(body, colour.lighter(118), colour.darker(118)))
    for x in (39, 50, 61):
        painter.fillPath(_disc(x, 109, 3.2), QColor(CREAM))
    painter.restore()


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
