"""The macOS menu bar and files from Finder, as far as another system can show them."""

import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QAction, QFileOpenEvent
from PySide6.QtWidgets import QFileDialog, QMenu

from gameshelf.decks.deck import all_decks
from gameshelf.views.kit.overlay import Overlay, top_overlay
from gameshelf.views.language import qt_translator, use_language
from gameshelf.views.macos import integrate

SAMPLES = Path(__file__).parents[1] / "samples"
UNFINISHED = SAMPLES / "saves" / "v1.gameshelf"


@pytest.fixture
def desktop(qapp, window, monkeypatch):
    monkeypatch.setattr(sys, "orig_argv", ["gameshelf", "play"])
    desktop = integrate(qapp, window)
    yield desktop
    qapp.removeEventFilter(desktop)
    use_language()


@pytest.fixture
def items(desktop):
    return {action.text(): action for menu in desktop.menu_bar.findChildren(QMenu) for action in menu.actions()}


@pytest.fixture
def finder(qapp, desktop):
    def send(*paths):
        for path in paths:
            qapp.sendEvent(qapp, QFileOpenEvent(str(path)))
        qapp.processEvents()

    return send


def test_a_record_from_finder_is_offered_to_play_on(finder, user, window):
    window.showMinimized()
    finder(UNFINISHED)
    assert user.find("play-on")
    assert not window.isMinimized()


def test_a_broken_file_from_finder_gets_a_message(finder, window, tmp_path):
    (tmp_path / "bad.gameshelf").write_text("nonsense")
    finder(tmp_path / "bad.gameshelf")
    assert "bad.gameshelf" in top_overlay(window).accessibleName()


def test_pictures_that_come_together_make_one_deck(finder, qtbot, window):
    window.show_setup("clue-diced")
    finder(SAMPLES / "decks" / "turned.heic", SAMPLES / "decks" / "display-p3.heic")
    qtbot.waitUntil(lambda: [len(deck.cards) for deck in all_decks() if not deck.built_in] == [2], timeout=20_000)


def test_a_word_of_the_command_line_is_not_a_file(finder, window):
    page = window.page
    finder("play")
    assert window.page is page
    assert top_overlay(window) is None


def test_open_asks_for_a_file_and_cancelling_does_nothing(items, user, window, monkeypatch):
    answers = iter([[], [str(UNFINISHED)]])
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (next(answers), ""))
    items["Open…"].trigger()
    assert top_overlay(window) is None
    items["Open…"].trigger()
    assert user.find("play-on")


def test_the_apps_own_menu_gets_its_three_items(items):
    roles = [items[text].menuRole() for text in ("About Gameshelf", "Settings…", "Quit Gameshelf")]
    assert roles == [QAction.MenuRole.AboutRole, QAction.MenuRole.PreferencesRole, QAction.MenuRole.QuitRole]


@pytest.mark.parametrize("text", ["About Gameshelf", "Settings…", "How to Play Dixit"])
def test_a_dialog_opens_once(items, window, text):
    items[text].trigger()
    items[text].trigger()
    assert sum(each.isVisible() for each in window.findChildren(Overlay)) == 1


def test_edit_works_on_the_field_that_has_the_focus(items, user, window):
    window.show_setup("dixit")
    user.type("name-0", "Ann")
    for text in ("Select All", "Cut", "Paste", "Paste"):
        items[text].trigger()
    assert user.find("name-0").text() == "AnnAnn"


def test_paste_elsewhere_is_the_windows_own(items, qapp, user):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(UNFINISHED)])
    qapp.clipboard().setMimeData(data)
    items["Paste"].trigger()
    qapp.clipboard().clear()
    assert user.find("play-on")


@pytest.mark.parametrize(
    ("code", "file", "paste"), [("de", "Ablage", "Einfügen"), ("fr", "Fichier", "Coller"), ("es", "Archivo", "Pegar")]
)
def test_the_menus_follow_a_change_of_language(desktop, items, window, monkeypatch, code, file, paste):
    monkeypatch.delenv("GAMESHELF_LANGUAGE", raising=False)
    window.settings.language = code
    window.settings_changed()
    assert (desktop.menu_bar.actions()[0].text(), items["Paste"].text()) == (file, paste)
    assert {english for english, item in items.items() if item.text() == english} <= {"", "Zoom"}
    # Qt's Cocoa plugin gives an item a role only if its text is one of these.
    recognised = {
        qt_translator(code).translate("QCocoaMenuItem", each) for each in ("Cut", "Copy", "Paste", "Select All")
    }
    assert {each.text() for each in items.values() if each.menuRole() == QAction.MenuRole.TextHeuristicRole} - {
        ""
    } == recognised

    window.settings.language = "en"
    window.settings_changed()
    assert [item.text() for item in items.values()] == list(items)


def test_full_screen_is_remembered(items, window):
    items["Full Screen"].trigger()
    assert window.isFullScreen()
    assert window.settings.full_screen
