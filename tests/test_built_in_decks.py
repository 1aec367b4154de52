"""The built-in decks are whole."""

import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from card_art.check_words import LANGUAGES, problems_of
from gameshelf.decks import skins
from gameshelf.decks.built_in_files import built_in_folders
from gameshelf.decks.built_in_words import card_in
from gameshelf.decks.deck import built_in_decks, default_deck, load_deck, mix

CARD_ART = Path(__file__).parents[1] / "card_art"


@pytest.fixture(params=built_in_folders())
def deck(request):
    return load_deck(request.param)


def test_dreams_is_the_default_and_keeps_the_ids_that_saved_games_use():
    ids = " ".join(card.id for card in default_deck().cards)
    assert (default_deck().id, hashlib.sha256(ids.encode()).hexdigest()[:16]) == ("dreams", "3e993c73d05ef18a")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_cards_share_a_title(language):
    titles = Counter(card_in(card, language).title for card in mix(built_in_decks()))
    assert [title for title, count in titles.items() if count > 1] == []


def test_the_manifest_names_the_deck_in_every_language_and_its_back_exists(deck):
    folder = built_in_folders()[deck.id]
    assert sorted(folder.name) == sorted(LANGUAGES)
    assert skins.shipped(folder.back or "backs/dixit").exists()


def test_84_pictures_each_with_its_source_within_the_size_limit(deck):
    scenes = (CARD_ART / "scenes" / deck.id).glob("[a-z]*.py")
    assert {card.id for card in deck.cards} == {path.stem.replace("_", "-") for path in scenes}
    assert len({card.image.read_bytes() for card in deck.cards}) == 84
    assert sum(card.image.stat().st_size for card in deck.cards) <= 25_000_000
    for card in deck.cards:
        with Image.open(card.image) as picture:
            assert picture.size == (800, 1200)


def test_every_card_has_its_words_in_every_language(deck):
    problems = [problem for card in deck.cards for problem in problems_of(card.image.with_suffix(".json"))]
    assert problems == []


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"clues": {"a trap": "The road leads into a snake's jaws."}}, "1 clues, but 12 are needed"),
        ({"clues": {"snakes": "The road leads into a snake's jaws."}}, "shares a word with the title or description"),
        ({"clues": {"a trap": "Jaws"}}, "must be a whole sentence"),
        ({"rare": ["Momo"]}, "neither a clue nor an association"),
        ({"associations": ["sand"]}, "1 associations, but 60 are needed"),
    ],
)
def test_the_check_finds_mistakes(tmp_path, change, problem):
    card = json.loads((CARD_ART / "dreams" / "serpent-road.json").read_bytes())
    card["en"] |= change
    (tmp_path / "card.json").write_text(json.dumps(card))
    assert any(each.startswith("card (en)") and problem in each for each in problems_of(tmp_path / "card.json"))
