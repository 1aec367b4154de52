"""Drives the real window with mouse and keyboard events, and takes screenshots."""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QScrollArea, QWidget

from gameshelf.controllers.worker import Worker
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.table.controls import Controls
from gameshelf.views.window import Window

PATIENCE_SECONDS = 90  # Long enough for the bots to load their model on a slow computer.


class UserStuck(Exception):
    """The window did not offer what a player needed next."""


class SimulatedUser:
    """Events go in at the window, so Qt finds what is under the pointer, or has the focus, just as for a person."""

    def __init__(self, window: Window, screenshots: Path | None = None, *, by_keyboard: bool = False) -> None:
        self.window = window
        self.random = Random(1)
        self.seen: set[str] = set()  # The kinds of screen.
        self.scene = ""  # Ends the name of each screen, where the same kinds come up a second time.
        self.faults: list[str] = []  # Exceptions from slots, which Qt would only print.
        self._screenshots = screenshots
        self.by_keyboard = by_keyboard

    def arrive(self) -> None:
        QTest.qWaitForWindowExposed(self.window)
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window, 2000)

    def find_all(self, prefix: str) -> list[QWidget]:
        """What can be used now, by the start of its name. A dialog hides all that is under it."""
        root = top_overlay(self.window) or self.window
        showing = (each for each in root.findChildren(QWidget) if each.objectName().startswith(prefix))
        return [each for each in showing if each.isVisible() and each.isEnabled()]

    def find(self, name: str) -> QWidget | None:
        named = [each for each in self.window.findChildren(QWidget, name) if each.isVisible() and each.isEnabled()]
        root = (named and top_overlay(self.window)) or self.window
        return next(filter(root.isAncestorOf, named), None)

    def press(self, target: QWidget | str) -> None:
        widget = self._resolve(target)
        if isinstance(controls := widget.parentWidget(), Controls):
            self.wait_for(lambda: controls.is_armed, "the buttons to be ready")
        if self.by_keyboard:
            self.tab_to(widget)
            is_button = widget.inherits("QPushButton") or not isinstance(widget, QAbstractButton)
            self.key(Qt.Key.Key_Return if is_button else Qt.Key.Key_Space)
        else:
            self.click(self._centre(widget))
        self.settle()

    def drag(self, source: QWidget | str, to: QPoint) -> None:
        """`to` is in the window's coordinates."""
        start = self._centre(self._resolve(source))
        handle = self.window.windowHandle()
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
        for point in ((start + to) / 2, to):
            QTest.mouseMove(handle, point)
        QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=to)
        self.settle()

    def zoom(self, card: QWidget, screen: str) -> None:
        """Enlarges a card, and closes it again."""
        if self.by_keyboard:
            self.tab_to(card)
            self.key(Qt.Key.Key_Space)
        else:
            self.click(self._centre(self._resolve(card)), Qt.MouseButton.RightButton)
        self.wait_for(lambda: top_overlay(self.window), "the zoom")
        self.see(screen)
        self.key(Qt.Key.Key_Escape)
        self.settle()

    def choose(self, target: QWidget | str, index: int) -> None:
        """Picks from a drop-down list."""
        field = self._resolve(target)
        assert isinstance(field, QComboBox)
        self.tab_to(field)
        while field.currentIndex() != index:
            QTest.keyClick(field, Qt.Key.Key_Down if field.currentIndex() < index else Qt.Key.Key_Up)
        self.settle()

    def type(self, target: QWidget | str, text: str) -> None:
        field = self._resolve(target)
        assert isinstance(field, QLineEdit)
        if self.by_keyboard:
            self.tab_to(field)
        else:
            self.press(field)
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, text)
        self.settle()

    def type_blind(self, text: str) -> None:
        """Types into the focused widget, and presses Enter."""
        for letter in text:
            self.key(Qt.Key(ord(letter.upper())))
        self.key(Qt.Key.Key_Return)
        self.settle()

    def click(self, at: QPoint, button: Qt.MouseButton = Qt.MouseButton.LeftButton) -> None:
        self._pause()
        QTest.mouseClick(self.window.windowHandle(), button, pos=at)

    def key(self, key: Qt.Key) -> None:
        self._pause()
        QTest.keyClick(self.window.windowHandle(), key)

    def see(self, screen: str) -> None:
        """Notes a kind of screen, and saves a picture of the first of each kind, once its pictures have come in."""
        if (screen := screen + self.scene) not in self.seen:
            self.seen.add(screen)
            if self._screenshots:
                for _ in range(3):  # A paint may ask for more pictures, and their arrival for another paint.
                    self.window.repaint()
                    self.wait_for(lambda: not Worker.unfinished, f"the pictures of {screen}")
                    self.settle()
                file = self._screenshots / f"{len(self.seen):02}-{screen}.png"
                if not self.window.grab().save(str(file), quality=80):
                    raise UserStuck(f"{file} cannot be written")

    def wait_for(self, condition: Callable[[], object], what: str) -> None:
        start = time.monotonic()
        while not condition():
            if (waited := time.monotonic() - start) > PATIENCE_SECONDS:
                raise UserStuck(f"gave up waiting for {what}")
            self.settle()
            # Unlike QTest.qWait, this releases the GIL for worker threads. A long wait is polled less often.
            time.sleep(min(0.0005 + waited / 20, 0.01))

    def settle(self) -> None:
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.faults:
            raise UserStuck(f"the app raised an exception\n{self.faults[0]}")

    def _pause(self) -> None:
        """Long enough not to be taken for a double click."""
        if self.window.guard.would_drop_repeat:
            self.wait_for(lambda: not self.window.guard.would_drop_repeat, "the screen to settle")

    def _resolve(self, target: QWidget | str) -> QWidget:
        """The widget, laid out. No event may be handled after it is found, since a bot's move could replace it."""
        if isinstance(target, QWidget):
            self.settle()
            return target
        while True:
            self.wait_for(lambda: self.find(target), f"“{target}”")
            self.settle()
            if widget := self.find(target):
                return widget

    def _centre(self, widget: QWidget) -> QPoint:
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        is_box = widget.inherits("QCheckBox")  # Only its box and its text take a click.
        return widget.mapTo(self.window, QPoint(12, widget.height() // 2) if is_box else widget.rect().center())

    def tab_to(self, widget: QWidget) -> None:
        for _ in range(200):
            if self.window.focusWidget() is widget:
                return
            self.key(Qt.Key.Key_Tab)
        raise UserStuck(f"Tab never reaches “{widget.objectName()}”")
