"""The picture model moves guessed frames to their subjects, and no others."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from gameshelf.bots.vision import embedding_store, picture_model
from gameshelf.bots.vision.reframing import frame_subjects
from gameshelf.bots.vision.subject_finding import subject_centre
from gameshelf.cli.deck_look import look_at_deck
from gameshelf.decks import editing
from gameshelf.decks.deck import Frame, deck_folder, find_deck, load_deck
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from tests.bots.toy_eyes import photo_deck
from tests.importing.test_default_frame import photo
from tests.pictures.making import SAMPLES, saved

WIDE = 300, 200


def are_on_the_right(deck):
    return [card.frame.centre[0] > 0.7 for card in load_deck(deck.id).cards]


@pytest.mark.parametrize(("size", "axis"), [((900, 500), 0), ((300, 900), 1)])
def test_a_subject_counts_and_lone_patches_do_not(size, axis):
    attention = np.full((12, 14, 14), 0.001)
    attention[:, 9:13, 9:13] = 0.01
    attention[:, 1, 2] = attention[:, 4, 0] = 0.3
    centre = subject_centre(attention, size)
    assert (centre[axis], centre[1 - axis]) == (pytest.approx(11 / 14, abs=0.05), 0.5)


def test_looking_reframes_in_one_pass_and_only_once(toy_eyes):
    deck = photo_deck(2, size=WIDE)
    copy = editing.duplicate_deck(deck.id)
    for each in (deck, deck, copy):
        look_at_deck(each)
    assert are_on_the_right(deck) == are_on_the_right(copy) == [True, True]
    assert (toy_eyes.looks, frame_subjects(deck.cards)) == (2, [])


def test_a_frame_that_a_person_sets_meanwhile_stays(toy_eyes):
    deck = photo_deck(4, size=WIDE)
    for card in deck.cards:
        picture_model.embed_card(card, picture_model.picture_embedder())
    same, dragged, whole, worded = deck.cards
    editing.set_frame(deck.id, same.id, same.frame)
    editing.apply_edit(deck.id, dragged, replace(dragged, frame=Frame(centre=(0.3, 0.5))))
    editing.reframe_cards(deck.id, [whole.id], lambda frame: replace(frame, whole=True))
    editing.apply_edit(deck.id, worded, replace(worded, title="Felix"))
    assert frame_subjects(deck.cards) == [deck.id]
    assert are_on_the_right(deck) == [False, False, False, True]


def test_frames_from_an_earlier_release_stay(toy_eyes, home):
    deck = photo_deck(1, size=WIDE)
    look_at_deck(editing.duplicate_deck(deck.id))
    index = deck_folder(deck.id) / "deck.json"
    stored = json.loads(index.read_bytes())
    del stored["cards"][0]["frame_is_guess"]
    index.write_text(json.dumps(stored))
    look_at_deck(load_deck(deck.id))
    assert are_on_the_right(deck) == [False]
    shutil.copytree(SAMPLES / "stored-1", home / "decks" / "sample")
    assert [card.frame_is_guess for card in find_deck("sample").cards] == [False, False]


def test_a_frame_round_a_face_is_no_guess():
    pictures = photo((600, 400), (10, 40, 120)), photo((600, 400), ball=(450, 200)), photo((400, 600))
    deck = import_pictures("Ours", [FileContent("", saved(each, "PNG")) for each in pictures]).deck
    assert [card.frame_is_guess for card in deck.cards] == [False, True, False]


def test_a_picture_seen_before_subjects_were_found_is_looked_at_again(toy_eyes):
    deck = photo_deck(1, size=WIDE)
    picture_model.embed_card(replace(deck.cards[0], frame_is_guess=False), picture_model.picture_embedder())
    assert embedding_store.cards_to_index(deck.cards) == [*deck.cards]
