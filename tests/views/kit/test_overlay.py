from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollBar

from gameshelf.views.kit.overlay import ask


def test_a_dialog_that_has_room_never_scrolls(user):
    """Some of these texts fill their last line, and would need another beside a scroll bar."""
    scrolled = []
    for count in range(100, 125):
        dialog = ask(user.window, "Title", "i " * count)
        user.settle()
        scrolled += [count for bar in dialog.findChildren(QScrollBar) if bar.isVisible() or bar.maximum()]
        dialog.dismiss()
    assert scrolled == []


def test_a_dialog_that_is_too_tall_scrolls(user):
    dialog = ask(user.window, "Title", "word " * 2000)
    user.settle()
    assert any(bar.isVisible() for bar in dialog.findChildren(QScrollBar))


def test_escape_still_reaches_the_page_when_a_dialog_outlasts_what_had_the_focus(user):
    user.window.show_setup("dixit")
    (start := user.find("start")).setFocus()
    dialog = ask(user.window, "Title", "Text")
    start.hide()
    dialog.dismiss()
    user.key(Qt.Key.Key_Escape)
    assert user.find("box-dixit")
