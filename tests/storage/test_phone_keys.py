"""The secret and the tokens, as they are saved."""

import json
from pathlib import Path

import pytest

from gameshelf.phones.saved_phones import adopt_saved_phones
from gameshelf.storage.household import Household
from gameshelf.storage.household_file import Address
from gameshelf.storage.phone_keys import PhoneKeys, digest
from gameshelf.storage.plans import Driver
from tests.tables import plan_for

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "phones" / "keys-1.json").read_text())


def test_version_1_gives_its_address_and_phones_to_a_household_that_has_none():
    household, plan = Household(), plan_for("dixit").with_player(2, driver=Driver.ON_PHONE)
    household.remember("Cy")
    adopt_saved_phones(household, plan, SAMPLE)
    assert household.address == Address("k7m2x9qp", "192.168.1.23", 8765)
    assert household.owner_of(digest("a sample token")).name == "Cy"

    household.set_address(new := Address())
    adopt_saved_phones(household, plan, SAMPLE)
    assert (household.address, household.owner_of(digest("a sample token"))) == (new, None)


@pytest.mark.parametrize("damage", [{"seats": []}, {"host": 1}])
def test_what_is_whole_in_damaged_keys_is_used(damage):
    assert PhoneKeys.decode(SAMPLE | damage).secret == SAMPLE["secret"]


@pytest.mark.parametrize("secret", ["", "../../..", "k7m2x9qp\n"])
def test_a_damaged_secret_is_replaced(secret):
    keys = PhoneKeys.decode(SAMPLE | {"secret": secret})
    assert (len(keys.secret), keys.secret.isalnum(), keys.port) == (8, True, 8765)


@pytest.mark.parametrize("note", [None, SAMPLE | {"port": 70000}, SAMPLE | {"version": 2}])
def test_keys_without_a_usable_address_are_dropped(note):
    assert PhoneKeys.decode(note) is None
