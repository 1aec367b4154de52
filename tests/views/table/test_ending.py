"""Ending a game from the menu, and the end screen."""

import pytest

from gameshelf.controllers.figures import figures_of
from gameshelf.controllers.memories import PastGame
from gameshelf.engine.moves import Stop
from gameshelf.games.catalogue import GAMES
from gameshelf.selftest.play_game import play_to_the_end
from gameshelf.storage.records import read_match
from tests.saving import saved_game
from tests.tables import plan_for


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
        return figures_of([PastGame(record, None, GAMES[game], plan_for(game), match.view(None))])

    assert figures("dixit") == figures("clue-diced") == []
    assert [each.games for each in figures("left-center-right")] == [1, 1, 1]
