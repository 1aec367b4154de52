from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gameshelf.games.catalogue import GAMES
from gameshelf.selftest.playing import table_page
from gameshelf.storage.plans import COLOURS, Plan
from gameshelf.storage.rulebooks import rulebook
from gameshelf.storage.settings import Settings
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.setup.draft import Draft, opening_plan, remember_table
from tests.tables import DECK, plan_for


def colours(plan):
    return [each.colour for each in plan.players]


def test_a_name_brings_its_pawn_to_any_game_but_takes_nobody_else_s():
    settings = Settings()
    remember_table(plan_for("dixit").with_colour(0, "pink"), settings)
    settings.pawns |= {"zed": "yellow", "odd": ["no colour"]}
    draft = Draft(GAMES["clue-diced"], opening_plan("clue-diced", settings), settings, None)
    for name, wanted in [("An", "red"), (" ANN", "pink"), ("Anna", "red"), ("Odd", "red"), ("Ben", "yellow")]:
        draft.rename(0, name)
        assert colours(draft.plan)[0] == wanted
    assert colours(draft.plan) == ["yellow", "red", "green"]
    draft.add_person()
    draft.rename(3, "Zed")
    assert colours(draft.plan) == ["yellow", "red", "green", "blue"]
    draft.pick_pawn(3, "black")
    draft.rename(3, "Ann")
    assert colours(draft.plan)[3] == "black"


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


@pytest.mark.parametrize("game", GAMES)
def test_what_an_entry_offers_can_be_stored_and_played(game):
    box, plan = GAMES[game].box, plan_for(game)
    engine = rulebook(game).game
    assert (box.title, bool(box.length_meaning)) == (engine.title, bool(engine.lengths))
    assert bool(box.cast) == bool(engine.characters_key)
    chosen = [setting.applied(plan, value) for setting in box.settings for value in setting.values or (True,)]
    for changed in chosen + [replace(plan, length=length) for length in engine.lengths]:
        assert Plan.decode(changed.encode()) == changed != plan
        assert (changed.begin(DECK).header.rules != plan.rules) == (changed.length != plan.length)


def test_a_resumed_game_s_rules_can_serve_another_number_of_players():
    played = plan_for("dixit", house_rules={"scoring": {"all_found": {"finder": 5}}}, length="short")
    resumed = replace(played, house_rules=played.rules)
    newcomer = replace(played.players[0], name="Di", colour=COLOURS[3])
    assert resumed.without_default_rules().with_another(newcomer).rules == played.with_another(newcomer).rules
