from PySide6.QtCore import QPoint


def test_a_click_on_a_toast_puts_it_away_and_one_elsewhere_does_not(user):
    user.window.show_setup("dixit")
    user.window.say("A long warning lies over the page. " * 10)
    user.click(QPoint(2, 2))
    assert user.find("toast")
    user.press("toast")
    assert not user.find("toast")
