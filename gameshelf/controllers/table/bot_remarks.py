"""The bots' latest remark, and for how long it may be shown."""

from typing import Any

from gameshelf.bots.characters import BotRemark
from gameshelf.controllers.table.protocols import Callback
from gameshelf.engine.view import View
from gameshelf.presenters.presenter import Presenter


class BotRemarks:
    def __init__(self, presenter: Presenter[Any], on_change: Callback) -> None:
        self._presenter, self._on_change = presenter, on_change
        self._is_enabled = True
        self._latest: dict[int, BotRemark] = {}  # By the number of the result that it is about.

    def set_enabled(self, is_enabled: bool) -> None:
        if is_enabled != self._is_enabled:
            self._is_enabled = is_enabled
            self._on_change()

    def add(self, remark: BotRemark, room: View) -> None:
        self._latest = {self._presenter.reveals(room): remark}
        self._on_change()

    def remark_at(self, view: View) -> BotRemark | None:
        """Only while the result that it is about lies open in this view: never before, nor into the next round."""
        if self._is_enabled and self._presenter.is_time_to_talk(view):
            return self._latest.get(self._presenter.reveals(view))
        return None
