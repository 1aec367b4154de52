import json
import zipfile
from dataclasses import replace

import pytest

from gameshelf.decks import deck as decks
from gameshelf.decks import editing
from gameshelf.decks.deck import Frame
from gameshelf.errors import BadInput
from gameshelf.importing.deck_file import MANIFEST, export_deck
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent, suggested_name
from tests.pictures.making import SAMPLES, numbered, quarters, saved, zipped

SAMPLE = SAMPLES / "exported-1.gameshelf-deck"


def contents(deck):
    return [replace(card, image=card.image.read_bytes()) for card in deck.cards]


def unpacked():
    with zipfile.ZipFile(SAMPLE) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_every_field_survives_the_trip_to_another_computer(tmp_path, monkeypatch):
    drops = [FileContent("", numbered(number)) for number in range(5)] + [
        FileContent("", saved(quarters(2000, 1500), "JPEG"))
    ]
    deck = import_pictures("Zoë / 猫", [*drops, decks.default_deck().cards[0].image]).deck
    editing.set_words(deck.id, deck.cards[0].id, title="T", description="<b>é</b>", associations=["b", "a"])
    editing.set_frame(deck.id, deck.cards[1].id, Frame(3, 1.37, (0.1, 0.9), whole=True))
    deck = decks.load_deck(deck.id)
    export_deck(deck, tmp_path / "gift")

    monkeypatch.setenv("GAMESHELF_HOME", str(tmp_path / "friend"))
    report = import_pictures(suggested_name([tmp_path / "gift"]), [tmp_path / "gift"])
    assert (report.deck.name, report.skipped) == (deck.name, [])
    assert contents(decks.load_deck(report.deck.id)) == contents(deck)


def test_the_built_in_deck_can_be_exported(tmp_path):
    export_deck(decks.default_deck(), tmp_path / "gift")
    assert contents(import_pictures("Mine", [tmp_path / "gift"]).deck) == contents(decks.default_deck())


def test_a_file_in_format_1_opens():
    first, second = import_pictures("A", [SAMPLE]).deck.cards
    assert (first.title, first.description, first.associations) == ("Farm", "Four fields", ("harvest", "déjà vu"))
    assert (first.frame, second.frame.whole) == (Frame(1, 2.0, (0.25, 0.75)), True)
    assert {first.image.name, second.image.name, MANIFEST} == set(unpacked())


@pytest.mark.parametrize(
    ("manifest", "reason"),
    [
        ('{"version": 2}', "newer Gameshelf"),
        ("{", "damaged deck file"),
        ("[]", "damaged deck file"),
        ('{"version": 1, "name": "A", "cards": [7]}', "damaged deck file"),
        (json.dumps({"version": 1, "name": "A", "cards": [{"picture": "a.jpg"}] * 2001}), "2,000 cards"),
    ],
    ids=range(5),
)
def test_a_bad_manifest_is_refused(manifest, reason):
    report = import_pictures("A", [FileContent("gift", zipped(unpacked() | {MANIFEST: manifest}))])
    assert not report.added
    assert reason in report.skipped[0].reason


def test_a_swapped_picture_gets_its_own_id_and_a_missing_one_is_named():
    files = unpacked()
    _, first, second = files
    del files[second]
    report = import_pictures("A", [FileContent("gift", zipped(files | {first: numbered(9)}))])
    assert [(card.title, card.image.name == first) for card in report.deck.cards] == [("Farm", False)]
    assert [(each.source, "missing" in each.reason) for each in report.skipped] == [(f"gift/{second}", True)]


def test_a_failed_export_leaves_the_old_file(tmp_path):
    deck = import_pictures("A", [SAMPLE]).deck
    deck.cards[1].image.unlink()
    (tmp_path / "gift").write_bytes(b"old")
    with pytest.raises(BadInput, match="picture of card 2"):
        export_deck(deck, tmp_path / "gift")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
