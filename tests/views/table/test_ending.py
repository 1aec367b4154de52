"""Ending a game from the menu, and the end screen."""

from datetime import datetime
from itertools import islice

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton, QScrollBar

from gameshelf.controllers.figures import figures_of
from gameshelf.controllers.memories import PastGame
from gameshelf.engine.moves import Stop
from gameshelf.games.catalogue import GAMES
from gameshelf.selftest.play_game import play_to_the_end
from gameshelf.storage.household import Household
from gameshelf.storage.records import read_match
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.play.end_screen import EndScreen
from tests.phones.phoning import restart
from tests.saving import saved, saved_game
from tests.tables import DECK, plan_for, random_moves


@pytest.mark.parametrize(("game", "moves"), [("dixit", 6), ("clue-diced", 3), ("left-center-right", 5)])
def test_a_game_is_ended_from_the_menu_and_no_longer_waits_under_continue(user, game, moves):
    record, _ = saved_game(game, moves=moves)
    user.window.resume_game(record)
    user.window.page.back()
    user.press("end-game")
    user.press("play-on")
    assert not read_match(record).outcome
    user.window.page.back()
    user.press("end-game")
    user.press("end-now")
    play_to_the_end(user)
    assert read_match(record).outcome.stopped
    user.press("shelf")
    assert not user.find_all("continue")


def test_the_last_round_outlasts_a_restart(user):
    record, _ = saved_game("dixit", moves=3)
    user.window.resume_game(record)
    user.window.page.back()
    user.press("end-game")
    user.press("last-round")
    user.window.show_launcher()
    user.window.resume_game(record)
    play_to_the_end(user)
    room = read_match(record).view(None)
    assert (len(room.rounds), room.outcome.stopped) == (1, True)
    assert user.find("album")


def test_a_game_stopped_with_nobody_ahead_is_in_nobodys_figures():
    def figures(game):
        record, match = saved_game(game, moves=2)
        match.play(Stop(0))
        return figures_of(
            [PastGame(record, datetime.now(), GAMES[game], plan_for(game), match.view(None))], Household()
        )

    assert figures("dixit") == figures("clue-diced") == []
    assert [each.games for each in figures("left-center-right")] == [1, 1, 1]


def finish(user, game, moves):
    user.window.resume_game(saved_game(game, moves=moves)[0])
    user.window.page.host.stop()
    play_to_the_end(user)


@pytest.mark.parametrize("game", GAMES)
def test_mashing_keys_and_the_mouse_does_not_get_through_an_ending(user, monkeypatch, game):
    monkeypatch.setattr("gameshelf.views.play.end_screen.CALM_SECONDS", 600)
    window = user.window
    window.resume_game(saved_game(game, moves=4)[0])
    page, window.guard.is_on = window.page, True
    page.host.stop()

    def hurry():
        page.table.controls.press_primary()
        return window.findChild(EndScreen)

    user.wait_for(hurry, "the ending")
    ending = window.findChild(EndScreen)
    user.settle()
    for each in ending.findChildren(QPushButton):
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=each.mapTo(window, each.rect().center()))
        for key in (Qt.Key.Key_Space, Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Escape):
            QTest.keyClick(window.windowHandle(), key)
    assert (window.page, top_overlay(window), user.find("rematch")) == (page, ending, None)

    window.guard.calm.start(0)
    user.wait_for(lambda: user.find("rematch"), "the buttons")
    user.key(Qt.Key.Key_Space)
    assert window.page is page
    user.key(Qt.Key.Key_Return)
    assert window.page is not page


def test_the_standings_show_from_the_second_game_on_and_the_ending_leads_to_the_next(user):
    finish(user, "left-center-right", 1)
    assert user.find("winners")
    assert not user.find("tonight")
    finish(user, "left-center-right", 1)
    words = user.find("tonight").accessibleName()
    assert words.startswith("Tonight. Ann: 2 × Left Center Right")
    user.press("see-table")
    user.press("results")
    user.press("next-clue-diced")
    assert user.window.page.draft.plan.game == "clue-diced"
    assert user.window.page.draft.plan.people[0] == "Ann"
    user.press("back")
    assert user.find("tonight").accessibleName() == words


def test_the_standings_outlast_a_restart_under_today_s_names_but_not_a_long_break(user, monkeypatch):
    def after_a_restart():
        restart(user)
        user.window.show_launcher()
        return (strip := user.find("tonight")) and strip.accessibleName()

    for _ in range(2):
        finish(user, "left-center-right", 1)
    user.window.evening.rename("Ann", "Anna")
    assert after_a_restart().startswith("Tonight. Anna: 2 × Left Center Right")
    user.window.evening.forget("Anna")
    assert "Ann" not in (after_a_restart() or "")
    user.window.evening.arrive("Ann")
    assert "Ann" in after_a_restart()
    monkeypatch.setattr("gameshelf.storage.results.LONGEST_BREAK", -60)
    assert not after_a_restart()


@pytest.mark.parametrize(("game", "moves"), [(game, moves) for game in GAMES for moves in (0, 3, 6)])
def test_a_stopped_record_replays_to_its_end(user, game, moves):
    plan = plan_for(game)
    match = plan.begin(DECK, 1)
    for _ in islice(random_moves(match), moves + 1):
        pass
    match.play(Stop(2))
    user.window.show_replay(saved(match, plan))
    page = user.window.page
    while page.replay.position < page.replay.length:
        user.key(Qt.Key.Key_Right)
        user.wait_for(lambda: not page._directed.director.busy, "the move")
    user.wait_for(lambda: user.find("headline").text() == str(page.replay.summary.result()), "who won")
    assert page._directed.table.snapshot.view.outcome.stopped
    user.window.show_memories()
    user.wait_for(lambda: user.find("replay"), "the game’s tile")


def test_the_winner_s_picture_fits_above_the_standings_in_large_text(user):
    user.window.resize(1280, 720)
    user.window.settings.text_size = 150
    user.window.settings_changed()
    for _ in range(2):
        finish(user, "left-center-right", 1)
    user.settle()
    assert user.find("tonight")
    assert not any(bar.maximum() for bar in user.find("ending").findChildren(QScrollBar))
