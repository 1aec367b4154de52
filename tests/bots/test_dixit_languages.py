"""Bots at a French, German or Spanish table."""

import numpy as np
import pytest

from gameshelf.bots.dixit import memory
from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.bots.dixit.card_knowledge import CardKnowledge
from gameshelf.bots.dixit.card_profile import visible_phrases
from gameshelf.bots.dixit.generic_clues import generic_clues
from gameshelf.bots.dixit.text_encoders import cosine_similarity, in_context
from gameshelf.decks.built_in_words import card_in, notes_on
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.luck import Luck
from gameshelf.models import store
from gameshelf.models.manifest import MULTILINGUAL, PICTURES
from gameshelf.models.picture_embedders import CaptionEmbedder
from gameshelf.models.runtime import Tokenizer
from tests.bots.test_dixit import CARDS, DREAMS, EASY, begin, cards_of, clues_told, favourite, play_until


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


@pytest.mark.real_model(MULTILINGUAL)
@pytest.mark.parametrize(
    ("language", "clue", "meant", "english"),
    [
        ("de", "Gift", "a bottle of poison", "a birthday present"),
        ("de", "„kind“", "a little child", "a friendly helper"),
        ("de", "See!", "a lake", "eyes looking"),
        ("fr", "Pain", "a loaf of bread", "an aching wound"),
        ("es", "red", "a fishing net", "a crimson colour"),
    ],
)
def test_a_lone_word_is_heard_in_the_tables_language(language, clue, meant, english):
    knowledge = CardKnowledge({}, [], store.installed(MULTILINGUAL), language)
    heard, *meanings = map(knowledge.encode_clue, (clue, meant, english))
    assert cosine_similarity(heard, np.vstack(meanings)).argmax() == 0


@pytest.mark.real_model(MULTILINGUAL)
def test_a_lone_word_still_matches_itself_on_a_card():
    knowledge = CardKnowledge(cards_of(flask=["", "Gift"]), [], store.installed(MULTILINGUAL), "de")
    assert (knowledge.profile("flask").vectors == knowledge.encode_clue("gift!")).all()


@pytest.mark.parametrize(("phrase", "language"), [("gift", "en"), ("das Gift", "de"), ("1984", "fr"), ("🎂", "es")])
def test_other_clues_are_read_as_they_are(phrase, language):
    assert in_context(phrase, language) == phrase


@pytest.mark.real_model(MULTILINGUAL)
def test_the_vocabulary_has_every_french_capital():
    tokenizer = Tokenizer(store.installed(MULTILINGUAL))
    unknown = tokenizer.encode("海")[-2]
    assert [word for word in ("NOËL", "NAÏF", "OÙ", "AOÛT", "HAŸ") if unknown in tokenizer.encode(word)] == []


@pytest.mark.real_model(PICTURES)
def test_the_picture_model_reads_no_punctuation():
    embedder = CaptionEmbedder(store.installed(PICTURES))
    assert (embedder.embed("¿«“a dog”»…?") == embedder.embed("a dog")).all()
