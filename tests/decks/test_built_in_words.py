import json
from dataclasses import replace

import pytest

from gameshelf import paths
from gameshelf.decks import editing
from gameshelf.decks.built_in_words import CardNotes, added_associations, card_in, notes_on
from gameshelf.decks.deck import default_deck

ENGLISH = {
    "title": "Moon",
    "description": "A full moon",
    "clues": {"werewolf": "The moon is full."},
    "associations": ["night", "craters", "Selene"],
    "rare": ["Selene"],
}
FRENCH = {
    "title": "Lune",
    "description": "La pleine lune",
    "clues": {"loup-garou": "Elle est pleine."},
    "associations": ["nuit"],
}


@pytest.fixture
def moon():
    paths.shipped("card_art", "dreams", "moon.json").write_text(json.dumps({"en": ENGLISH, "fr": FRENCH}))
    return default_deck().cards[0]


def test_a_built_in_card_comes_in_a_language(moon):
    lune = card_in(moon, "fr")
    assert lune == replace(moon, title="Lune", description="La pleine lune", associations=("nuit",))
    assert notes_on(lune, "fr") == notes_on(moon, "fr") == CardNotes(FRENCH["clues"])
    assert card_in(lune, "fr") == lune


def test_a_language_without_words_falls_back_to_english(moon):
    assert card_in(moon, "de") == card_in(moon, "en") == moon
    assert notes_on(moon, "de") == notes_on(moon) == CardNotes(ENGLISH["clues"], {"Selene"})


def test_a_stored_copy_keeps_its_notes(moon):
    assert notes_on(editing.duplicate_deck("dreams").cards[0]) == notes_on(moon) != CardNotes()


def test_a_persons_words_are_never_replaced(moon):
    own = replace(moon, description="Our lamp", associations=("night", "Grandpa"))
    assert card_in(own, "fr") == replace(own, title="Lune", associations=("nuit", "Grandpa"))
    assert added_associations(own) == added_associations(card_in(own, "fr"), "fr") == ["Grandpa"]


@pytest.mark.parametrize("card_id", ["photo", "../dreams/moon", "\0", "moon-boat"])
def test_other_cards_have_no_notes(moon, card_id):
    card = replace(moon, id=card_id)
    assert (card_in(card, "fr"), notes_on(card, "fr")) == (card, CardNotes())
