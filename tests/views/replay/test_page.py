import pytest
from PySide6.QtCore import QPoint, Qt

from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.theme import tuning
from tests.english import english
from tests.saving import one_round_game, saved_game


def watch(user, path):
    user.window.show_replay(path)
    return rest(user)


def rest(user):
    page = user.window.page
    user.wait_for(lambda: not page.playing and not page.feed.busy, "the replay to rest")
    return page


@pytest.mark.parametrize("viewpoint", [0, 3], ids=["open", "seat"])
@pytest.mark.parametrize(("game", "rules"), [("dixit", {"target_score": 5}), ("clue-diced", {})])
def test_plays_to_the_end_and_changes_no_file(user, home, game, rules, viewpoint):
    path, match = saved_game(game, seed=23, house_rules=rules)
    before = {file: file.read_bytes() for file in (home / "games").iterdir()}
    watch(user, path)
    user.choose("viewpoint", viewpoint)
    user.press("play")
    view = rest(user).table.snapshot.view
    assert (view.outcome, view.seat, bool(view.open_hands)) == (match.outcome, {3: 1}.get(viewpoint), viewpoint == 0)
    assert user.find("headline").text().endswith(("won", "the win"))
    assert {file: file.read_bytes() for file in (home / "games").iterdir()} == before


def test_keys_buttons_and_slider(user):
    page = watch(user, one_round_game(why="It rained."))
    for key, position in ((Qt.Key.Key_Right, 2), (Qt.Key.Key_Left, 1), (Qt.Key.Key_Home, 0), (Qt.Key.Key_End, 11)):
        user.key(key)
        assert rest(user).table.snapshot == page.replay.snapshot(position)
    assert english(page.table.panel.aside) == "Ann: It rained."
    assert user.find("headline").text() == "Ben won"
    user.press("step-back")
    assert rest(user).table.snapshot == page.replay.snapshot(10)
    user.drag("timeline", QPoint(16 + 1248 * 3 // 11, 60))
    user.press("step-forward")
    assert rest(user).table.snapshot == page.replay.snapshot(4)
    assert user.find("timeline").value() == 4


def test_space_pauses_and_plays_again_from_the_end(user):
    page = watch(user, one_round_game())
    tuning.pace = 1  # So that there is time to pause in.
    user.key(Qt.Key.Key_Space)
    user.key(Qt.Key.Key_Space)
    assert rest(user).replay.position == 2
    user.key(Qt.Key.Key_End)
    user.key(Qt.Key.Key_Space)
    assert (page.playing, page.replay.position) == (True, 0)
    tuning.pace = 0
    assert rest(user).replay.at_end


def test_the_focus_stays_on_the_button_that_was_pressed(user):
    page = watch(user, one_round_game())
    typist = SimulatedUser(user.window, by_keyboard=True)
    typist.press("step-forward")
    rest(user)
    typist.key(Qt.Key.Key_Return)
    assert rest(user).replay.position == 3
    assert page.focusWidget().objectName() == "step-forward"


@pytest.mark.parametrize(("game", "moves"), [("dixit", 4), ("clue-diced", 5), ("dixit", 0), ("clue-diced", 0)])
def test_an_unfinished_game_offers_no_secrets(user, game, moves):
    path, match = saved_game(game, moves=moves)
    assert watch(user, path).table.snapshot.view == match.view(None)
    assert user.find("viewpoint") is None
    user.press("play-on")
    assert user.window.page.host.record_path == path


def test_a_damaged_record_is_refused_with_its_line(user):
    path = one_round_game()
    path.write_bytes(path.read_bytes().replace(b'"claim"', b"claim"))
    user.window.show_replay(path)
    assert "line 3" in top_overlay(user.window).accessibleName()
