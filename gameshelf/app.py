"""Starts Qt and the window. What is slow to import waits until the launcher's pictures are being decoded."""

import os
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from gameshelf import __version__
from gameshelf.errors import BadInput
from gameshelf.paths import resource
from gameshelf.views import garbage_collection
from gameshelf.views.kit.image_decoding import decode_ahead

if TYPE_CHECKING:
    from gameshelf.views.window import Window


def run_app(first_page: Callable[["Window"], object], *, at_launcher: bool = False) -> int:
    pictures = [resource("art", "tables", "launcher.webp"), resource("art", "textures", "walnut.webp")]
    app = application([*pictures, *sorted(resource("art", "boxes").iterdir())] if at_launcher else [])
    from gameshelf.games.catalogue import GAMES
    from gameshelf.views.logging_setup import start_logging
    from gameshelf.views.window import Window

    start_logging()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is on disk already, so Ctrl+C may simply end it.
    window = Window(GAMES)
    sys.excepthook = lambda *exception: report_fault(window, *exception)
    app.commitDataRequest.connect(lambda session: window.may_close() or session.cancel())  # Logging out.
    if sys.platform == "darwin":
        from gameshelf.views.macos import integrate

        integrate(app, window)
    first_page(window)
    window.present()
    return app.exec()


def application(first_pictures: Sequence[Path] = ()) -> QApplication:
    if not isinstance(app := QApplication.instance(), QApplication):
        has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
        if sys.platform == "linux" and not has_screen:
            raise BadInput("there is no screen to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set")
        app = QApplication(["gameshelf", "-style", "Fusion"])  # `setStyle` would make PySide build all of QStyle.
    decode_ahead(first_pictures)
    if app.applicationName() != "Gameshelf":
        _set_up(app)
    return app


def _set_up(app: QApplication) -> None:
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtGui import QIcon

    from gameshelf.views.language import use_language
    from gameshelf.views.theme import load_fonts

    app.setApplicationName("Gameshelf")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("gameshelf")
    # X11 takes a twentieth of the whole start-up to be given an icon, so the window comes first.
    QTimer.singleShot(250, app, lambda: app.setWindowIcon(QIcon(str(resource("art", "icon.png")))))
    # By default Tab reaches only text fields on macOS, and cards and dice could not be played by keyboard.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    load_fonts()
    use_language()

    garbage_collection.disable_automatic()
    collector = QTimer(app, interval=garbage_collection.CHECK_EVERY_MS)
    collector.setTimerType(Qt.TimerType.VeryCoarseTimer)
    collector.timeout.connect(garbage_collection.collect_if_still)
    collector.start()


def report_fault(
    window: "Window", kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Qt would only print an exception from a slot, and leave the player wondering."""
    import logging

    from gameshelf.views.logging_setup import log_file

    logging.getLogger(__name__).error("A fault in the window", exc_info=(kind, error, trace))
    window.show_fault(log_file())
