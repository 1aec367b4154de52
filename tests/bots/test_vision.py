"""Bots that look at pictures, mostly through a toy model."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.bots.dixit.card_knowledge import CardKnowledge
from gameshelf.bots.dixit.explanations import vote_reason_for
from gameshelf.bots.vision import embedding_store, picture_model
from gameshelf.bots.vision.phrase_bank import bank, places_in
from gameshelf.bots.vision.picture_embedding import CAPTIONS_FILE, PictureEmbedding
from gameshelf.decks.deck import Card, Frame, default_deck, embeddings_folder
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.luck import Luck
from gameshelf.models.manifest import PICTURES
from gameshelf.storage.plans import LANGUAGES
from tests.bots.test_dixit import EASY, EXPERT, begin, play_until
from tests.bots.toy_eyes import SUBJECTS, photo_deck
from tests.pictures.making import write


def looked_at(cards):
    reader = picture_model.picture_embedder()
    for card in cards:
        picture_model.embed_card(card, reader)
    return cards


def knowledge_of(cards, language="en"):
    return CardKnowledge({card.id: card for card in cards}, [], None, language)


def favourite(knowledge, cards, clue):
    return knowledge.ranked([card.id for card in cards], clue, 1, EXPERT, Luck())[0]


def words_for(card, language="en"):
    return PictureEmbedding(embedding_store.load_embedding(card)).words(language)


def test_every_phrase_has_its_vector_and_either_all_languages_or_english_alone():
    with np.load(CAPTIONS_FILE) as stored:
        assert list(stored["phrases"]) == list(places_in("en")), "run python -m tools.make_phrase_embeddings"
    assert len(places_in("en")) == len(bank())
    for phrase in bank():
        assert set(phrase.words) == set(LANGUAGES) or (set(phrase.words) == {"en"} and not phrase.is_subject)
        assert all(words and words == words.strip() for words in phrase.words.values())


def test_deck_look_fetches_without_asking_and_looks_at_each_picture_once(cli, toy_eyes):
    toy_eyes.state, deck = "missing", photo_deck()
    status, output, notices = cli("deck", "look", "photos", "--json")
    cards = json.loads(output)["cards"]
    assert (status, toy_eyes.fetches) == (0, 1)
    assert "815 MB" in notices
    assert [(card["id"], card["words"][0]) for card in cards] == [
        (c.id, s) for c, s in zip(deck.cards, SUBJECTS, strict=True)
    ]
    assert cli("deck", "look", "Photos", "--json") == (0, output, "")
    assert toy_eyes.looks == len(SUBJECTS)


def test_deck_look_goes_on_after_a_damaged_picture(cli, toy_eyes):
    damaged = photo_deck(2).cards[0]
    damaged.image.write_bytes(b"no picture")
    status, output, notices = cli("deck", "look", "Photos", "--json")
    assert (status, [bool(card["words"]) for card in json.loads(output)["cards"]]) == (0, [False, True])
    assert damaged.image.name in notices


@pytest.mark.parametrize(("state", "cause"), [("missing", "did not answer"), ("unloadable", "no such operator")])
def test_deck_look_says_why_it_has_no_model(cli, toy_eyes, state, cause):
    toy_eyes.state, toy_eyes.can_fetch = state, False
    photo_deck(1)
    status, _, error = cli("deck", "look", "Photos")
    assert status == 1
    assert cause in error


def test_hints_use_what_was_seen_and_without_the_model_the_bots_say_so(cli, toy_eyes, tmp_path):
    cards = photo_deck(30).cards
    match = begin(4, deck=[card.id for card in cards])
    play_until(match, None, Phase.TELL)
    match.play(match.decode({"by": 0, "do": "tell", "card": match.view(0).hand[0], "clue": "our cat"}))
    holder = next(seat for seat in (1, 2, 3) if cards[0].id in match.view(seat).hand)
    (record := tmp_path / "a.gameshelf").write_bytes(match.record())

    def hint():
        _, output, notices = cli("replay", record, "--seat", holder, "--hint", "expert", "--json")
        return json.loads(output)["hint"]["cards"], notices

    blind = hint()[0]
    looked_at(cards)
    assert hint()[0] == [cards[0].id] != blind
    toy_eyes.state = "damaged"
    given, notices = hint()
    assert given == blind
    assert "picture model" in notices
    assert "damaged" in notices


def test_an_embedding_follows_a_turn_or_a_close_up_and_keeps_what_was_struck(toy_eyes):
    (card,) = looked_at(photo_deck(1).cards)
    embedding_store.strike(card, ["a cat"])
    turned, close = replace(card, frame=Frame(turn=1)), replace(card, frame=Frame(zoom=3))
    assert embedding_store.cards_to_index([card, replace(card, frame=Frame(centre=(0, 0))), turned, close]) == [
        turned,
        close,
    ]
    looked_at([close])
    assert embedding_store.is_indexed(close)
    assert "a cat" not in words_for(close)
    assert embedding_store.cards_to_index(default_deck().cards) == []


@pytest.mark.parametrize("content", ["", "[]", '{"version": 1}', '{"version": 1, "model": 1, "vector": 7}'])
def test_a_damaged_embedding_is_made_again(toy_eyes, content):
    cards = looked_at(photo_deck(1).cards)
    (embeddings_folder() / f"{cards[0].id}.json").write_text(content)
    assert embedding_store.cards_to_index(cards) == list(cards)


def test_what_was_struck_outlasts_a_cut_short_file_and_another_model(toy_eyes, told):
    (card,) = photo_deck(1).cards
    picture_model.embed_card(card, picture_model.picture_embedder())
    embedding_store.strike(card, ["a cat"])
    file = embeddings_folder() / f"{card.id}.json"
    for spoilt in (file.read_bytes().replace(PICTURES.repository.encode(), b"another/model"), file.read_bytes()[:-99]):
        file.write_bytes(spoilt)
        assert embedding_store.cards_to_index([card]) == [card]
        picture_model.embed_card(card, picture_model.picture_embedder())
        assert embedding_store.load_embedding(card).struck == {"a cat"}
    assert ["is damaged" in str(each) for each in told] == [True]


def test_looking_leaves_a_newer_releases_file_alone_and_says_so(cli, toy_eyes, caplog):
    deck = photo_deck(2)
    file = write(embeddings_folder(), {f"{deck.cards[0].id}.json": b'{"version": 2}'}) / f"{deck.cards[0].id}.json"
    assert embedding_store.cards_to_index(deck.cards) == [deck.cards[1]]
    status, output, _ = cli("deck", "look", deck.name, "--json")
    assert (status, [bool(card["words"]) for card in json.loads(output)["cards"]]) == (0, [False, True])
    assert (file.read_bytes(), "newer Gameshelf" in caplog.text) == (b'{"version": 2}', True)


def test_an_embedding_of_version_1_opens():
    embeddings_folder().mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples" / "sightings" / "version-1.json", embeddings_folder() / "c.json")
    words = words_for(Card("c", Path()))
    assert words[0] == "a cat"
    assert "purring" not in words


def test_the_picture_counts_for_less_as_a_card_has_more_words(toy_eyes):
    (cat,) = looked_at(photo_deck(1).cards)
    tables = [knowledge_of([replace(cat, associations=tuple(f"w{n}" for n in range(count)))]) for count in (0, 20, 120)]
    none, some, many = (m.profile(cat.id).shares(m.encode_clue("cat"), None, m.caption("cat"))[1][0] for m in tables)
    assert none > some > 2 * many > 0


def test_a_persons_words_still_count_beside_the_picture(toy_eyes):
    cat, bike, *rest = looked_at(photo_deck().cards)
    cards = [cat, replace(bike, description="Uncle Theodore"), *rest]
    assert [favourite(knowledge_of(cards), cards, clue) for clue in ("our cat", "Theodore")] == [cat.id, bike.id]


def test_a_vote_won_by_the_picture_is_put_down_to_what_was_seen(toy_eyes):
    cards = looked_at(photo_deck(4).cards)
    match = begin(4)
    table = tuple(card.id for card in cards)
    view = replace(match.view(1), table=table, played=table[3:], clue="our cat")
    assert vote_reason_for(knowledge_of(cards), view, table[0], EXPERT).thoughts[0] in words_for(cards[0])


def test_a_bot_that_may_look_looks_at_its_own_hand_first(toy_eyes):
    deck = photo_deck(30)
    match, bots = begin(4, deck=[card.id for card in deck.cards]), DixitBots([deck.id])
    play_until(match, None, Phase.TELL)
    bots.choose(match.view(0), EASY, Luck())
    assert not embedding_store.indexed_card_ids()
    bots.may_look = True
    move = bots.choose(match.view(0), EASY, Luck())
    assert embedding_store.indexed_card_ids() == set(match.view(0).hand)
    assert move.clue in words_for(Card(move.card, Path()))


@pytest.mark.real_model(PICTURES)
def test_the_real_model_finds_pictures_by_name():
    names = {"unravelled-zebra": "a zebra", "snowman-flame": "a snowman"}
    cards = looked_at([Card(card.id, card.image) for card in default_deck().cards if card.id in names])
    for card in cards:
        assert favourite(knowledge_of(cards), cards, names[card.id]) == card.id
        assert names[card.id] in words_for(card)
