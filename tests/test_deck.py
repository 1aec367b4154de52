"""The built-in deck is whole."""

import json
from pathlib import Path

from PIL import Image

from gameshelf.art.decks import built_in_deck

CARDS = built_in_deck().cards


def test_84_pictures_each_with_its_source_within_the_size_limit():
    scenes = Path(__file__).parents[1] / "card_art" / "scenes"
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
