import json
import subprocess
import sys
from pathlib import Path

import pytest

from gameshelf.decks import deck
from gameshelf.decks.deck import built_in_decks
from tests.pictures.making import numbered, write


@pytest.fixture
def photos(tmp_path):
    files = {"7.png": numbered(7), "7.txt": b"A well\nwishes\n", "8.png": numbered(8), "torn.png": numbered(9)[:50]}
    return write(tmp_path / "photos", files)


def test_import_then_list(cli, photos):
    status, out, _ = cli("deck", "import", "Holiday", photos, "--json")
    result = json.loads(out)
    assert status == 0
    assert [card["source"] for card in result["added"]] == [str(photos / "7.png"), str(photos / "8.png")]
    assert result["skipped"] == [{"source": str(photos / "torn.png"), "reason": "is damaged or cut short"}]

    built_in, *_, holiday = json.loads(cli("deck", "list", "--json")[1])
    assert (built_in["name"], holiday["name"]) == ("Dreams", "Holiday")
    assert [(c["id"], c["image"]) for c in holiday["cards"]] == [(c["id"], c["image"]) for c in result["added"]]
    assert [card["description"] for card in holiday["cards"]] == ["A well", ""]
    images = [Path(card["image"]) for card in built_in["cards"] + holiday["cards"]]
    assert all(image.is_absolute() and image.is_file() for image in images)


@pytest.mark.parametrize(
    ("names", "status"),
    [(["7.png"], 0), (["8.png", "torn.png"], 0), (["torn.png"], 1), (["7.png", "torn.png"], 1), (["absent"], 1)],
)
def test_status_1_only_if_nothing_was_added_and_something_was_unreadable(cli, photos, names, status):
    cli("deck", "import", "Holiday", photos / "7.png")
    result = cli("deck", "import", "Holiday", *[photos / name for name in names], "--json")
    assert (result[0], set(json.loads(result[1]))) == (status, {"added", "skipped"})


def test_output_for_people(cli, photos):
    assert cli("deck", "import", "Holiday", photos) == (
        0,
        "Added 2 cards to Holiday, which now has 2.\n",
        f"Skipped {photos / 'torn.png'}: is damaged or cut short\n",
    )
    assert cli("deck", "list")[1].endswith("(built in)\nHoliday: 2 cards\n")


def test_an_empty_folder_is_no_error(cli, tmp_path):
    status, _, err = cli("deck", "import", "Holiday", tmp_path)
    assert (status, err, deck.find_deck("Holiday").cards) == (0, "No pictures were found.\n", ())


def test_export_then_import(cli, photos, tmp_path):
    cli("deck", "import", "Holiday", photos)
    assert cli("deck", "export", "holiday", tmp_path / "gift")[0] == 0
    assert cli("deck", "import", "Gift", tmp_path / "gift")[0] == 0
    *_, gift, holiday = json.loads(cli("deck", "list", "--json")[1])
    assert [card | {"image": ""} for card in gift["cards"]] == [card | {"image": ""} for card in holiday["cards"]]


def test_bad_input_names_its_cause(cli, photos, tmp_path):
    for words, cause in [
        (["export", "Nope", tmp_path / "gift"], "the decks are 'Dreams'"),
        (["export", "Dreams", tmp_path / "no" / "gift"], "cannot be written"),
        (["export", "Dreams", tmp_path], "is a folder"),
        (["import", "Dreams", photos], "built-in"),
        (["import", " ", photos], "needs a name"),
    ]:
        status, _, err = cli("deck", *words)
        assert (status, cause in err) == (1, True)


@pytest.mark.parametrize("words", [[], ["import", "A"], ["import", "A", ""], ["shuffle"]])
def test_bad_usage(cli, words):
    assert cli("deck", *words)[0] == 2


def test_a_damaged_deck_is_reported_beside_the_json(cli, home):
    write(home, {"decks/torn/deck.json": b"{"})
    status, out, err = cli("deck", "list", "--json")
    assert (status, len(json.loads(out)), "is damaged" in err) == (0, len(built_in_decks()), True)


def test_import_needs_no_qt(photos):
    check = "import sys; from gameshelf.cli import main; sys.exit(main(sys.argv[1:]) or 'PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check, "deck", "import", "A", photos]).returncode == 0
