"""Nothing that a person made or played with is deleted as a side effect."""

import os

import pytest

from gameshelf.bots.vision import embedding_store
from gameshelf.decks import cleanup, editing
from gameshelf.decks.deck import (
    Frame,
    all_decks,
    cards_by_id,
    deck_folder,
    deck_folders,
    decks_folder,
    embeddings_folder,
    load_deck,
)
from gameshelf.errors import BadInput
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from gameshelf.storage import saved_cards
from gameshelf.storage.files import UnreadableFile
from tests.pictures.making import numbered
from tests.saving import one_round_game
from tests.tables import DECK

INDEX_MISHAPS = {
    "missing": lambda index: index.unlink(),
    "emptied": lambda index: index.write_bytes(b""),
    "cut short": lambda index: index.write_bytes(index.read_bytes()[:-40]),
    "newer": lambda index: index.write_bytes(index.read_bytes().replace(b'"version": 1', b'"version": 2')),
}


def add(*numbers, to="Ours"):
    return import_pictures(to, [FileContent(str(number), numbered(number)) for number in numbers]).deck


def days_pass():
    for path in decks_folder().rglob("*"):
        os.utime(path, (0, 0))
    add(99, to="Another")


def on_disk(deck):
    return [card.image.exists() for card in deck.cards]


def damaged_decks():
    all_decks((found := []).append)
    return found


@pytest.fixture
def deck():
    deck = add(0, 1, 2)
    editing.set_words(deck.id, deck.cards[0].id, description="Gran")
    editing.set_frame(deck.id, deck.cards[0].id, Frame(turn=1))
    return load_deck(deck.id)


@pytest.fixture
def record(deck):
    """A finished game with the deck's first two cards."""
    return one_round_game(deck=[deck.cards[0].id, deck.cards[1].id, *DECK])


def remove_one_by_one(deck):
    for card in deck.cards:
        editing.remove_cards(deck.id, [card.id])


@pytest.mark.parametrize("remove", [remove_one_by_one, lambda deck: cleanup.delete_deck(deck.id)])
def test_a_saved_games_pictures_stay_with_their_words_and_frames_until_the_game_is_deleted(deck, record, remove):
    remove(deck)
    days_pass()
    assert on_disk(deck) == [True, True, False]
    assert [cards_by_id().get(card.id) for card in deck.cards] == [*deck.cards[:2], None]
    kept = cleanup.kept_pictures()
    assert (set(kept.cards), kept.records, damaged_decks()) == (set(deck.cards[:2]), {record}, [])
    record.unlink()
    days_pass()
    assert on_disk(deck) == [False] * 3
    assert {folder.name for folder in deck_folders()} == {each.id for each in all_decks() if not each.built_in}


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data.decode().encode("utf-16"),
        lambda data: data.replace(b'"gameshelf": 1', b'"gameshelf": 2'),
        lambda data: data.replace(b'"claim"', b"???"),
    ],
)
def test_a_record_that_is_resaved_newer_or_damaged_keeps_its_pictures(deck, record, resave):
    record.write_bytes(resave(record.read_bytes()))
    remove_one_by_one(deck)
    days_pass()
    assert on_disk(deck) == [True, True, False]


def test_a_removal_by_the_first_release_which_stored_no_words_keeps_a_games_pictures(deck, record):
    remove_one_by_one(deck)
    (deck_folder(deck.id) / "removed.json").unlink()
    days_pass()
    assert [card.id in cards_by_id() for card in deck.cards] == on_disk(deck) == [True, True, False]


def test_nothing_is_deleted_while_a_record_cannot_be_read(deck, record, monkeypatch):
    def refuse(path):
        raise UnreadableFile(path, OSError("in use"))

    monkeypatch.setattr(saved_cards, "read_file", refuse)
    remove_one_by_one(deck)
    days_pass()
    assert on_disk(deck) == [True] * 3


def test_a_picture_in_two_decks_is_kept_by_the_last_to_go(deck, record):
    copy = editing.duplicate_deck(deck.id)
    assert cleanup.used_pictures_of(deck.id).cards == ()
    cleanup.delete_deck(deck.id)
    cleanup.delete_deck(copy.id)
    assert on_disk(deck) + on_disk(copy) == [False, False, False, True, True, False]


@pytest.mark.parametrize("at_once", [False, True])
def test_deleting_for_good_leaves_no_trace(home, deck, record, at_once):
    embedding_store.strike(deck.cards[0], ["a cat"])
    cleanup.delete_deck(deck.id, keep_used=not at_once)
    cleanup.delete_kept(cleanup.kept_pictures().ids)
    assert (deck_folders(), list(embeddings_folder().glob("*.json"))) == ([], [])


def test_a_new_deck_whose_cards_were_removed_is_not_taken_for_unused(deck):
    remove_one_by_one(deck)
    assert [cleanup.delete_if_unused(each.id) for each in (deck, editing.create_deck("Empty"))] == [False, True]


@pytest.mark.parametrize("mishap", [*INDEX_MISHAPS, "removed"])
def test_an_import_keeps_the_struck_words_of_cards_that_no_deck_lists(deck, mishap):
    embedding_store.store(deck.cards[0], bytes(2 * 768))
    embedding_store.strike(deck.cards[0], ["a cat"])
    if mishap == "removed":
        remove_one_by_one(deck)
    else:
        INDEX_MISHAPS[mishap](deck_folder(deck.id) / "deck.json")
    add(99, to="Another")
    assert "a cat" in (embeddings_folder() / f"{deck.cards[0].id}.json").read_text()


@pytest.mark.parametrize("mishap", INDEX_MISHAPS)
def test_a_deck_without_its_index_is_reported_and_games_find_its_pictures(deck, mishap):
    INDEX_MISHAPS[mishap](deck_folder(deck.id) / "deck.json")
    days_pass()
    assert [(each.id, each.can_be_rebuilt) for each in damaged_decks()] == [(deck.id, mishap != "newer")]
    assert [cards_by_id()[card.id].image for card in deck.cards] == [card.image for card in deck.cards]


def test_games_find_the_pictures_that_an_older_index_lacks(deck):
    index = deck_folder(deck.id) / "deck.json"
    older, newest = index.read_bytes(), add(3).cards[-1]
    index.write_bytes(older)
    assert cards_by_id()[newest.id].image == newest.image


def test_rebuilding_keeps_the_name_words_and_frames_that_are_whole_and_the_damaged_file(deck):
    editing.remove_cards(deck.id, [add(3).cards[-1].id])
    INDEX_MISHAPS["cut short"](index := deck_folder(deck.id) / "deck.json")
    damaged = index.read_bytes()
    rebuilt = editing.rebuild_deck(deck.id)
    assert (rebuilt.name, rebuilt.cards[:2], on_disk(rebuilt)) == ("Ours", deck.cards[:2], [True] * 3)
    assert (load_deck(deck.id), index.with_name("deck.json.kept-1").read_bytes()) == (rebuilt, damaged)


def test_rebuilding_without_any_index_takes_a_free_name(deck):
    INDEX_MISHAPS["missing"](deck_folder(deck.id) / "deck.json")
    editing.create_deck("Found")
    rebuilt = editing.rebuild_deck(deck.id, "Found")
    assert (rebuilt.name, {card.id for card in rebuilt.cards}) == ("Found 2", {card.id for card in deck.cards})


def test_a_newer_index_is_never_rebuilt(deck):
    INDEX_MISHAPS["newer"](index := deck_folder(deck.id) / "deck.json")
    newer = index.read_bytes()
    with pytest.raises(BadInput, match="newer Gameshelf"):
        editing.rebuild_deck(deck.id)
    assert index.read_bytes() == newer
