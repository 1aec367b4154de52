"""Gets the next page ready while the player is still choosing it, so that opening it takes a frame or two."""

import sys
from collections.abc import Iterable, Iterator
from importlib import import_module

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from gameshelf.views import garbage_collection
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit.page import fade_over

# The pages' modules. The larger of their parts come before them, so that no one step is long.
_SETUP_MODULES = (
    "gameshelf.engine.rulefile.schema",
    "gameshelf.storage.plans",
    "gameshelf.presenters.setup.plan_draft",
    "gameshelf.controllers.evening",
    "gameshelf.views.picture_indexing",
    "gameshelf.views.table.shared_looks",
    "gameshelf.views.table.table",
    "gameshelf.views.game.game_views",
    "gameshelf.views.setup.page",
    "PySide6.QtSvg",
)
_OTHER_MODULES = (
    "gameshelf.controllers.dealing",
    "gameshelf.controllers.session",
    "gameshelf.views.play.page",
    "gameshelf.views.kit.voice_button",
    "gameshelf.controllers.deck_studio",
    "gameshelf.views.studio.card_grid",
    "gameshelf.views.studio.page",
    "gameshelf.views.memories.page",
    "gameshelf.views.replay.page",
)
_SIGNS_OF_A_PLAYER = (QEvent.Type.MouseMove, QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress)


class Preloader(QObject):
    """Takes a step in each idle moment. That is on the window's thread, since the steps load Qt's classes.

    It filters the window's events, and begins when someone first moves the mouse or presses a key. Until then the
    launcher stays as light as it started.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._jobs: list[Iterator[None]] = []
        self._has_player = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    def add(self, steps: Iterator[None]) -> None:
        """They go before all that was added earlier."""
        self._jobs.append(steps)
        self._timer.start()

    def clear(self) -> None:
        self._jobs.clear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SIGNS_OF_A_PLAYER:
            watched.removeEventFilter(self)
            self._has_player = True
            self._timer.start()
        return False

    def _step(self) -> None:
        if not (self._jobs and self._has_player) or fade_over(self._window):  # A page adds its steps after its fade.
            self._timer.stop()
            return
        try:
            next(self._jobs[-1])
        except StopIteration:
            self._jobs.pop()


def load_pages(games: Iterable[WindowEntry]) -> Iterator[None]:
    """Imports the pages, and reads what ships with the app. It costs next to nothing a second time."""
    yield from _import_each(_SETUP_MODULES)
    from gameshelf.decks.deck import built_in_decks
    from gameshelf.storage.names import is_stand_in
    from gameshelf.storage.rulebooks import rulebook

    for entry in games:
        yield from _import_each(entry.slow_modules)
        entry.views()
        yield
        rulebook(entry.id)
        yield
    built_in_decks()
    yield
    is_stand_in("Player 1")  # It reads every language's catalogue.
    yield
    yield from _import_each(_OTHER_MODULES)
    yield from _build_qt_classes()
    garbage_collection.set_aside_what_lasts()


def _build_qt_classes() -> Iterator[None]:
    """PySide builds each when it is first used, and all widgets' when Qt first hands it one of its own making."""
    QtGui.QAccessible.isActive()
    yield
    QtWidgets.QGraphicsView().viewport()
    yield


def _import_each(modules: Iterable[str]) -> Iterator[None]:
    for module in modules:
        if module not in sys.modules:
            import_module(module)
            yield
