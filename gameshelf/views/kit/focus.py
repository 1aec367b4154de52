"""Keyboard focus: where it may go, and when it is shown."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QLineEdit, QScrollArea, QWidget

from gameshelf.views.theme import tuning

_SCROLLS = {
    Qt.Key.Key_Up: QAbstractSlider.SliderAction.SliderSingleStepSub,
    Qt.Key.Key_Down: QAbstractSlider.SliderAction.SliderSingleStepAdd,
    Qt.Key.Key_PageUp: QAbstractSlider.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown: QAbstractSlider.SliderAction.SliderPageStepAdd,
}


def tab_stops(root: QWidget) -> Iterator[QWidget]:
    """The widgets inside `root` that Tab reaches, in order."""
    window = root.window()
    widget = window.nextInFocusChain()
    while widget is not None and widget is not window:
        takes_focus = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy()
        if (
            takes_focus
            and widget is not root
            and root.isAncestorOf(widget)
            and widget.isVisible()
            and widget.isEnabled()
        ):
            yield widget
        widget = widget.nextInFocusChain()


def focus_within(root: QWidget, preferred: QWidget | None = None) -> None:
    """With keys, focuses `preferred` or else the main button. With a mouse, only a `preferred` text field."""
    if preferred is None and tuning.keyboard:
        stops = list(tab_stops(root))
        preferred = next((stop for stop in stops if stop.property("kind") == "primary"), next(iter(stops), None))
    if preferred is not None and (tuning.keyboard or isinstance(preferred, QLineEdit)):
        preferred.setFocus(Qt.FocusReason.OtherFocusReason)
    else:
        root.setFocus()


def cycle_focus(root: QWidget, forward: bool) -> None:
    """Tab, kept inside `root`."""
    if stops := list(tab_stops(root))[:: 1 if forward else -1]:
        focused = root.window().focusWidget()
        stop = stops[(stops.index(focused) + 1) % len(stops) if focused in stops else 0]
        stop.setFocus(Qt.FocusReason.TabFocusReason)


def scroll_by_key(root: QWidget, event: QKeyEvent) -> bool:
    """Tab alone could not bring text into sight that has no control beside it. False for any other key."""
    if (action := _SCROLLS.get(Qt.Key(event.key()))) is None:
        return False
    for area in root.findChildren(QScrollArea):
        area.verticalScrollBar().triggerAction(action)
    return True


class InputWatcher(QObject):
    """Notes whether the player is steering by keys. Typing a clue with letters does not count."""

    _STEERING = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Up, Qt.Key.Key_Down)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in self._STEERING:
            tuning.keyboard = True
        elif event.type() == QEvent.Type.MouseButtonPress:
            tuning.keyboard = False
        return False
