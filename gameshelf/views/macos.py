"""What macOS expects of an app: the menu bar with its shortcuts, and opening the files that Finder sends."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QFileOpenEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu, QMenuBar, QPlainTextEdit, QTextEdit

from gameshelf.i18n import say
from gameshelf.views.kit.overlay import Overlay, top_overlay
from gameshelf.views.kit.translation import tr, tr_as, translated
from gameshelf.views.window import Window

Key = QKeySequence.StandardKey
Role = QAction.MenuRole
_OPENABLE = "*.gameshelf *.gameshelf-deck *.yaml *.yml"


def integrate(app: QApplication, window: Window) -> "MacIntegration":
    """Call it before the event loop starts, since the file that launched the app is among the first events."""
    desktop = MacIntegration(window)
    app.installEventFilter(desktop)
    return desktop


class MacIntegration(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        # macOS also sends each word of the command line as a file, and the command has dealt with those.
        self._command_line_paths = {Path(word).resolve() for word in sys.orig_argv[1:]}
        self._pending: list[Path] = []
        self._texts: dict[QAction, Callable[[], str]] = {}  # Each gives its text in the current language.
        self.menu_bar = QMenuBar()  # Having no parent makes it the menu bar of the whole app.
        self._add_file_menu()
        self._add_edit_menu()
        self._add_window_menu()
        self._add_help_menu()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LanguageChange and watched is QApplication.instance():
            self._retranslate()
        if not isinstance(event, QFileOpenEvent) or not event.file():
            return False
        path = Path(event.file()).resolve()
        if path in self._command_line_paths:
            self._command_line_paths.remove(path)
        else:
            self._pending.append(path)
            QTimer.singleShot(0, self, self._open_pending)  # Several files come as an event each.
        return True

    # Files.

    def _open_pending(self) -> None:
        paths, self._pending = self._pending, []
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        self._open(paths)

    def _choose_files(self) -> None:
        kinds = tr("Games, decks and house rules ({patterns})").format(patterns=_OPENABLE)
        self._open([Path(name) for name in QFileDialog.getOpenFileNames(self._window, "", "", kinds)[0]])

    def _open(self, paths: list[Path]) -> None:
        """As if dropped on the window; but pictures that this page would refuse go to the studio."""
        from gameshelf.views.open_files import drop_handler
        from gameshelf.views.studio.drop_contents import import_paths

        if paths and self._window.page:
            data = QMimeData()
            data.setUrls([QUrl.fromLocalFile(path) for path in paths])
            self._window.attempt(drop_handler(self._window, data) or partial(import_paths, self._window, paths))

    # Menus.

    def _add_file_menu(self) -> None:
        window, menu = self._window, self._add_menu(lambda: tr("File"))
        self._add(menu, lambda: tr("New Game"), window.show_launcher, Key.New)
        self._add(menu, lambda: tr("Open…"), self._choose_files, Key.Open)
        menu.addSeparator()
        self._add(menu, lambda: tr("Close Window"), window.close, Key.Close)
        # macOS moves these to the app's own menu, and gives them their usual keys.
        self._add(
            menu, lambda: tr("About Gameshelf"), partial(self._show, "about", window.show_about), role=Role.AboutRole
        )
        self._add(menu, lambda: tr("Settings…"), window.show_settings, role=Role.PreferencesRole)
        self._add(menu, lambda: tr("Quit Gameshelf"), QApplication.quit, role=Role.QuitRole)

    def _add_edit_menu(self) -> None:
        menu = self._add_menu(lambda: tr_as("macOS menu", "Edit"))
        self._add(menu, lambda: tr_as("macOS menu", "Undo"), partial(self._edit, "undo", Key.Undo), Key.Undo)
        self._add(menu, lambda: tr("Redo"), partial(self._edit, "redo", Key.Redo), Key.Redo)
        menu.addSeparator()
        for english, method, key in (
            ("Cut", "cut", Key.Cut),
            ("Copy", "copy", Key.Copy),
            ("Paste", "paste", Key.Paste),
            ("Select All", "selectAll", Key.SelectAll),
        ):
            # Qt makes these work in the system's file dialogs, but only if their text is its own translation.
            text = partial(QApplication.translate, "QCocoaMenuItem", english)
            self._add(menu, text, partial(self._edit, method, key), key, Role.TextHeuristicRole)

    def _add_window_menu(self) -> None:
        window, menu = self._window, self._add_menu(lambda: tr("Window"))
        self._add(menu, lambda: tr("Minimise"), window.showMinimized, "Ctrl+M")  # Qt's Ctrl is the Command key.
        self._add(menu, lambda: tr_as("macOS menu", "Zoom"), self._zoom)
        full_screen = self._add(menu, lambda: tr("Full Screen"), window.toggle_full_screen, Key.FullScreen)
        full_screen.setCheckable(True)
        menu.aboutToShow.connect(lambda: full_screen.setChecked(window.isFullScreen()))

    def _add_help_menu(self) -> None:
        menu = self._add_menu(lambda: tr("Help"))
        for game, entry in self._window.games.items():
            text = partial(translated, say("How to Play {game}", game=entry.box.title))
            self._add(menu, text, partial(self._show, f"help-{game}", partial(self._window.show_help, game)))

    def _add_menu(self, title: Callable[[], str]) -> QMenu:
        menu = self.menu_bar.addMenu(title())
        self._texts[menu.menuAction()] = title
        return menu

    def _add(
        self,
        menu: QMenu,
        text: Callable[[], str],
        act: Callable[[], object],
        key: Key | str = "",
        role: Role = Role.NoRole,
    ) -> QAction:
        action = menu.addAction(text())
        self._texts[action] = text
        action.setShortcut(QKeySequence(key))
        action.setMenuRole(role)
        action.triggered.connect(lambda: act())
        return action

    def _retranslate(self) -> None:
        for action, text in self._texts.items():
            action.setText(text())

    def _show(self, name: str, show: Callable[[], Overlay]) -> None:
        """A menu can be used while its dialog is open, and must not open a second."""
        showing = top_overlay(self._window)
        if not (showing and showing.property("menu-item") == name):
            show().setProperty("menu-item", name)

    def _edit(self, method: str, key: Key) -> None:
        """The menu takes its keys before the window sees them, so it passes them on."""
        field = QApplication.focusWidget()
        if isinstance(field, QLineEdit | QPlainTextEdit | QTextEdit):
            if not field.isReadOnly() or key in (Key.Copy, Key.SelectAll):
                getattr(field, method)()
            return
        for shortcut in self._window.findChildren(QShortcut):
            owner = shortcut.parent()
            if shortcut.key() == QKeySequence(key) and shortcut.isEnabled() and owner and owner.property("visible"):
                shortcut.activated.emit()
                return

    def _zoom(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowMaximized)
