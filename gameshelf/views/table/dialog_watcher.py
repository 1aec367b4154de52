"""Pauses a game while any dialog lies over it, whoever opened that."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gameshelf.controllers.table.holds import Hold, Holds
from gameshelf.views.kit.overlay import Overlay, overlay_signals


class DialogWatcher(QObject):
    def __init__(self, window: QWidget, holds: Holds, parent: QObject) -> None:
        super().__init__(parent)
        self._window, self._holds = window, holds
        self._open: set[Overlay] = set()

    def start(self) -> None:
        overlay_signals().presented.connect(self._presented)

    def stop(self) -> None:
        overlay_signals().presented.disconnect(self._presented)

    def _presented(self, overlay: Overlay) -> None:
        if overlay.pauses_play and overlay.window() is self._window and overlay not in self._open:
            self._open.add(overlay)
            overlay.dismissed.connect(partial(self._dismissed, overlay))
            self._holds.set(Hold.DIALOG, True)

    def _dismissed(self, overlay: Overlay) -> None:
        self._open.discard(overlay)
        self._holds.set(Hold.DIALOG, bool(self._open))
