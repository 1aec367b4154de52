"""Lays out a picture from centred parts. It grows to hold its text, and ignores the window's size and text size.

Safe on a worker thread.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QRadialGradient, QTextLayout, QTextOption

from gameshelf.views.kit.painting import grown, pen, rounded, smooth_painter
from gameshelf.views.theme import CREAM, GOLD, NIGHT, Typeface, font, tint

_MARGIN = 80, 56
_MOST_SHRUNK = 0.65
_GLOW = "#45397a"


@dataclass(frozen=True)
class PosterPart:
    width: float
    height: float
    paint: Callable[[QPainter, QRectF], object] = lambda painter, rect: None
    words: str = ""  # A line for each text in it.


def render(content: PosterPart, width: float) -> QImage:
    image = QImage(round(width) + 2 * _MARGIN[0], round(content.height) + 2 * _MARGIN[1], QImage.Format.Format_RGB32)
    whole = QRectF(image.rect())
    glow = QRadialGradient(QPointF(whole.center().x(), 0), whole.width() * 0.7)
    glow.setStops([(0, QColor(_GLOW)), (1, QColor(NIGHT))])
    with smooth_painter(image) as painter:
        painter.fillRect(whole, glow)
        painter.strokePath(rounded(grown(whole, -20), 22), pen(tint(GOLD, 0.4), 2))
        content.paint(painter, QRectF((whole.width() - content.width) / 2, _MARGIN[1], content.width, content.height))
    return image


def text(
    words: str, widest: float, face: Typeface, size: float, colour: str = CREAM, *, in_capitals: bool = False
) -> PosterPart:
    """Plain text, wrapped and never cut. It is as wide as its longest line."""
    words, chosen = " ".join(words.split()), font(face, size)
    longest = max(map(QFontMetricsF(chosen).horizontalAdvance, words.split()), default=0)
    if widest < longest <= widest / _MOST_SHRUNK:  # Smaller type is better than a broken name.
        chosen = font(face, math.floor(size * widest / longest))
    if in_capitals:
        chosen.setCapitalization(QFont.Capitalization.AllUppercase)
        chosen.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, size * 0.12)
    layout, option = QTextLayout(words, chosen), QTextOption(Qt.AlignmentFlag.AlignHCenter)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    width = height = 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(widest)
        line.setPosition(QPointF(0, height))
        width, height = max(width, line.naturalTextWidth()), height + line.height()
    layout.endLayout()

    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.save()
        painter.setPen(QColor(colour))
        layout.draw(painter, QPointF(rect.center().x() - widest / 2, rect.top()))
        painter.restore()

    return PosterPart(math.ceil(width), math.ceil(height), paint, words)


def gap(height: float) -> PosterPart:
    return PosterPart(0, height)


def stack(*parts: PosterPart, width: float = 0) -> PosterPart:
    """One under another, at least `width` wide."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        top = rect.top()
        for part in parts:
            part.paint(painter, QRectF(rect.center().x() - part.width / 2, top, part.width, part.height))
            top += part.height

    width = max([width, *(part.width for part in parts)])
    return PosterPart(width, sum(part.height for part in parts), paint, _words_of(parts, "\n"))


def side_by_side(*parts: PosterPart, spacing: float = 10, at_top: bool = False) -> PosterPart:
    def paint(painter: QPainter, rect: QRectF) -> None:
        left = rect.left()
        for part in parts:
            top = rect.top() if at_top else rect.center().y() - part.height / 2
            part.paint(painter, QRectF(left, top, part.width, part.height))
            left += part.width + spacing

    width = sum(part.width for part in parts) + spacing * (len(parts) - 1)
    return PosterPart(width, max(part.height for part in parts), paint, _words_of(parts, "\n" if at_top else " "))


def rows(parts: Sequence[PosterPart], across: int, spacing: float) -> PosterPart:
    lines: list[PosterPart] = []
    for start in range(0, len(parts), across):
        lines += [gap(spacing), side_by_side(*parts[start : start + across], spacing=spacing, at_top=True)]
    return stack(*lines[1:])


def boxed(part: PosterPart, colour: str | QColor, beside: float, above: float) -> PosterPart:
    """On a rounded ground, with this much room round it."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.fillPath(rounded(rect, 22), QColor(colour))
        part.paint(painter, rect.adjusted(beside, above, -beside, -above))

    return PosterPart(part.width + 2 * beside, part.height + 2 * above, paint, part.words)


def _words_of(parts: Sequence[PosterPart], between: str) -> str:
    return between.join(part.words for part in parts if part.words)
