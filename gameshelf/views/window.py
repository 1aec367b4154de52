"""The one window, and navigation between pages. Pages are imported on first use, to keep start-up short."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QFocusEvent,
    QKeySequence,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication

from gameshelf.errors import BadInput, as_bad_input
from gameshelf.i18n import say
from gameshelf.storage.settings import LARGEST_TEXT, Settings
from gameshelf.views import garbage_collection
from gameshelf.views.file_toasts import FileToasts
from gameshelf.views.game.entry import Games, WindowEntry
from gameshelf.views.kit import sound
from gameshelf.views.kit.focus import InputWatcher, focus_within
from gameshelf.views.kit.input_guard import InputGuard, screen_changed
from gameshelf.views.kit.overlay import DialogButton, Overlay, ask, top_overlay
from gameshelf.views.kit.page import Fade, Page
from gameshelf.views.kit.pictures import forget_preloaded
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.toast import Toast
from gameshelf.views.kit.translation import problem_text, tr, translated
from gameshelf.views.kit.widgets import discard, rezoom
from gameshelf.views.language import use_language
from gameshelf.views.preloading import Preloader
from gameshelf.views.stylesheet import stylesheet
from gameshelf.views.theme import tuning
from gameshelf.views.window_geometry import DESIGN_SIZE, fit_to_screen, zoom_for

if TYPE_CHECKING:
    from gameshelf.controllers.deck_importer import DeferredContent
    from gameshelf.engine.rulefile.schema import Rules
    from gameshelf.importing.drops import FileContent
    from gameshelf.storage.plans import Plan
    from gameshelf.storage.saves import Save

_log = logging.getLogger(__name__)


class Window(Shell):
    games: Games

    def __init__(self, games: Games, *, instant: bool = False) -> None:
        super().__init__()
        self.games = games
        FileToasts(self)
        self.settings = Settings.load()
        self._language = self.settings.language
        if self._language:
            use_language(self._language)
        self.page: Page | None = None
        self.listen = None
        self.instant = instant  # No animation and no waiting, for the self-test.
        self.seed: int | None = None  # For games begun from set-up, so that the self-test is the same every time.
        self._input_watcher = InputWatcher(self)
        self._preloader = Preloader(self)
        self._game = ""  # The last to have had a page.
        self._has_left_a_table = False
        self.guard = InputGuard(self, is_on=not instant)
        self._toast: Toast | None = None
        self._settings_unsaved = False
        self._is_large_print = False
        self.setWindowTitle(tr("Gameshelf"))
        self.setAcceptDrops(True)
        self.resize(DESIGN_SIZE)
        self._fit()
        self._retune()
        QShortcut(QKeySequence("F11"), self, self.toggle_full_screen)
        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        QShortcut(QKeySequence.StandardKey.Quit, self, self.close)
        QShortcut(QKeySequence.StandardKey.Preferences, self, self.show_settings)

    def present(self) -> None:
        if self.settings.full_screen:
            self.setWindowState(self.windowState() | Qt.WindowState.WindowFullScreen)
        self.show()
        self.windowHandle().screenChanged.connect(self._follow_screen)
        self._follow_screen()

    # Pages.

    def _go(self, leave: Callable[[], object]) -> None:
        """Every way from one page to another passes here, so that a page with something unsaved can ask first."""
        if self.page is None or self.page.may_leave(partial(self.attempt, leave)):
            self.attempt(leave)

    def open(self, page: Page) -> None:
        is_first = not self.isVisible()
        fading = self.grab() if self.page and self.isVisible() and tuning.pace else None
        self._leave_page()
        self.page = page
        screen_changed(self)
        page.setParent(self)
        page.setGeometry(self.rect())
        self.set_large_print(False)
        page.show()
        focus_within(page)
        fade = Fade(self, fading) if fading else None
        if fade:
            fade.ended.connect(self._settle)
        if self._toast:
            self._toast.raise_()
        page.entered()
        if is_first:
            self._preload_for_page()
        elif not fade:
            self._settle()

    def preload(self, steps: Iterator[None]) -> None:
        self._preloader.add(steps)

    def _settle(self) -> None:
        """Once a page has faded in, and before anything moves on it: no animation can stutter then."""
        from gameshelf.views import heap

        forget_preloaded()
        if self._has_left_a_table:
            self._has_left_a_table = False
            garbage_collection.collect_all()
        heap.release_unused()
        self._preload_for_page()

    def _preload_for_page(self) -> None:
        self.prepare_voice()
        if self.page:
            self.preload(self.page.preload_steps())

    def _entry(self, game: str) -> WindowEntry:
        """For a page of this game. Another game's pieces would only take up memory from now on."""
        from gameshelf.views.table.look import forget_looks

        if game != self._game:
            self._game = game
            forget_looks()
        return self.games[game]

    def show_launcher(self) -> None:
        from gameshelf.views.launcher.page import Launcher

        if self.page is None:  # Not through `attempt`, which calls this method when it fails.
            self.open(Launcher(self, self.games))
        else:
            self._go(lambda: self.open(Launcher(self, self.games)))

    def show_setup(self, game: str, plan: "Plan | None" = None, *, deck: str = "") -> None:
        from gameshelf.views.setup.page import SetupPage

        self._go(lambda: self.open(SetupPage(self, self._entry(game), plan, deck)))

    def start_game(self, plan: "Plan", seed: int | None = None) -> None:
        from gameshelf.controllers.dealing import new_game

        self._go(lambda: self.show_table(new_game(self.games[plan.game], plan, self.seed if seed is None else seed)))

    def show_table(self, save: "Save") -> None:
        from gameshelf.views.play.page import TablePage

        self.open(TablePage(self, self._entry(save.plan.game), save))

    def resume_game(self, record: Path) -> None:
        self._go(partial(self._resume, record))

    def _resume(self, record: Path, *, regardless: bool = False) -> None:
        from gameshelf.controllers.dealing import missing_pictures_warning
        from gameshelf.storage.saves import Save
        from gameshelf.views.save_problem_dialogs import ask_about_table_file

        save = Save.resume(record)
        if save.table_problem and not regardless:
            save.close()
            play_on = partial(self._go, partial(self._resume, record, regardless=True))
            ask_about_table_file(self, record, save.table_problem, play_on)
        else:
            save.reseat(self.household.with_todays_names(save.plan, record.stat().st_mtime))
            self.show_table(save)
            if warning := missing_pictures_warning(save):
                self.say(translated(warning))

    def show_replay(self, record: Path) -> None:
        from gameshelf.controllers.replay import Replay
        from gameshelf.storage.saves import read_saved
        from gameshelf.views.replay.page import ReplayPage

        def show() -> None:
            match, plan, notes = read_saved(record)  # It is only read, so the game may be open elsewhere.
            entry = self._entry(plan.game)
            self.open(ReplayPage(self, entry, Replay(entry, match, plan, notes), record))

        self._go(show)

    def show_solo(self, game: str, plan: "Plan | None" = None) -> None:
        if solo := self._entry(game).views().solo:
            self.open(solo(self, plan or self.evening.opening_plan(game, self.settings, tuning.language)))

    def show_memories(self) -> None:
        from gameshelf.views.memories.page import MemoriesPage

        self._go(lambda: self.open(MemoriesPage(self, self.games)))

    def show_studio(self, deck_id: str = "", plan: "Plan | None" = None) -> None:
        from gameshelf.views.studio.page import StudioPage

        self._go(lambda: self.open(StudioPage(self, self.games, deck_id, plan)))

    def make_deck(self, arrivals: "Sequence[Path | FileContent | DeferredContent]") -> None:
        from gameshelf.views.studio.page import StudioPage

        def make() -> None:
            self.open(page := StudioPage(self, self.games))
            page.studio.importer.start(arrivals, None)

        self._go(make)

    # Dialogs and messages.

    def show_help(self, game: str, rules: "Rules | None" = None, player_count: int | None = None) -> Overlay:
        from gameshelf.views.help.dialog import show_help

        return show_help(self, self.games[game], rules, player_count)

    def show_settings(self) -> Overlay:
        from gameshelf.views.settings_dialog import show_settings

        return show_settings(self)

    def show_about(self) -> Overlay:
        from gameshelf.views.about_dialog import show_about

        return show_about(self, [entry.box.title for entry in self.games.values()])

    def say(self, text: str) -> None:
        if self._toast is None:
            self._toast = Toast(self)
        self._toast.say(text)

    def unsay(self, text: str) -> None:
        if self._toast:
            self._toast.unsay(text)

    def attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except (BadInput, OSError) as error:
            if self.page is None:
                self.show_launcher()
            ask(self, tr("That did not work"), problem_text(as_bad_input(error)))
            return False
        return True

    def show_fault(self, log: Path) -> None:
        if any(each.objectName() == "fault" and each.isVisible() for each in self.findChildren(Overlay)):
            return
        text = tr(
            "Gameshelf ran into a fault of its own. Every finished move is saved, and Continue on the shelf will"
            " bring you back to it. The details are in {log}."
        ).format(log=log)
        choices = [DialogButton(tr("Stay here")), DialogButton(tr("Back to the shelf"), self.show_launcher, "primary")]
        ask(self, tr("Something went wrong"), text, choices, name="fault")

    # Settings.

    def store_settings(self) -> None:
        try:
            self.settings.save()
        except (BadInput, OSError) as error:
            if not self._settings_unsaved:
                problem = as_bad_input(error).message
                _log.warning("The settings cannot be saved: %s", problem)
                self.say(translated(say("The settings cannot be saved. {problem}", problem=problem)))
            self._settings_unsaved = True
        else:
            self._settings_unsaved = False

    def settings_changed(self) -> None:
        self.store_settings()
        if self.isVisible() and self.settings.full_screen != self.isFullScreen():
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._retune()
        self.settings_applied.emit()
        if self._language != self.settings.language:
            self._language = self.settings.language
            use_language(self._language)
            reopen = partial(self.attempt, self._open_again)
            if self.page is None or self.page.may_reopen(reopen):
                reopen()

    def _open_again(self) -> None:
        """Words are put on a page when it is made, so a new language needs a new page."""
        again = self.page.way_back() if self.page else self.show_launcher
        self._leave_page()
        again()
        if self.page:
            self.show_settings()

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.isFullScreen()
        self.settings_changed()

    def _fit(self) -> None:
        if QApplication.platformName() != "offscreen":  # That platform reports a small, made-up screen.
            fit_to_screen(self, self.screen().availableGeometry())

    def _follow_screen(self) -> None:
        """Its free space changes with the task bar and with the system's scaling."""
        self.screen().availableGeometryChanged.connect(self._fit, Qt.ConnectionType.UniqueConnection)
        self._fit()

    def set_large_print(self, is_on: bool) -> None:
        if is_on != self._is_large_print:
            self._is_large_print = is_on
            self._retune()

    def _retune(self) -> None:
        before = replace(tuning)
        tuning.zoom = zoom_for(self.size())
        tuning.text = LARGEST_TEXT / 100 if self._is_large_print else self.settings.text_size / 100
        tuning.pace = 0 if self.instant else 100 / self.settings.speed
        tuning.reduced_motion = self.settings.reduced_motion
        sound.set_volume(0 if self.settings.muted or self.instant else self.settings.volume / 100)
        if (sheet := stylesheet()) != self.styleSheet():
            self.setStyleSheet(sheet)
            rezoom(self)
        if self.page and tuning != before:
            self.page.refreshed()

    # Qt's events.

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.page:
            self.page.setGeometry(self.rect())
        self._retune()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._input_watcher)
        self.windowHandle().installEventFilter(self.guard)
        if not self.instant:
            self.windowHandle().installEventFilter(self._preloader)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A dialog may leave the focus to the window, where Escape and F1 would do nothing."""
        if front := top_overlay(self) or self.page:
            focus_within(front)

    def changeEvent(self, event: QEvent) -> None:
        """The system has its own ways into and out of full screen, such as the green button on macOS."""
        is_users_change = event.type() == QEvent.Type.WindowStateChange and self.isVisible()
        if is_users_change and self.settings.full_screen != self.isFullScreen():
            self.settings.full_screen = self.isFullScreen()
            self.settings_changed()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Quitting comes here too, and is called off with it."""
        if not self.may_close():
            event.ignore()
            return
        self._leave_page()
        self.switch_off_phones()
        if self._settings_unsaved:
            self.store_settings()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.drop_handler(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # Never a move: originals stay where they are.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if handler := self.drop_handler(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.attempt(handler)

    def _paste(self) -> None:
        data = QApplication.clipboard().mimeData()
        if data and (handler := self.drop_handler(data)):
            self.attempt(handler)

    def drop_handler(self, data: QMimeData) -> Callable[[], object] | None:
        from gameshelf.views.open_files import drop_handler

        return drop_handler(self, data) if self.page and not top_overlay(self) else None

    def may_close(self) -> bool:
        """If not, the player is being asked, and the window closes if they agree."""

        def close() -> None:
            self._leave_page()
            self.close()

        if self.page is None or self.page.may_leave(close):
            return True
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        return False

    def _leave_page(self) -> None:
        page, self.page = self.page, None
        self._preloader.clear()
        if page:
            self._has_left_a_table |= page.is_a_game
            page.left()
            discard(page)
        for overlay in self.findChildren(Overlay, options=Qt.FindChildOption.FindDirectChildrenOnly):
            discard(overlay)
