"""The built-in decks are whole."""

import hashlib
from pathlib import Path

import pytest
from PIL import Image

from gameshelf.decks import skins
from gameshelf.decks.built_in_files import built_in_folders, stored_words
from gameshelf.decks.built_in_words import card_in, notes_on
from gameshelf.decks.deck import built_in_decks, default_deck, load_deck, mix

CARD_ART = Path(__file__).parents[1] / "card_art"
LANGUAGES = ["en", "fr", "de", "es"]


@pytest.fixture(params=built_in_folders())
def deck(request):
    return load_deck(request.param)


def test_dreams_is_the_default_and_keeps_the_ids_that_saved_games_use():
    ids = " ".join(card.id for card in default_deck().cards)
    assert (default_deck().id, hashlib.sha256(ids.encode()).hexdigest()[:16]) == ("dreams", "3e993c73d05ef18a")


def test_no_two_cards_share_a_title():
    cards = mix(built_in_decks())
    assert len({card.title for card in cards}) == sum(len(deck.cards) for deck in built_in_decks())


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


def test_every_card_has_its_words(deck):
    for card in deck.cards:
        assert len(card.description.split()) >= 8, card.id
        assert len({words.casefold() for words in card.associations}) == len(card.associations) >= 50, card.id
        assert stored_words(card.id)["labels"] == "model-labelled"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_can_be_told_and_explained_in_every_language(deck, language):
    assert {stored_words(card.id, language).get("labels") for card in deck.cards} == {"model-labelled"}
    assert len({card_in(card, language).title for card in deck.cards}) == len(deck.cards)
    for english in deck.cards:
        card, notes = card_in(english, language), notes_on(english, language)
        assert len(card.description.split()) >= 8, card.id
        assert len({each.casefold() for each in set(card.associations) - notes.details - notes.rare}) >= 30, card.id
        assert notes.details | notes.rare <= {*card.associations, *english.associations}, card.id
        assert len(notes.themes) <= len(set(notes.statements)) <= 6, card.id
        assert deck != default_deck() or 3 <= len(notes.themes) == len(notes.statements), card.id
        assert all(len(each) <= 120 and each[-1] in ".!?" for each in notes.statements), card.id
        if language != "en":
            assert card.title.strip() not in ("", english.title), card.id
            assert card.description != english.description, card.id
            assert len(notes.statements) == len(notes_on(english).statements), card.id
            assert not set(notes.statements) & set(notes_on(english).statements), card.id
