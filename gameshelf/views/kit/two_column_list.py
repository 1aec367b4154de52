"""A list that takes two columns when it is long, such as twelve seats."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.widgets import discard
from gameshelf.views.theme import em, px


class TwoColumnList(QWidget):
    """One column of up to `tallest` rows. More go in two, if each can be `narrowest` wide."""

    def __init__(self, tallest: int, *, narrowest: int) -> None:
        super().__init__()
        self._tallest, self._narrowest = tallest, narrowest
        self._rows: Sequence[QWidget] = ()
        self._count = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def fill(self, rows: Sequence[QWidget]) -> None:
        if len(rows) < len(self._rows):
            screen_changed(self)  # The next row slides under the pointer, and a double click would remove it too.
        for each in self._rows:
            if each not in rows:
                self._grid.removeWidget(each)
                discard(each)
        self._rows, self._count = rows, 0
        self._arrange()
        for each in rows:
            each.show()  # At once, so that one can be given the focus.

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())  # Or two columns would never give way to one.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        count = 2 if len(self._rows) > self._tallest and self.width() >= 2 * em(self._narrowest) else 1
        self._grid.setVerticalSpacing(px(6))
        self._grid.setHorizontalSpacing(px(16) if count == 2 else 0)
        if count != self._count:
            self._count = count
            for index, each in enumerate(self._rows):
                across, down = divmod(index, math.ceil(len(self._rows) / count))
                self._grid.removeWidget(each)
                self._grid.addWidget(each, down, across)
            self._grid.setColumnStretch(0, 1)
            self._grid.setColumnStretch(1, count - 1)
