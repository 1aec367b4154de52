from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gameshelf.selftest.play_game import table_page
from gameshelf.storage.settings import Settings
from gameshelf.views.kit.overlay import top_overlay
from tests.tables import plan_for


def test_a_player_is_a_person_whose_name_is_asked_for_and_kept_on_leaving(user):
    user.press("box-clue-diced")
    assert not user.find_all("remove-")
    user.press("add-player")
    assert user.window.focusWidget().selectedText() == "Player 4"
    user.type("name-3", "Gran")
    user.press("back")
    user.window.settings = Settings.load()
    user.press("box-clue-diced")
    gran = user.window.page.draft.plan.players[3]
    assert (gran.name, gran.is_person, len(user.find_all("remove-"))) == ("Gran", True, 4)


def test_a_double_click_removes_one_player(user):
    user.window.show_setup("dixit", plan_for("dixit", "ppppp"))
    user.settle()
    cross = user.find("remove-1")
    at, user.window.guard.is_on = cross.mapTo(user.window, cross.rect().center()), True
    QTest.mouseDClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    assert user.window.page.draft.plan.names == ("Ann", "Cy", "Di", "Eve")


def test_a_short_game_with_a_timer_and_f1_on_the_way(user):
    for opener in ("box-dixit", "length-short"):
        user.key(Qt.Key.Key_F1)
        assert top_overlay(user.window).accessibleName().startswith("How to play")
        user.key(Qt.Key.Key_Escape)
        user.press(opener)
    assert user.find("length-meaning").text() == "Play to a score of 15."
    user.press("more")
    user.choose("timer", 2)
    user.press("done")
    assert user.find("more-summary").text() == "Gentle timer: 60 seconds"
    user.press("start")
    host = table_page(user).host
    assert (host.view(None).rules.target_score, host.plan.timer) == (15, 60)


def test_house_rules_win_over_the_length(user):
    user.window.show_setup("dixit", plan_for("dixit", length="long", house_rules={"target_score": 9}))
    assert user.find("length-meaning").text() == "The house rules set the length. Play to a score of 9."
    assert not user.find("length-long")
