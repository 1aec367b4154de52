"""A family's own names for the suspects."""

import shutil

import pytest

from gameshelf.bots.clue_diced.puzzles import Difficulty, make_puzzle
from gameshelf.errors import BadInput
from gameshelf.storage import character_names
from gameshelf.storage.records import begin_match
from tests.pictures.making import SAMPLES, write
from tests.tables import plan_for

GAME = "clue-diced"
SHIPPED = character_names.shipped_names(GAME)


def names(**house):
    """In a new game, as its record opens."""
    header = plan_for(GAME, house_rules=house).begin(seed=1).header
    return begin_match(header).view(None).rules.characters


@pytest.mark.parametrize("name", ["Grandma", "No", "007", "null", "<b>{name}</b>", "👵 祖母"])
def test_a_new_game_and_the_casebook_get_the_name_and_a_record_keeps_its_own(name):
    character_names.rename(GAME, "red", f" {name}\n\ud83d")
    assert names() == make_puzzle(Difficulty.EASY, 1).view.rules.characters == SHIPPED | {"red": name}
    header = plan_for(GAME).begin(seed=1).header
    character_names.rename(GAME, "red", "")
    assert (begin_match(header).view(None).rules.characters["red"], names()) == (name, SHIPPED)


@pytest.mark.parametrize("layer", [lambda rules: rules, lambda rules: {"by_players": {"3": rules}}])
def test_house_rules_win(layer):
    character_names.rename(GAME, "red", "Grandma")
    character_names.rename(GAME, "blue", "Rex")
    house = layer({"characters": {"red": "Nan"}})
    assert names(**house) == SHIPPED | {"red": "Nan", "blue": "Rex"}
    assert character_names.house_names(GAME, "detective", 3, house) == {"red": "Nan"}


def test_no_two_suspects_share_a_name_whatever_house_rules_say():
    character_names.rename(GAME, "yellow", "Grandma")
    character_names.rename(GAME, "red", SHIPPED["yellow"])
    assert names(characters={"blue": "GRANDMA"}) == SHIPPED | {"blue": "GRANDMA"}


def test_names_in_format_1_open(home):
    shutil.copytree(SAMPLES.parent / "skins" / "v1", home / "skins")
    assert names() == SHIPPED | {"red": "Mamie Zoë"}


@pytest.mark.parametrize("damaged", [b'{"version": 1, "na', b'{"version": 1, "names": {"red": 1}}'])
def test_a_damaged_file_stops_no_game_and_is_kept(home, damaged, told):
    folder = write(home / "skins", {f"names-{GAME}.json": damaged})
    assert names() == SHIPPED
    assert "back to their usual names" in str(told[0])
    character_names.rename(GAME, "blue", "Rex")
    assert (names()["blue"], (folder / f"names-{GAME}.json.kept-1").read_bytes()) == ("Rex", damaged)


def test_a_newer_file_is_not_overwritten(home):
    write(home / "skins", {f"names-{GAME}.json": b'{"version": 2}'})
    with pytest.raises(BadInput, match="newer"):
        character_names.rename(GAME, "blue", "Rex")
