"""Starts Qt, and keeps the app standing when something goes wrong."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Callable
from types import TracebackType

from PySide6.QtCore import QLocale, Qt, QTimer, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from gameshelf import __version__
from gameshelf.errors import BadInput
from gameshelf.paths import home, resource
from gameshelf.views import theme
from gameshelf.views.window import Window

_log = logging.getLogger(__name__)


def run_app(first_page: Callable[[Window], object]) -> int:
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is on disk already, so Ctrl+C may simply end it.
    window = Window()
    sys.excepthook = lambda *exception: report_fault(window, *exception)
    first_page(window)
    window.present()
    return app.exec()


def application() -> QApplication:
    if not isinstance(app := QApplication.instance(), QApplication):
        has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
        if sys.platform == "linux" and not has_screen:
            raise BadInput("there is no screen to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set")
        app = QApplication(["gameshelf"])
    if app.applicationName() != "Gameshelf":
        app.setApplicationName("Gameshelf")
        app.setApplicationVersion(__version__)
        app.setDesktopFileName("gameshelf")
        app.setWindowIcon(QIcon(str(resource("art", "icon.png"))))
        app.setStyle("Fusion")
        theme.load_fonts()
        _collect_garbage_on_this_thread(app)
        translator = QTranslator(app)
        if translator.load(QLocale(), "gameshelf", "_", str(resource("translations"))):
            app.installTranslator(translator)
    return app


def report_fault(window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Qt would only print an exception from a slot, and leave the player wondering."""
    path = home() / "gameshelf.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler: logging.Handler = logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")
    except OSError:
        handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter(f"%(asctime)s Gameshelf {__version__}: %(message)s"))
    _log.addHandler(handler)
    _log.error("Unexpected exception", exc_info=(kind, error, trace))
    _log.removeHandler(handler)
    handler.close()
    window.show_fault(path)


def _collect_garbage_on_this_thread(app: QApplication) -> None:
    """Left to itself, Python's collector may run on a worker thread, and destroy Qt objects there."""

    def collect() -> None:
        young, middle, old = gc.get_count()
        if young > 2000:
            gc.collect(2 if old > 8 else 1 if middle > 4 else 0)

    gc.disable()
    timer = QTimer(app, interval=3000)
    timer.setTimerType(Qt.TimerType.VeryCoarseTimer)
    timer.timeout.connect(collect)
    timer.start()
