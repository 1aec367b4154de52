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
