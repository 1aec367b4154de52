from gameshelf.presenters.setup.people import with_people
from gameshelf.presenters.setup.variants import with_fitting_variant
from gameshelf.storage.household import Household
from tests.tables import plan_for


def set_up_after_dixit(user, game, *names):
    user.window.start_game(with_fitting_variant(with_people(plan_for("dixit"), names)), seed=1)
    user.window.show_setup(game)
    return user.window.page.draft


def test_set_up_asks_who_plays_when_there_are_too_many(user):
    draft = set_up_after_dixit(user, "clue-diced", "Ann", "Ben", "Cy", "Di", "Ed")
    for number in (4, 3, 1, 0):
        user.press(f"plays-{number}")
    assert not user.find("plays-2")
    user.press("these-play")
    assert set(draft.plan.people) == {"Ann", "Ben", "Di", "Ed"}


def test_people_are_added_by_one_click_renamed_and_forgotten(user):
    user.window.evening.household.remember("Gran")
    draft = set_up_after_dixit(user, "left-center-right", "Ann", "Ben")
    user.press("add-known-0")
    assert draft.plan.people == ("Ann", "Ben", "Gran")
    user.press("people")
    user.press("rename-0")
    user.type("new-name", "Anna")
    user.press("rename")
    user.press("forget-1")
    user.press("forget")
    assert draft.plan.people == tuple(each.name for each in Household.load().people) == ("Anna", "Gran")


def test_a_watcher_stays_through_a_rematch_and_a_restart_until_set_up_leaves_them_out(user):
    evening = user.window.evening
    user.window.start_game(plan := plan_for("left-center-right", "ppp"), seed=1)
    evening.arrive("Gran")
    user.window.start_game(plan, seed=2)
    assert evening.here == tuple(Household.load().last_here) == (*plan.people, "Gran")
    user.window.show_setup("left-center-right")
    user.press("remove-3")
    user.press("start")
    assert (evening.here, evening.is_tonights("Gran")) == (plan.people, True)


def test_a_badge_keeps_clear_of_its_name_and_grows_with_the_text(user):
    user.window.evening.household.remember("Gran")
    set_up_after_dixit(user, "left-center-right", "Ann", "Ben")
    user.settle()
    usual = user.find("add-known-0").iconSize().width()
    user.window.settings.text_size = 150
    user.window.settings_changed()
    user.settle()
    adder = user.find("add-known-0")
    assert (adder.text(), adder.iconSize().width() > usual * 1.4) == (" Gran", True)


def test_a_long_name_is_cut_to_its_button_and_names_line_up_at_any_text_size(user):
    user.window.settings.text_size = 150
    user.window.settings_changed()
    user.window.evening.household.remember("WWWWWWWWWWWW")
    set_up_after_dixit(user, "clue-diced", "Ann", "Ben")
    user.settle()
    adder = user.find("add-known-0")
    assert adder.sizeHint().width() <= adder.width()
    assert adder.text().startswith(" WW")
    assert user.find("name-0").x() == user.find("name-2").x()


def test_the_shelf_offers_a_saved_game_under_today_s_names_but_a_bot_keeps_its_own(user):
    user.window.start_game(plan := plan_for("left-center-right", "ppb"), seed=1)
    evening, bot = user.window.evening, plan.names[2]
    evening.household.remember(bot)
    evening.rename(bot, "Zed")
    evening.rename("Ann", "Anna")
    user.window.show_launcher()
    user.settle()
    assert user.find("continue").accessibleDescription().endswith(f"Anna, Ben and {bot}")
