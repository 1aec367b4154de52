"""The crown that marks a win."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from gameshelf.views.kit.painting import pen, vertical_gradient
from gameshelf.views.theme import DEEP_GOLD, GOLD

_PEAKS = ((0.1, 0.3), (0.5, 0.14), (0.9, 0.3))
_OUTLINE = ((0.18, 0.92), _PEAKS[0], (0.33, 0.56), _PEAKS[1], (0.67, 0.56), _PEAKS[2], (0.82, 0.92))


def draw_crown(painter: QPainter, rect: QRectF) -> None:
    """It looks best four wide to three high."""

    def at(across: float, down: float) -> QPointF:
        return rect.topLeft() + QPointF(across * rect.width(), down * rect.height())

    crown, jewel = QPainterPath(), rect.width() * 0.07
    crown.addPolygon(QPolygonF([at(*corner) for corner in _OUTLINE]))
    crown.closeSubpath()
    for peak in _PEAKS:
        ball = QPainterPath()
        ball.addEllipse(at(*peak), jewel, jewel)
        crown = crown.united(ball)
    painter.strokePath(crown, pen("#6b4210", rect.width() * 0.05))
    painter.fillPath(crown, vertical_gradient(rect, "#fff0b0", GOLD, DEEP_GOLD))
