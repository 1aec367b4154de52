"""A picture on a button, for those who cannot read its words."""

from functools import cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QPushButton

from gameshelf.views.kit.painting import draw_glyph, smooth_painter
from gameshelf.views.theme import CREAM, INK, MUTED, em

_PIXELS = 96
_WIDTH = 1.25  # Of its height: the rest is a gap before the words.


def set_picture(button: QPushButton, glyph: str) -> None:
    colour = INK if button.property("kind") == "primary" else CREAM
    button.setIcon(_icon(glyph, colour) if glyph else QIcon())
    button.setProperty("has_picture", True)
    fit_picture(button)


def fit_picture(button: QPushButton) -> None:
    """A style sheet can make an icon only square."""
    if button.property("has_picture"):
        button.setIconSize(QSize(em(22 * _WIDTH), em(22)))


@cache
def _icon(glyph: str, colour: str) -> QIcon:
    icon = QIcon()
    for mode, ink in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, MUTED)):
        picture = QPixmap(round(_PIXELS * _WIDTH), _PIXELS)
        picture.fill(Qt.GlobalColor.transparent)
        with smooth_painter(picture) as painter:
            draw_glyph(painter, QRectF(0, 0, _PIXELS, _PIXELS), glyph, ink)
        icon.addPixmap(picture, mode)
    return icon
