import time

import pytest

from gameshelf.controllers.evening import Evening
from gameshelf.controllers.figures import figures_of
from gameshelf.controllers.memories import past_games
from gameshelf.engine.refusals import BadTable
from gameshelf.games.catalogue import GAMES
from gameshelf.games.clue_diced.detective_profiles import detective_named, read_detectives, update_detective
from gameshelf.games.clue_diced.presenters.casebook.levels import next_puzzle
from gameshelf.i18n import ENGLISH
from gameshelf.presenters.setup.people import with_people, with_person
from gameshelf.storage.household import Household
from gameshelf.storage.saves import Save
from gameshelf.storage.settings import Settings
from tests.saving import one_round_game, saved_game, session_of
from tests.tables import plan_for


def new_evening():
    return Evening(Household.load(), GAMES.values())


def after_dixit(*names):
    evening = new_evening()
    evening.follow_table(with_people(plan_for("dixit"), names), is_new_game=True)
    return evening


def opening(evening, game="clue-diced"):
    return evening.opening_plan(game, Settings(), ENGLISH)


def test_the_next_game_opens_with_tonight_s_people_and_their_pawns_even_after_a_restart():
    evening = new_evening()
    evening.follow_table(plan := plan_for("dixit", "pppp").with_colour(0, "pink"), is_new_game=True)
    assert opening(evening).players == opening(new_evening()).players == plan.players


def test_bots_fill_up_for_few_people_and_give_up_a_name():
    plan = opening(after_dixit("Juno"))
    assert (plan.people, len(set(plan.names))) == (("Juno",), 3)


def test_two_people_from_another_game_get_together_unless_they_last_chose_a_bot():
    evening, settings = new_evening(), Settings()
    evening.follow_table(plan_for("clue-diced", "ppb"), is_new_game=True)
    plan = evening.opening_plan("dixit", settings, ENGLISH)
    assert (plan.variant, plan.names) == ("together", evening.here)
    settings.last_tables["dixit"] = plan_for("dixit", "ppb").encode()
    assert len(evening.opening_plan("dixit", settings, ENGLISH).players) == 3


def test_a_stand_in_stays_for_the_evening_but_is_never_remembered():
    evening = after_dixit("Ann", "Player 2")
    assert opening(evening).people == ("Ann", "Player 2")
    assert (opening(new_evening()).people, [each.name for each in Household.load().people]) == (("Ann",), ["Ann"])


def test_those_for_whom_a_game_has_no_room_stay_but_whoever_is_taken_off_the_list_goes():
    names = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo")
    evening = after_dixit(*names)
    evening.follow_table(with_people(opening(evening), ["Flo", "Ed", "Ann"]), is_new_game=True)
    plan = opening(evening, "dixit")
    assert plan.people == names
    evening.follow_table(plan.without(5), is_new_game=True)
    assert (evening.here, evening.is_tonights("Flo"), new_evening().is_tonights("Flo")) == (names[:5], True, False)


def test_one_click_takes_a_stand_in_s_seat_then_a_new_one_then_a_bot_s():
    plan, seen = opening(new_evening()), []
    for name in ("Ann", "Ben", "Cy", "Di", "Ed"):
        plan = with_person(plan, name)
        seen.append((len(plan.people), len(plan.players)))
    assert seen == [(1, 3), (2, 4), (3, 4), (4, 4), (4, 4)]


def test_figures_stars_and_saved_games_follow_a_new_name_but_not_to_whoever_takes_the_old_one():
    one_round_game()
    evening = after_dixit("Ann", "Ben")
    puzzle = next_puzzle("easy", update_detective("Ann", lambda each: each.stars.update({"hard/7": 3})))
    evening.rename("Ann", "Anna")
    evening.arrive("Ann")
    names = {each.player.name for each in figures_of(past_games(GAMES), Household.load())}
    assert (names, evening.here) == ({"Anna", "Ben", "Cy", "Di"}, ("Anna", "Ben", "Ann"))
    assert (detective_named("Anna").stars, next_puzzle("easy", detective_named("Anna"))) == ({"hard/7": 3}, puzzle)
    saved = plan_for("dixit")
    assert [evening.household.with_todays_names(saved, when).names[0] for when in (0, time.time() + 9)] == [
        "Anna",
        "Ann",
    ]


@pytest.mark.parametrize("name", ["ben", "Player 3", "\u3164", ""])
def test_a_new_name_must_be_one_s_own(name):
    evening = after_dixit("Ann", "Ben")
    with pytest.raises(BadTable):
        evening.rename("Ann", name)
    assert evening.here == ("Ann", "Ben")


def test_whoever_is_forgotten_is_in_no_game_s_last_table():
    evening, settings = after_dixit("Ann"), Settings(last_tables={"dixit": plan_for("dixit", "pbb").encode()})
    update_detective("Ann", lambda each: None)
    evening.forget("Ann")
    assert new_evening().opening_plan("dixit", settings, ENGLISH).people == ("Player 1",)
    assert (Household.load().people, read_detectives()) == ([], [])


@pytest.mark.parametrize("moves", [0, 3])
def test_continuing_a_game_brings_back_nobody_who_was_forgotten_under_any_name(qtbot, moves):
    record, _ = saved_game("left-center-right", moves=moves - 1)
    evening = after_dixit("Ann", "Ben")
    evening.rename("Ann", "Anna")
    evening.forget("Anna")
    evening.forget("Ben")
    session = session_of(Save.resume(record), new_evening())
    session.start()
    session.close()
    assert ([each.name for each in Household.load().people], new_evening().here) == (["Cy"], ("Cy",))
    assert "Ben" not in (record.parent.parent / "household.json").read_text(encoding="utf-8")
    session.evening.follow_table(plan_for("dixit"), is_new_game=True)
    assert new_evening().here[:2] == ("Ann", "Ben")
