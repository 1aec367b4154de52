"""What bots tell of a picture, and why. The pictures' vectors are mixed from those of captions."""

import numpy as np
import pytest
from PIL import Image

from gameshelf.bots.dixit.explanations import explain
from gameshelf.bots.vision import embedding_store
from gameshelf.bots.vision.colours import colours_of
from gameshelf.bots.vision.picture_embedding import TOPIC_CAPTIONS_FILE, topic_vectors, unit
from gameshelf.bots.vision.topics import ANY_PICTURE, colour_topics, portrait_topic, topic_captions, topics
from gameshelf.decks.deck import Card
from gameshelf.storage.plans import LANGUAGES
from tests.bots.test_dixit import EASY, EXPERT, clues_told, round_of
from tests.bots.test_vision import knowledge_of, words_for

GREEN, BROWN = (40, 160, 60), (120, 80, 50)


@pytest.fixture
def photo(toy_eyes, tmp_path):
    def make(*captions, colour=GREEN, unlike=()):
        card = Card("-".join(captions).replace(" ", "-"), tmp_path / f"{captions}.png")
        Image.new("RGB", (60, 90), colour).save(card.image)
        vectors = dict(zip(topic_captions(), topic_vectors(), strict=True))
        vector = sum(vectors[each] for each in captions) - sum(vectors[each] / 2 for each in unlike)
        embedding_store.store(card, unit(vector).astype("<f2").tobytes())
        return card

    return make


def reasons_of(topic, language="en"):
    return {clue.phrase.words[language]: clue.reasons[language] for clue in topic.clues}


def topic_of(caption):
    return next(topic for topic in topics() if caption in topic.captions)


def told(*cards, language="en", level=EASY):
    knowledge = knowledge_of(cards, language)
    tellings = clues_told(knowledge, tuple(card.id for card in cards), level)
    return {clue: explain(knowledge, round_of(card, clue)) for card, clue in tellings}


def test_every_caption_has_its_vector_and_one_topic():
    with np.load(TOPIC_CAPTIONS_FILE) as stored:
        assert tuple(stored["phrases"]) == topic_captions(), "run python -m tools.make_phrase_embeddings"
    assert len(set(topic_captions())) == len(topic_captions())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_clue_is_short_and_has_a_sentence_for_its_reason(language):
    for topic in (*topics(), *colour_topics().values()):
        reasons = reasons_of(topic, language)
        assert len(reasons) == len(topic.clues) != 1
        for clue, reason in reasons.items():
            assert 0 < len(clue.strip()) == len(clue) <= 50
            assert 10 < len(reason) <= 140
            assert reason.endswith(".")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plain_subject_is_told_with_its_own_clues_and_reasons(photo, language):
    said = told(photo("a beagle"), language=language)
    assert len(said) > 2
    assert said.items() <= reasons_of(topic_of("a dog"), language).items()


def test_a_doubtful_subject_is_passed_over_for_another_card_or_told_by_its_colour(photo):
    doubtful = photo("a castle", "a church")
    assert told(doubtful) == reasons_of(colour_topics()["green"])
    for level in (EASY, EXPERT):
        assert told(doubtful, photo("a beagle"), level=level).items() <= reasons_of(topic_of("a dog")).items()


def test_what_was_struck_out_is_not_told(photo):
    dog = photo("a beagle")
    embedding_store.strike(dog, ["loyalty"])
    assert set(told(dog)) == set(reasons_of(topic_of("a dog"))) - {"loyalty"}
    embedding_store.strike(dog, ["a dog"])
    assert told(dog) == reasons_of(colour_topics()["green"])


def test_nothing_that_could_hurt_is_said_of_a_picture_with_a_person(photo):
    assert told(photo("a pig", unlike=["a person"])) == reasons_of(topic_of("a pig"))
    both = photo("a pig", "a photo of a woman", colour=BROWN)
    kind = reasons_of(portrait_topic()) | reasons_of(colour_topics()[ANY_PICTURE])
    assert told(both).items() <= kind.items()
    assert "a pig" not in words_for(both)
    assert "vanity" not in words_for(photo("a photo of a woman", "a mirror"))


def test_a_picture_that_cannot_be_read_is_still_told_with_a_reason(photo):
    card = photo("a castle", "a church")
    card.image.unlink()
    assert told(card) == reasons_of(colour_topics()[ANY_PICTURE])


@pytest.mark.parametrize(
    ("stripes", "names"),
    [
        (["black"], {"dark", "colourless"}),
        (["white"], {"white", "colourless"}),
        (["orange"], {"orange"}),
        (["hotpink"], {"pink"}),
        (["#785032"], {"brown"}),
        (["#8090a0"], {"muted"}),
        (["red", "yellow", "blue"], {"red", "yellow", "blue", "colourful"}),
    ],
)
def test_colours_are_measured_from_the_pixels(tmp_path, stripes, names):
    picture = Image.new("RGB", (30 * len(stripes), 90))
    for place, colour in enumerate(stripes):
        picture.paste(colour, (30 * place, 0, 30 * place + 30, 90))
    picture.save(tmp_path / "a.png")
    assert set(colours_of(Card("a", tmp_path / "a.png"))) == names <= set(colour_topics())
