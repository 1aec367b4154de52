"""The confidential envelope, sealed or opening."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from gameshelf.views.kit.painting import draw_shadow, pen, rounded, vertical_gradient
from gameshelf.views.kit.pictures import art, draw_picture, scaled
from gameshelf.views.table.look import Look
from gameshelf.views.theme import tint

# In the pixels of the envelope's picture.
_WHOLE = QRectF(0, 0, 720, 480)
_FLAP = ((4, 4), (716, 4), (700, 52), (402, 284), (360, 302), (318, 284), (20, 52))
_SEAL = QPointF(360, 282)
_FOLDS = (
    (((4, 10), (350, 244), (4, 474)), "#ecd6a6"),
    (((716, 10), (370, 244), (716, 474)), "#e3c996"),
    (((6, 476), (320, 228), (360, 214), (400, 228), (714, 476)), "#efdcb0"),
)
_CREASE = "#a5824c"


@dataclass(frozen=True)
class Envelope(Look):
    opening: float = 0  # From sealed, 0, to 1.

    margin = 104  # The open flap stands above it.

    @property
    def is_fleeting(self) -> bool:
        return 0 < self.opening < 1

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, 6, 11)
        painter.translate(rect.topLeft())
        painter.scale(self.width / _WHOLE.width(), self.height / _WHOLE.height())
        if not self.opening:
            draw_picture(painter, _WHOLE, art("envelope"))
            return
        painter.fillPath(rounded(_WHOLE, 16), vertical_gradient(_WHOLE, "#b8955a", "#6f5228"))
        for corners, tone in _FOLDS:
            _draw_fold(painter, _path(corners), tone)
        reach = math.cos(math.pi * self.opening)
        if reach > 0:
            sealed = _path(_FLAP)
            seal = QPainterPath()
            seal.addEllipse(_SEAL, 82, 82)
            painter.scale(1, max(reach, 0.1))
            painter.setClipPath(sealed.united(seal))
            painter.drawImage(_WHOLE, scaled(art("envelope"), _WHOLE.size().toSize() / 2))
        else:
            painter.translate(0, 8)
            painter.scale(1, min(reach, -0.02))
            _draw_fold(painter, _path(_FLAP), "#dcc08a")


def _draw_fold(painter: QPainter, fold: QPainterPath, tone: str) -> None:
    painter.fillPath(fold, vertical_gradient(_WHOLE, "#f6e7c2", tone))
    painter.strokePath(fold, pen(tint(_CREASE, 0.7), 3))


def _path(corners: tuple[tuple[int, int], ...]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    path.closeSubpath()
    return path
