"""Keeps a click or a key that was meant for one screen from acting on the next."""

from dataclasses import dataclass
from time import monotonic
from typing import Self

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QInputEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gameshelf.views.theme import px

_SAME_PLACE = 24
# Space and Enter both press a button, so either counts as a repeat of the other.
_KEYS = {Qt.Key.Key_Space: "go", Qt.Key.Key_Return: "go", Qt.Key.Key_Enter: "go", Qt.Key.Key_Escape: "back"}
_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


@dataclass(frozen=True)
class _Press:
    what: str
    place: QPointF
    handled: float
    made: float  # By the system's own clock. Behind a slow redraw, a press is handled long after it was made.
    is_click: bool = False

    @classmethod
    def of(cls, what: str, event: QInputEvent) -> Self:
        place = event.position() if isinstance(event, QMouseEvent) else QPointF()
        return cls(what, place, monotonic(), made_at(event), isinstance(event, QMouseEvent))

    def repeats(self, earlier: "_Press", within: float) -> bool:
        is_near = (self.place - earlier.place).manhattanLength() <= px(_SAME_PLACE)
        is_soon = self.handled - earlier.handled < within or 0 < self.made - earlier.made < _double_click()
        is_hurrying_on = self.what == "go" and earlier.is_click
        return is_soon and (is_hurrying_on or (self.what == earlier.what and is_near))


def made_at(event: QInputEvent) -> float:
    return event.timestamp() / 1000


def _double_click() -> float:
    return QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000


class InputGuard(QObject):
    """Filters the window's events. It drops a press that repeats the last one, if the screen has changed between."""

    def __init__(self, window: QWidget, *, is_on: bool) -> None:
        super().__init__(window)
        self.is_on = is_on
        self._last = _Press("", QPointF(), 0, 0)
        self._has_changed = False
        self._quiet = 0.0
        self._dropped_click = False
        self.calm = QTimer(self, singleShot=True)  # While it runs, every press is dropped and starts it again.

    def screen_changed(self, quiet: float) -> None:
        self._has_changed, self._quiet = True, max(self._quiet, quiet)

    @property
    def would_drop_repeat(self) -> bool:
        """Whether a repeated press would be dropped now."""
        is_recent = self._has_changed and monotonic() - self._last.handled < self._interval
        return self.is_on and (is_recent or self.calm.isActive())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self.is_on:
            return False
        if isinstance(event, QMouseEvent) and event.type() in _CLICKS:
            if event.type() == QEvent.Type.MouseButtonPress:  # Qt sends a double click after its second press.
                self._dropped_click = self._drops(_Press.of(f"{event.button()}", event))
            return self._dropped_click
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            what = _KEYS.get(Qt.Key(event.key()), "")
            if what and event.isAutoRepeat() and not self.calm.isActive():
                return self._has_changed
            return self._drops(_Press.of(what, event))
        return False

    @property
    def _interval(self) -> float:
        return max(self._quiet, _double_click())

    def _drops(self, press: _Press) -> bool:
        if press.what and self.calm.isActive():
            self.calm.start()
            return True
        if press.what and self._has_changed and press.repeats(self._last, self._interval):
            if self._quiet:
                self._last = press
            return True
        self._last, self._has_changed, self._quiet = press, False, 0
        return False


def guard_of(widget: QWidget) -> InputGuard | None:
    return widget.window().findChild(InputGuard, options=Qt.FindChildOption.FindDirectChildrenOnly)


def screen_changed(widget: QWidget, *, quiet: float = 0) -> None:
    """With `quiet`, repeated presses are dropped until there has been none for that many seconds."""
    if guard := guard_of(widget):
        guard.screen_changed(quiet)


def disable_until_calm(widget: QWidget, seconds: float) -> None:
    """Drops every click, Space, Enter and Escape until there has been none for so long, and then enables the widget."""

    def enable() -> None:
        if isValid(widget):
            widget.setEnabled(True)

    if (guard := guard_of(widget)) and guard.is_on:
        widget.setEnabled(False)
        guard.calm.timeout.connect(enable, Qt.ConnectionType.SingleShotConnection)
        guard.calm.start(round(seconds * 1000))
