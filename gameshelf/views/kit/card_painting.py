"""A picture as a playing card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gameshelf.views.kit.painting import draw_glyph, grown, rounded, square, vertical_gradient
from gameshelf.views.kit.pictures import Picture, draw_picture
from gameshelf.views.theme import CREAM, LINE, MUTED, RAISED


def corner_radius(rect: QRectF) -> float:
    return min(rect.width(), rect.height()) * 0.055


def draw_card(painter: QPainter, rect: QRectF, picture: Picture | None) -> None:
    """A card whose picture is missing shows a plain stand-in."""
    radius, border = corner_radius(rect), max(1.5, min(rect.width(), rect.height()) * 0.016)
    painter.fillPath(rounded(rect, radius), QColor(CREAM))
    inside = rounded(grown(rect, -border), radius - border * 0.7)
    if picture is None or not draw_picture(painter, inside, picture):
        painter.fillPath(inside, vertical_gradient(rect, LINE, RAISED))
        draw_glyph(painter, square(rect.center(), rect.width() * 0.4), "cards", MUTED)
