from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from gameshelf import __version__
from gameshelf.paths import resource
from gameshelf.views import about_dialog
from gameshelf.views.kit.overlay import top_overlay


def test_about_says_what_this_is_and_where_the_data_lives(user, window, home):
    user.press("about")
    words = " ".join(each.text() for each in top_overlay(window).findChildren(QLabel))
    assert f"Version {__version__}" in words
    assert "no connection with the publishers" in words
    assert user.find("data-folder").text() == str(home)


def test_the_notices_are_whole_and_scroll_by_keyboard(user, window):
    dialog = window.show_about()
    user.press("notices")
    text = user.find("notices-text")
    assert text.toPlainText() == resource("NOTICES.txt").read_text(encoding="utf-8")
    user.key(Qt.Key.Key_PageDown)
    assert text.verticalScrollBar().value() > 0
    user.key(Qt.Key.Key_Escape)
    assert top_overlay(window) is dialog


def test_missing_notices_are_a_message(user, window, monkeypatch, tmp_path):
    window.show_about()
    monkeypatch.setattr(about_dialog, "resource", tmp_path.joinpath)
    user.press("notices")
    assert user.find("notices-text").toPlainText().startswith("NOTICES.txt cannot be read: ")


def test_about_opens_the_folder_that_holds_the_log(user, window, logbook, monkeypatch):
    opened = []
    monkeypatch.setattr(
        about_dialog.QDesktopServices, "openUrl", lambda url: opened.append(Path(url.toLocalFile())) or True
    )
    window.show_about()
    user.press("open-folder")
    assert opened == [logbook.parent]
