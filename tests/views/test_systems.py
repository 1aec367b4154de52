"""What Windows and macOS do to a window, imposed here."""

import sys

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QApplication, QPushButton

from gameshelf.app import application
from gameshelf.storage.settings import Settings
from gameshelf.views.phones.firewall_advice import firewall_advice
from gameshelf.views.window_geometry import fit_to_screen
from tests.english import english
from tests.tables import plan_for


def test_tab_reaches_buttons_where_the_system_would_keep_it_to_text_fields(qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    qapp.setApplicationName("not set up yet")
    application()
    assert QApplication.styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls


def test_full_screen_by_the_systems_own_button_is_kept_and_remembered(user, window):
    for state, is_full in ((Qt.WindowState.WindowFullScreen, True), (Qt.WindowState.WindowNoState, False)):
        window.windowHandle().setWindowStates(state)
        user.settle()
        window.settings_changed()
        assert (window.isFullScreen(), Settings.load().full_screen) == (is_full, is_full)


def test_opening_maximised_on_a_small_screen_keeps_the_full_screen_setting(window):
    window.hide()
    window.settings.full_screen = True
    fit_to_screen(window, QRect(0, 0, 910, 512))
    window.present()
    assert (window.isFullScreen(), window.settings.full_screen) == (True, True)
    window.toggle_full_screen()
    assert window.isMaximized()


@pytest.mark.parametrize("free", [QRect(0, 0, 910, 464), QRect(0, 25, 800, 500)], ids=["1366x768 at 150%", "narrow"])
def test_the_window_and_its_buttons_fit_a_small_screen(user, window, free):
    fit_to_screen(window, free)
    for show in (
        window.show_launcher,
        lambda: window.show_setup("dixit"),
        lambda: window.start_game(plan_for("dixit")),
    ):
        show()
        user.settle()
        assert free.contains(window.frameGeometry())
        for each in window.findChildren(QPushButton):
            if each.isVisible() and each.property("kind") in ("primary", "quiet", "icon") and not is_scrolled(each):
                assert window.rect().contains(QRect(each.mapTo(window, each.rect().topLeft()), each.size())), (
                    each.text()
                )


@pytest.mark.parametrize(("system", "words"), [("win32", "as public"), ("darwin", "local network"), ("linux", "8765")])
def test_the_firewall_advice_is_the_systems_own(monkeypatch, system, words):
    monkeypatch.setattr(sys, "platform", system)
    assert words in english(firewall_advice(8765))


def is_scrolled(widget):
    return widget is not None and (widget.inherits("QScrollArea") or is_scrolled(widget.parentWidget()))
