"""Bots at a French, German or Spanish table."""

import pytest

from gameshelf.bots.dixit import memory
from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.bots.dixit.card_knowledge import CardKnowledge
from gameshelf.bots.dixit.card_profile import visible_phrases
from gameshelf.bots.dixit.generic_clues import generic_clues
from gameshelf.decks.built_in_words import card_in, notes_on
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.luck import Luck
from gameshelf.models import store
from gameshelf.models.manifest import MULTILINGUAL
from tests.bots.test_dixit import CARDS, DREAMS, EASY, begin, clues_told, favourite, play_until


@pytest.mark.parametrize("language", ["fr", "de", "es"])
def test_bots_tell_and_explain_in_the_tables_language(language):
    knowledge, card = CardKnowledge(DREAMS | CARDS, [], None, language), DREAMS["floe-mender"]
    told = {clue for _, clue in clues_told(knowledge, (card.id,), EASY, times=10)}
    assert len(told) > 4
    assert told <= set(notes_on(card, language).clues or card_in(card, language).associations)
    assert {clue for _, clue in clues_told(knowledge, ("blank",), EASY, times=3)} <= set(generic_clues(language)) - set(
        generic_clues("en")
    )


def test_a_descriptions_little_words_are_no_things_in_the_picture():
    card = card_in(DREAMS["floe-mender"], "de")
    assert not {"ein", "eine", "der", "die", "und", "mit"} & set(map(str.lower, visible_phrases(card, "de")))
    assert all(sight in card.description for sight in visible_phrases(card, "de")[1:])


def test_what_was_learnt_in_one_language_is_told_only_in_it():
    match = begin(4, deck=[f"lost {number}" for number in range(30)])
    play_until(match, None, Phase.TELL)
    memory.remember(match.view(0).hand[0], "Fernweh", "de")
    clues = [DixitBots(remember=True, language=code).choose(match.view(0), EASY, Luck()).clue for code in ("de", "fr")]
    assert clues[0] == "Fernweh" != clues[1]


def test_without_their_model_the_bots_say_so():
    assert DixitBots(language="es").prepare(lambda *_: None).code == "no_model"


@pytest.mark.real_model(MULTILINGUAL)
@pytest.mark.parametrize(
    ("language", "clue", "card"),
    [("fr", "les marins", "ship"), ("de", "Geburtstag", "cake"), ("es", "sabiduría", "owl")],
)
def test_a_clue_finds_a_card_whose_words_are_english(language, clue, card):
    assert favourite(CardKnowledge(CARDS, [], store.installed(MULTILINGUAL), language), clue) == card
