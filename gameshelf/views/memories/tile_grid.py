"""Tiles under a heading, a screenful at a time, so that hundreds of games open as fast as ten."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from gameshelf.views.kit.focus import focus_within, tab_stops
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import STRETCH, button, column, label, row
from gameshelf.views.theme import Space, px

BATCH = 12
MORE = 2 * BATCH  # What "Show more" adds.


class TileGrid(QWidget):
    grew = Signal(int)  # How many tiles it now shows.

    def __init__(self, heading: str, tiles: Sequence[Callable[[], QWidget]], across: int, shown: int) -> None:
        super().__init__()
        self._tiles, self._across = tiles, across
        self._grid = QGridLayout()
        self._grid.setSpacing(px(Space.GAP))
        for index in range(across):
            self._grid.setColumnStretch(index, 1)
            self._grid.setColumnMinimumWidth(index, 1)  # Or an empty column would lose its gap.
        self._more = button(tr("Show more"), self._show_more, "quiet", name="more")
        title = row(label(heading, "heading"), label(str(len(tiles)), "muted"), STRETCH)
        self.setLayout(column(title, self._grid, row(STRETCH, self._more, STRETCH), gap=8))
        self._show(shown)

    def _show(self, count: int) -> list[QWidget]:
        added = []
        for index in range(self._grid.count(), min(count, len(self._tiles))):
            added.append(self._tiles[index]())
            self._grid.addWidget(added[-1], *divmod(index, self._across))
        self._more.setVisible(count < len(self._tiles))
        return added

    def _show_more(self) -> None:
        added = self._show(self._grid.count() + MORE)
        for tile in added:
            tile.show()
        # Tab goes through the new tiles before it comes to the button again.
        stops = [stop for stop in tab_stops(self) if stop is not self._more]
        for first, second in pairwise([*stops, self._more]):
            QWidget.setTabOrder(first, second)
        focus_within(self, next(tab_stops(added[0]), None))
        self.grew.emit(self._grid.count())
