"""QPainter helpers that many drawings share. All are safe on a worker thread, when painting on a QImage."""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
)

from gameshelf.paths import resource
from gameshelf.views.theme import CREAM, Typeface, font, tint, tuning

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
_SMALLEST = 0.68  # Of its usual size: text that would have to shrink further is cut instead.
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
    grows: bool = True,
) -> None:
    """At the user's text size if it fits, else smaller, and at worst cut short with an ellipsis.

    In the same rectangle, a larger setting never gives smaller letters. Unless it `grows`, it ignores the setting.
    """
    chosen, text = fitted_text(rect, text, face, size, wrap=wrap, grows=grows)
    painter.save()
    painter.setFont(chosen)
    painter.setPen(QColor(colour))
    painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
    painter.drawText(rect, align.value | _text_flags(wrap), text)
    painter.restore()


def fitted_text(
    rect: QRectF, text: str, face: Typeface, size: float, *, wrap: bool, grows: bool = True
) -> tuple[QFont, str]:
    """The font that `draw_text` chooses, and as much of the text as then fits."""
    text, growth = _BREAKING_SPACES.sub(" ", text[:1000]).strip(), tuning.text if grows else 1

    def needed(pixels: float) -> QRectF:
        return QFontMetricsF(font(face, pixels)).boundingRect(rect, _text_flags(wrap), text)

    def fits(pixels: int) -> bool:
        room = needed(pixels)
        return room.width() <= rect.width() + 0.5 and room.height() <= rect.height() + pixels * 0.3

    smallest = size * _SMALLEST
    if pixels := largest_size(smallest, size * growth, fits):
        return font(face, pixels), text
    # A line that must be cut anyway may as well be legible.
    chosen = font(face, smallest if wrap else max(smallest, min(smallest * growth, rect.height())))
    metrics, wraps = QFontMetricsF(chosen), wrap and needed(smallest).width() <= rect.width()
    lines = max(1, int(rect.height() / metrics.height())) if wraps else 1
    return chosen, metrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width() * (1 + 0.85 * (lines - 1)))


def largest_size(least: float, most: float, fits: Callable[[int], bool]) -> int | None:
    """The largest size of font that fits, in whole pixels. None if even the least does not."""
    sizes = range(max(1, round(most)), max(1, round(least)) - 1, -1)
    at = 0 if fits(sizes[0]) else bisect_left(sizes, True, 1, key=fits)
    return sizes[at] if at < len(sizes) else None


def size_to_fit(width: float, text: str, face: Typeface, size: float) -> int:
    """The user's text size, or as much less as lets one line fit, but never less than the usual `size`."""
    fitting = largest_size(size, size * tuning.text, lambda each: text_width(text, face, each, grows=False) <= width)
    return fitting or round(size)


def text_width(text: str, face: Typeface, size: float, *, grows: bool = True) -> float:
    return QFontMetricsF(font(face, size * tuning.text if grows else size)).horizontalAdvance(text[:1000]) + 2


def _text_flags(wrap: bool) -> int:
    return Qt.TextFlag.TextDontClip.value | (Qt.TextFlag.TextWordWrap.value if wrap else 0)


def draw_glyph(painter: QPainter, rect: QRectF, name: str, colour: str = CREAM) -> None:
    """One of `resources/icons`, in any colour."""
    from PySide6.QtSvg import QSvgRenderer

    QSvgRenderer(re.sub("#[0-9a-f]{6}", colour, _glyph_source(name)).encode()).render(painter, rect)


@cache
def _glyph_source(name: str) -> str:
    return resource("icons", f"{name}.svg").read_text(encoding="utf-8")
