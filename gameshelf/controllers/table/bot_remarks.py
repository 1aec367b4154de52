"""The bots' table talk: what has been said, and for as long as it may be shown."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from gameshelf.bots.characters import Remark
from gameshelf.controllers.table.host import Host
from gameshelf.engine.view import View
from gameshelf.presenters.presenter import Presenter


class BotRemarks(QObject):
    changed = Signal()

    def __init__(self, host: Host, presenter: Presenter[Any], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._presenter = presenter
        self._is_on = True
        self._latest: dict[int, Remark] = {}  # By the number of the result that it is about.
        host.remarked.connect(self._hear)

    def switch(self, on: bool) -> None:
        if on != self._is_on:
            self._is_on = on
            self.changed.emit()

    def remark_at(self, view: View) -> Remark | None:
        """Only while the result that it is about lies open in this view: never before, nor into the next round."""
        if self._is_on and self._presenter.is_time_to_talk(view):
            return self._latest.get(self._presenter.reveals(view))
        return None

    def _hear(self, remark: Remark, room: View) -> None:
        self._latest = {self._presenter.reveals(room): remark}
        self.changed.emit()
