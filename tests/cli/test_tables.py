"""The language and the decks of a simulated table."""

import json

import pytest

from gameshelf.decks import editing
from gameshelf.decks.deck import load_deck
from gameshelf.models import store
from gameshelf.storage.plans import Plan
from gameshelf.storage.records import read_match

SIMULATE = ("simulate", "dixit", "--seats", "bot:easy,bot:easy,bot:easy,bot:easy", "--seed", 1)


@pytest.fixture(autouse=True)
def no_models(monkeypatch):
    monkeypatch.setenv("GAMESHELF_OFFLINE", "1")
    monkeypatch.setattr(store, "installed", lambda model: None)


def simulated(cli, folder, *options):
    assert cli(*SIMULATE, "--records", folder, *options)[0] == 0
    (record,) = folder.iterdir()
    return record, json.loads(record.read_bytes().splitlines()[0])


def test_a_record_keeps_any_language_but_english(cli, tmp_path):
    assert "language" not in simulated(cli, tmp_path, "--language", "en")[1]
    record, header = simulated(cli, tmp_path, "--language", "DE")
    plan = Plan.of(read_match(record))
    assert header["language"] == plan.language == Plan.decode(plan.encode()).language == "de"

    for unknown in ('"tlh"', "[1]"):
        record.with_stem("other").write_text(record.read_text().replace('"de"', unknown, 1))
        assert Plan.of(read_match(record.with_stem("other"))).language == "en"


def test_a_simulation_is_in_english_whatever_the_windows_language(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("GAMESHELF_LANGUAGE", "fr")
    assert "language" not in simulated(cli, tmp_path)[1]


def test_an_unknown_language_is_bad_usage(cli):
    status, _, error = cli(*SIMULATE, "--language", "it")
    assert status == 2
    assert "fr" in error


def test_a_simulation_takes_a_deck(cli, tmp_path):
    deck = editing.duplicate_deck("dreams")
    editing.remove_cards(deck.id, [card.id for card in deck.cards[40:]])
    assert simulated(cli, tmp_path, "--deck", deck.name)[1]["deck"] == [card.id for card in load_deck(deck.id).cards]
    assert "no deck called" in cli(*SIMULATE, "--deck", "Holiday")[2]
    assert cli("simulate", "clue-diced", "--seats", "bot,bot,bot", "--deck", deck.name)[0] == 2
