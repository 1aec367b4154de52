"""A portrait with its character's emblem, or a card back, as the studio shows them."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from gameshelf.views.kit.painting import grown, square
from gameshelf.views.kit.pawns_and_emblems import draw_emblem
from gameshelf.views.studio.editor_dialog import centred_in
from gameshelf.views.theme import px


def draw_skin(
    painter: QPainter, room: QRectF, aspect: float, colour: str, paint: Callable[[QPainter, QRectF], object]
) -> QRectF:
    """Returns where the picture went."""
    rect = centred_in(grown(room, -px(4)), QSizeF(aspect, 1))
    paint(painter, rect)
    if colour:
        side = max(px(30), rect.width() * 0.18)
        draw_emblem(painter, square(rect.bottomRight() + QPointF(1, 1) * (px(4) - side / 2), side), colour)
    return rect
