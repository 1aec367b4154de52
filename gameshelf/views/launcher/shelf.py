"""The plank, with the boxes on it."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPaintEvent, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gameshelf.presenters.entry import GameEntry
from gameshelf.views.kit.painting import rounded, smooth_painter, vertical_gradient
from gameshelf.views.kit.pictures import art, draw_picture
from gameshelf.views.launcher.box_button import HEIGHT, WIDTH, BoxButton
from gameshelf.views.theme import tint

_GAP = 44
_BELOW = 62  # The plank and its shadow, in a box's units.


class Shelf(QWidget):
    def __init__(
        self, games: Iterable[GameEntry], on_choice: Callable[[str], object], on_hover: Callable[[str], object]
    ) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._buttons = []
        for entry in games:
            button = BoxButton(entry)
            button.setParent(self)
            button.clicked.connect(partial(lambda game, *_: on_choice(game), entry.id))
            button.hovered.connect(partial(on_hover, entry.id))
            self._buttons.append(button)
        self._length = len(self._buttons) * (WIDTH + _GAP) + _GAP
        self._scale, self._origin = 1.0, QPointF()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(
            math.ceil((HEIGHT + _BELOW) * self.width() / self._length)
        )  # Or the title would drift away.
        scale = self._scale = min(self.width() / self._length, self.height() / (HEIGHT + _BELOW))
        self._origin = QPointF(self.width() - self._length * scale, self.height() - (HEIGHT + _BELOW) * scale) / 2
        for index, button in enumerate(self._buttons):
            corner = self._origin + QPointF(_GAP + index * (WIDTH + _GAP), 0) * scale
            button.setGeometry(round(corner.x()), round(corner.y()), round(WIDTH * scale), round(HEIGHT * scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = QRectF(0, HEIGHT + 8, self._length, 22)
        with smooth_painter(self) as painter:
            painter.translate(self._origin)
            painter.scale(self._scale, self._scale)
            shadow = QRectF(14, edge.bottom(), self._length - 28, _BELOW - 30)
            painter.fillRect(shadow, vertical_gradient(shadow, tint("#05030f", 0.55), tint("#05030f", 0)))
            top = QPainterPath()
            back = QPointF(0, -34)
            corners = [edge.topLeft(), edge.topLeft() + back + QPointF(34, 0), edge.topRight() + back - QPointF(34, 0)]
            top.addPolygon(QPolygonF([*corners, edge.topRight()]))
            draw_picture(painter, top.united(rounded(edge, 3)), art("textures/walnut"))
            painter.fillPath(top, vertical_gradient(top.boundingRect(), tint("#05030f", 0.4), tint("#ffd9a0", 0.22)))
            painter.fillPath(rounded(edge, 3), vertical_gradient(edge, tint("#ffd9a0", 0.1), tint("#05030f", 0.4)))
