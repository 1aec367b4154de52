"""The secret and the tokens, as they are saved."""

import json
from pathlib import Path

import pytest

from gameshelf.storage.phone_keys import PhoneKeys

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "phones" / "keys-1.json").read_text())


def test_version_1_opens_and_is_written_back_the_same():
    keys = PhoneKeys.decode(SAMPLE)
    assert (keys.seat_of("a sample token"), keys.seat_of("another")) == (2, None)
    assert keys.encode() == SAMPLE


@pytest.mark.parametrize("damage", [{"seats": []}, {"host": 1}])
def test_what_is_whole_in_damaged_keys_is_used(damage):
    assert PhoneKeys.decode(SAMPLE | damage).encode() == SAMPLE | {key: PhoneKeys().encode()[key] for key in damage}


@pytest.mark.parametrize("secret", ["", "../../..", "k7m2x9qp\n"])
def test_a_damaged_secret_is_replaced(secret):
    keys = PhoneKeys.decode(SAMPLE | {"secret": secret})
    assert (len(keys.secret), keys.secret.isalnum(), keys.port) == (8, True, 8765)


@pytest.mark.parametrize("note", [None, SAMPLE | {"port": 70000}, SAMPLE | {"version": 2}])
def test_keys_without_a_usable_address_are_dropped(note):
    assert PhoneKeys.decode(note) is None
