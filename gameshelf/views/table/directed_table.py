"""A table with its director and its headline, as a game, a replay and a lesson all need them."""

from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gameshelf.views.kit.translation import announce
from gameshelf.views.kit.widgets import Headline
from gameshelf.views.table.director import Director
from gameshelf.views.table.table import Table


class DirectedTable(QObject):
    def __init__(self, table: Table[Any], page: QWidget, *, lingers: bool) -> None:
        """The curtain and the call to look will cover `page`. `lingers` is whether to wait where the game asks to."""
        super().__init__(page)
        self.table = table
        self.director = Director(table, page, lingers=lingers)
        self.headline = Headline()
        self.headline.setObjectName("headline")
        table.said.connect(self.say)

    def say(self, text: str) -> None:
        if text != self.headline.text():
            self.headline.setText(text)
            announce(self.headline, text)

    def handle_key(self, event: QKeyEvent, *, may_confirm: bool = True) -> bool:
        """Space and Enter skip the animation, or else press the main button. False for any other key."""
        if event.key() not in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        if not event.isAutoRepeat() and not self.director.skip() and may_confirm:
            self.table.go_on()
        return True

    def close_down(self) -> None:
        self.director.close_down()
        self.table.close_down()
