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
