"""A family's suspects are kept from murders, told from its players, and never translated."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from PIL import Image

from gameshelf.controllers.skin_edits import stored_skins
from gameshelf.decks import skins
from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.rules import SHIPPED_NAMES
from gameshelf.games.catalogue import GAMES
from gameshelf.games.clue_diced.options import CHILDREN, MURDERS_SETTING, with_story
from gameshelf.games.clue_diced.presenters import event_text
from gameshelf.games.clue_diced.presenters.case_stories import Crime, case_of
from gameshelf.games.clue_diced.presenters.casebook.casebook import Casebook
from gameshelf.presenters.setup.last_table import keep_for_next_setup
from gameshelf.storage import character_names
from gameshelf.storage.plans import Plan
from gameshelf.storage.settings import Settings
from gameshelf.storage.translations import best_language
from tests.english import english
from tests.tables import deal, plan_for

PLAN = plan_for("clue-diced", "ppb")
ALL = {Crime.HEIST, Crime.MURDER}


def with_photo(plan):
    skins.folder("portraits/red").mkdir(parents=True)
    Image.new("RGB", (8, 8)).save(skins.folder("portraits/red") / "own.jpg")
    return plan


def with_name(plan):
    character_names.rename("clue-diced", "red", "Mia")
    return plan


def with_house_name(plan):
    return replace(plan, house_rules={"characters": {"red": "Mia"}})


def with_children(plan):
    settings = Settings.load()
    keep_for_next_setup(plan_for("dixit", "ppb").with_options(children=True), settings)
    settings.save()
    return plan


def with_children_here(plan):
    return CHILDREN.applied(plan, True)


def crimes(plan):
    """At the table, and the same in the casebook."""
    casebook = Casebook(plan, "Detective", pytest.fail)
    offers = (offer for days in range(4) for offer in casebook.offers(date(2027, 1, 1) + timedelta(days)))
    at_table = {case_of(deal(plan, seed).plan).crime for seed in range(8)}
    assert {offer.story.crime for offer in offers} == at_table
    assert MURDERS_SETTING.value_in(plan) == (Crime.MURDER in at_table)
    return at_table


@pytest.mark.parametrize("family", [with_photo, with_name, with_house_name, with_children, with_children_here])
def test_murders_are_left_out_for_a_family_until_someone_asks(family):
    ticked_again = MURDERS_SETTING.applied(MURDERS_SETTING.applied(PLAN, False), True)
    assert crimes(ticked_again) == ALL
    plan = family(ticked_again)
    assert crimes(plan) == {Crime.HEIST}
    assert case_of(with_story(plan, "manor-murder")).id == "manor-heist"  # A game that was begun before.
    assert crimes(Plan.decode(MURDERS_SETTING.applied(plan, True).encode())) == ALL


def test_a_stored_tick_on_leave_out_the_murders_is_honoured():
    assert crimes(Plan.decode(PLAN.encode() | {"no_murders": True})) == {Crime.HEIST}


def test_a_suspect_is_told_from_the_player_of_the_same_name():
    character_names.rename("clue-diced", "red", "ben")
    view = PLAN.begin(seed=1).view(0)
    shown = event_text.secret(seen.Showed(1, 0, ("brawn:red",), "brawn:red"), view)
    assert english(shown.text) == "Ben holds Suspect ben (brawn), so it is not in the envelope."
    assert english(event_text.public(seen.Questioned(0, 1, "red"), view)) == "Ann asks Ben about Suspect ben."


@pytest.mark.parametrize("code", ["fr", "de", "es"])
def test_only_shipped_names_are_translated_and_records_keep_the_english(code):
    character_names.rename("clue-diced", "red", "Driver")
    match = replace(PLAN, house_rules={"characters": {"green": "Iris Quill", "purple": "Eye"}}).begin(seed=1)
    rules = match.view(None).rules
    names = {colour: best_language([code]).say(rules.suspect_name(colour)) for colour in rules.colours}
    assert [names[colour] for colour in ("red", "green", "purple")] == ["Driver", "Iris Quill", "Eye"]
    assert names["blue"] == {"fr": "Capitaine Merlan", "de": "Käpt’n Hecht", "es": "Capitán Marea"}[code]
    assert b"Captain Marlin" in match.record()


def test_the_names_to_translate_are_those_of_the_rules_file():
    assert english(SHIPPED_NAMES) == character_names.shipped_names("clue-diced")


def test_the_studio_does_not_take_a_translated_name_for_the_familys_own():
    red, *_ = every = stored_skins(list(GAMES.values()), best_language(["fr"]))
    assert red.named("Rita Braise").own_name == ""
    assert red.named("Iris Plume").has_taken_name(every)


def test_murders_follow_a_stored_tick_for_children_as_it_is_taken_off_and_put_back(user):
    user.window.show_setup("clue-diced", with_children_here(PLAN))
    user.press("more")
    for has_murders in (True, False):
        user.press("children")
        assert user.find("murders").isChecked() is has_murders
