import shutil
from pathlib import Path

import pytest

from gameshelf.engine.refusals import BadTable
from gameshelf.storage.household import Household
from gameshelf.storage.household_file import Address, Need, Pairing
from gameshelf.storage.names import is_stand_in, name_key
from gameshelf.storage.plans import check_names
from gameshelf.storage.settings import Settings

SAMPLES = Path(__file__).parents[1] / "samples"


def pawns(household):
    return {each.name: each.pawn for each in household.people}


def test_version_1(home):
    shutil.copy(SAMPLES / "household" / "v1.json", home / "household.json")
    household = Household.load()
    assert (pawns(household), household.last_here) == ({"Zoë": "teal", "Ben": "red"}, ["Zoë"])
    assert household.address == Address("k7m2x9qp", "192.168.1.23", 8765)
    assert household.find("zoë").phone.origin == household.address.origin
    assert household.name_today("Zo", 0) == "Zoë"
    assert all(household.has_read(*each) for each in [("Zoë", "dixit.goal"), ("Player 1", "dixit.tell")])
    assert not household.has_read("Ben", "dixit.goal")
    assert all(household.has_need(need, "Zoë") and not household.has_need(need, "Ben") for need in Need)


def test_a_home_of_the_first_release(home):
    shutil.copy(SAMPLES / "settings" / "v1.json", home / "settings.json")
    household = Household.load()
    assert (pawns(household), household.has_read("", "dixit.tell")) == ({"Ann": "red"}, True)


def test_a_home_of_the_second_release_is_carried_over_once(home):
    shutil.copy(SAMPLES / "settings" / "v1-with-pawns.json", home / "settings.json")
    shutil.copy(SAMPLES / "detectives" / "v1.json", home / "detectives.json")
    Settings.load().save()  # Settings may be written before the household is.
    household = Household.load()
    assert pawns(household) == {"McKay": "pink", "Zoë": "blue", "Ben": "", "Great Gran": "teal"}
    read = [("McKay", "dixit.goal"), ("Player 2", "dixit.tell"), ("", "skipping"), ("Zoë", "dixit.vote")]
    assert (all(household.has_read(*each) for each in read), household.tips_read_count) == (True, 4)
    household.forget("McKay")
    household.save()
    assert list(pawns(Household.load())) == ["Zoë", "Ben", "Great Gran"]


def test_two_copies_of_the_app_keep_each_others_people():
    one, other = Household.load(), Household.load()
    one.remember("Ann")
    other.remember("Ben")
    one.save()
    other.save()
    one.mark_read("Ann", "tip")
    one.save()
    assert [(each.name, each.tips_read) for each in Household.load().people] == [("Ben", []), ("Ann", ["tip"])]


def test_a_newer_release_s_household_is_left_alone(home, told):
    (home / "household.json").write_text(newer := '{"version": 2}')
    household = Household.load()
    household.remember("Ann")
    household.save()
    assert (list(pawns(household)), (home / "household.json").read_text(), bool(told)) == (["Ann"], newer, True)


def test_a_new_secret_shuts_every_phone_out_but_a_new_port_does_not():
    household = Household()
    household.set_address(Address("k7m2x9qp", "host", 1))
    household.remember("Ann")
    household.pair("Ann", Pairing("key", "host:1"))
    household.set_address(Address("k7m2x9qp", "host", 2))
    assert household.owner_of("key").name == "Ann"
    household.set_address(Address(host="host", port=2))
    assert household.owner_of("key") is None


@pytest.mark.parametrize("name", ["\u3164", "\uffa0", "\u115f \u1160", "\u2800", "\ufe0f", "\u034f", "\u200b", "\x07"])
def test_a_name_that_shows_as_nothing_is_no_name(name):
    with pytest.raises(BadTable, match="needs a name"):
        check_names([name])


def test_a_blank_does_not_make_another_name():
    assert name_key("Ann\u3164") == name_key("ann") != name_key("Änn")


def test_stand_ins_are_known_in_every_language():
    names = ["Player 1", "player 12", "Joueur 2", "Player", "R2", "Ann 2"]
    assert list(map(is_stand_in, names)) == [True] * 3 + [False] * 3
