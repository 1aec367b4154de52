"""The bar over a table."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from gameshelf.views.kit.widgets import Part, giving_way, row
from gameshelf.views.theme import px


class TopBar(QWidget):
    """Its height is the same at any text size, and its buttons' letters grow into their padding.

    So large text takes no room from the table, or from the headline.
    """

    def __init__(self, *parts: Part, height: int = 54) -> None:
        super().__init__()
        self._height = height
        self.row = giving_way(row(5, *parts, 5, gap=8))
        self.setObjectName("top-bar")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(self.row)

    def sizeHint(self) -> QSize:
        return QSize(0, px(self._height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()
