import pytest

from gameshelf import paths
from gameshelf.art import skins
from gameshelf.art.drops import Data
from gameshelf.errors import BadInput
from tests.art.making import CORNERS, corners, near, numbered, opened, quarters, saved


def test_replace_again_and_reset():
    first = skins.replace("portraits/red", Data("", numbered(1)))
    second = skins.replace("portraits/red", Data("", saved(quarters())))
    assert skins.picture("portraits/red") == second != first
    assert not first.exists()
    assert near(corners(opened(second.read_bytes())), CORNERS)
    assert (skins.is_replaced("portraits/red"), skins.is_replaced("portraits/blue")) == (True, False)
    skins.reset("portraits/red")
    assert skins.picture("portraits/red") == paths.resource("art", "portraits/red.webp")


def test_a_bad_drop_changes_nothing():
    good = skins.replace("backs/dixit", Data("", numbered(1)))
    with pytest.raises(BadInput, match="notes: is not a picture"):
        skins.replace("backs/dixit", Data("notes", b"junk"))
    assert skins.picture("backs/dixit") == good


def test_a_name_cannot_leave_the_folder():
    with pytest.raises(ValueError, match="not the name"):
        skins.picture("../decks")
