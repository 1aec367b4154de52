"""Uses the window by mouse and keyboard, with a stopwatch. It knows widgets by name, and nothing of the app's code."""

import os
import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea, QWidget

from tests.benchmarks.display import HEIGHT, WIDTH, resident_megabytes
from tests.benchmarks.features.timing import Timing

_PATIENCE_SECONDS = 60
_STILL_SECONDS = 0.08  # Without work on any thread.
_WORK_SECONDS = 0.0007  # Of processor time in one turn of the event loop. An idle turn takes a tenth of it.


class Visitor:
    def __init__(self, printed, *, is_release):
        self.printed = printed  # The app's standard output.
        self.timings = []
        self.is_release = is_release
        self._start_watch()
        self.window = next(each for each in QApplication.topLevelWidgets() if each.isVisible())
        self.window.setGeometry(0, 0, WIDTH, HEIGHT)
        self.window.activateWindow()
        self.wait_for(lambda: self.window.isActiveWindow() and self.window.width() == WIDTH, "the window")
        self.wait_until_still()

    # Timing.

    @contextmanager
    def timing(self, feature, way="window"):
        """The result counts as there when the block ends. The window is watched on until it is still."""
        self._start_watch()
        yield
        result = time.perf_counter() - self._started
        still = max(result, self.wait_until_still() - self._started)
        megabytes = resident_megabytes(os.getpid())
        self.timings.append(Timing(way, feature, result, megabytes, self._held, self._held_busy, still))

    def open(self, feature, button, until, *, aiming=False):
        """Times a press of the button, until the widget of that name can be used.

        With `aiming`, the pointer first rests on the button. Whatever holds the window meanwhile counts too.
        """
        widget = self.wait_for_widget(button)
        with self.timing(feature):
            if aiming:
                self.turn(lambda: QTest.mouseMove(self.window.windowHandle(), self._centre(widget)))
                self.wait_until_still()
                self._started = time.perf_counter()
            self.click(widget)
            self.wait_for_widget(until)

    def _start_watch(self):
        self._started, self._held, self._held_busy = time.perf_counter(), 0, 0
        self._turn_began = (self._started, time.thread_time())

    def turn(self, action=lambda: None):
        """One turn of the event loop, in which the window answers nothing else. An action's first paint is in it."""
        self._turn_began = (time.perf_counter(), time.thread_time())
        action()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self._held = max(self._held, time.perf_counter() - self._turn_began[0])
        self._held_busy = max(self._held_busy, time.thread_time() - self._turn_began[1])

    # Waiting.

    def wait_for(self, condition, what):
        deadline = time.perf_counter() + _PATIENCE_SECONDS
        while not (answer := condition()):
            if time.perf_counter() > deadline:
                raise TimeoutError(f"gave up waiting for {what}")
            time.sleep(0.002)
            self.turn()
        return answer

    def wait_for_widget(self, name):
        return self.wait_for(lambda: self.find(name), f"“{name}”")

    def wait_until_still(self):
        """Returns the time of the last work."""
        worked, used = time.perf_counter(), time.process_time()

        def is_still():
            nonlocal worked, used
            if time.process_time() - used > _WORK_SECONDS:
                worked = time.perf_counter()
            used = time.process_time()
            return time.perf_counter() - worked > _STILL_SECONDS

        self.wait_for(is_still, "the window to be still")
        return worked

    # Looking.

    def find(self, name):
        """The topmost widget of this name that can be used."""
        named = reversed(self.window.findChildren(QWidget, name))
        return next((each for each in named if each.isVisible() and each.isEnabled()), None)

    def offers(self, name):
        """False for a feature that the release lacked. This code must have them all."""
        return self.find(name) if self.is_release else self.wait_for_widget(name)

    # Acting.

    def press(self, *names):
        for name in names:
            self.click(self.wait_for_widget(name))
            self.wait_until_still()

    def click(self, widget):
        place = self._centre(widget)
        self.turn(lambda: QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place))

    def _centre(self, widget):
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        return widget.mapTo(self.window, widget.rect().center())

    def key(self, key):
        self.turn(lambda: QTest.keyClick(self.window.windowHandle(), key))

    def escape(self):
        self.key(Qt.Key.Key_Escape)
        self.wait_until_still()

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path.absolute()))])
        how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)

        def drag_and_drop():
            for kind in (QDragEnterEvent, QDropEvent):
                QApplication.sendEvent(self.window.windowHandle(), kind(QPoint(WIDTH // 2, HEIGHT // 2), *how))

        self.turn(drag_and_drop)

    def choose_file(self, button, path):
        """Presses a button that asks for a file. The stopwatch starts when the file has been named."""

        def answer():
            dialog = QApplication.activeModalWidget()
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path.absolute()))
            dialog.accept()
            self._start_watch()

        widget = self.wait_for_widget(button)
        QTimer.singleShot(0, answer)
        self.turn(widget.click)
        self.window.activateWindow()
