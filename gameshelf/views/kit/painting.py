"""QPainter helpers that many drawings share. All are safe on a worker thread, when painting on a QImage."""

import re
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QLinearGradient, QPaintDevice, QPainter, QPainterPath, QPen

from gameshelf.paths import resource
from gameshelf.views.theme import CREAM, Typeface, font, tint, tuning

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
_BREAKING_SPACES = re.compile(r"[^\S\N{NO-BREAK SPACE}]+")


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(Qt.PenStyle.NoPen)
    return painter


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def pen(colour: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QBrush(QColor(colour)), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def vertical_gradient(rect: QRectF, *colours: str | QColor) -> QBrush:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    return QBrush(gradient)


def draw_glow(painter: QPainter, rect: QRectF, radius: float, reach: float, colour: str, strength: float) -> None:
    """A soft edge from a few faint layers: baked into a pixmap once, it costs nothing a frame."""
    layers = 7
    for layer in range(1, layers + 1):
        spread = reach * layer / layers
        painter.fillPath(
            rounded(grown(rect, spread), radius + spread), tint(colour, strength * (1.2 - layer / layers) / 3)
        )


def draw_shadow(painter: QPainter, rect: QRectF, radius: float, depth: float = 10) -> None:
    draw_glow(painter, grown(rect, -depth / 4).translated(0, depth * 0.4), radius, depth, "#05030f", 0.6)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    face: Typeface,
    size: float,
    colour: str | QColor = CREAM,
    *,
    align: Qt.AlignmentFlag = CENTRE,
    wrap: bool = False,
) -> None:
    """At the user's text size if it fits, else smaller, and at worst cut short with an ellipsis."""
    text = _BREAKING_SPACES.sub(" ", text[:1000]).strip()
    flags = align.value | (Qt.TextFlag.TextWordWrap.value if wrap else 0)
    pixels, smallest = size * tuning.text, size * 0.68
    while True:
        chosen = font(face, pixels)
        metrics = QFontMetricsF(chosen)
        needed = metrics.boundingRect(rect, flags, text)
        if needed.width() <= rect.width() + 0.5 and needed.height() <= rect.height() + pixels * 0.3:
            break
        if pixels <= smallest:
            lines = 1
            if not wrap:  # A line that must be cut anyway may as well be legible.
                chosen = font(face, max(smallest, min(smallest * tuning.text, rect.height())))
                metrics = QFontMetricsF(chosen)
            elif needed.width() <= rect.width():
                lines = max(1, int(rect.height() / metrics.height()))
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width() * (1 + 0.85 * (lines - 1)))
            break
        pixels = max(smallest, pixels * 0.94)
    painter.save()
    painter.setFont(chosen)
    painter.setPen(QColor(colour))
    painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
    painter.drawText(rect, flags | Qt.TextFlag.TextDontClip.value, text)
    painter.restore()


def text_width(text: str, face: Typeface, size: float) -> float:
    return QFontMetricsF(font(face, size * tuning.text)).horizontalAdvance(text[:1000]) + 2


def draw_glyph(painter: QPainter, rect: QRectF, name: str, colour: str = CREAM) -> None:
    """One of `resources/icons`, in any colour."""
    from PySide6.QtSvg import QSvgRenderer

    QSvgRenderer(re.sub("#[0-9a-f]{6}", colour, _glyph_source(name)).encode()).render(painter, rect)


@cache
def _glyph_source(name: str) -> str:
    return resource("icons", f"{name}.svg").read_text(encoding="utf-8")
