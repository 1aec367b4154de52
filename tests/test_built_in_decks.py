"""The built-in deck is whole."""

import json
from pathlib import Path

import pytest
from PIL import Image

from gameshelf import paths
from gameshelf.decks.built_in_words import card_in, notes_on
from gameshelf.decks.deck import built_in_deck

CARDS = built_in_deck().cards


def test_84_pictures_each_with_its_source_within_the_size_limit():
    scenes = Path(__file__).parents[1] / "card_art" / "scenes" / "dreams"
    assert {card.id for card in CARDS} == {path.stem.replace("_", "-") for path in scenes.glob("[a-z]*.py")}
    assert len({card.image.read_bytes() for card in CARDS}) == 84
    assert sum(card.image.stat().st_size for card in CARDS) <= 25_000_000
    for card in CARDS:
        with Image.open(card.image) as picture:
            assert picture.size == (800, 1200)


def test_every_card_has_its_words():
    assert len({card.title for card in CARDS}) == len(CARDS)
    for card in CARDS:
        assert len(card.description.split()) >= 8, card.id
        assert len({words.casefold() for words in card.associations}) == len(card.associations) >= 50, card.id
        assert json.loads(card.image.with_suffix(".json").read_bytes())["labels"] == "model-labelled"


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
def test_every_card_can_be_told_and_explained_in_every_language(language):
    if language != "en":
        entries = json.loads(paths.shipped("card_art", "dreams-words", f"{language}.json").read_bytes())
        assert set(entries) == {card.id for card in CARDS}
        assert {entry["labels"] for entry in entries.values()} == {"model-labelled"}
    assert len({card_in(card, language).title for card in CARDS}) == len(CARDS)
    for english in CARDS:
        card, notes = card_in(english, language), notes_on(english, language)
        assert len(card.description.split()) >= 8, card.id
        assert len({each.casefold() for each in set(card.associations) - notes.details - notes.rare}) >= 30, card.id
        assert notes.details | notes.rare <= {*card.associations, *english.associations}, card.id
        assert 3 <= len(set(notes.statements)) == len(notes.themes) <= 6, card.id
        assert all(len(each) <= 120 and each[-1] in ".!?" for each in notes.statements), card.id
        if language != "en":
            assert card.title.strip() not in ("", english.title), card.id
            assert card.description != english.description, card.id
            assert len(notes.statements) == len(notes_on(english).statements), card.id
            assert not set(notes.statements) & set(notes_on(english).statements), card.id
