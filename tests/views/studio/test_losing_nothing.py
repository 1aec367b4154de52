"""What the studio says and keeps when saved games need pictures, a deck is damaged, or the disk is full."""

import errno
import os
from contextlib import contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from gameshelf.decks import editing
from gameshelf.decks.deck import Frame, deck_folder, load_deck
from gameshelf.importing import skin_import
from gameshelf.importing.skin_import import SkinPicture
from gameshelf.storage import character_names
from gameshelf.views.kit.overlay import top_overlay
from tests.pictures.making import numbered, quarters, saved, write
from tests.saving import one_round_game
from tests.tables import DECK
from tests.views.studio.driving import addresses, click_card, drop, make_deck, rest

RED, BACK = "portraits/red", "backs/dixit"
GRAN = SkinPicture(saved(quarters(), "JPEG"), Frame())


@pytest.fixture
def deck(user):
    deck = make_deck("Ours", range(3))
    user.window.show_studio(deck.id)
    user.settle()
    return deck


@pytest.fixture
def played(deck):
    return one_round_game(deck=[deck.cards[0].id, deck.cards[1].id, *DECK])


@pytest.fixture
def editor(user, deck):
    click_card(user, 0)
    user.press("edit")


@contextmanager
def full_disk():
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        yield


def question(user, name):
    user.wait_for(lambda: user.find(name), "the question")
    return top_overlay(user.window).accessibleName()


def on_disk(deck):
    return [card.image.exists() for card in deck.cards]


def test_a_removal_says_that_saved_games_keep_the_picture_and_it_can_be_deleted_for_good(user, deck, played):
    click_card(user, 0)
    user.press("remove")
    rest(user)
    assert user.find("hint").text() == "Removed 1 card. Saved games keep the pictures that they use."
    user.press("kept-pictures")
    assert "Ann" in question(user, "delete-for-good")
    user.press("delete-for-good")
    rest(user)
    assert (on_disk(deck), user.find("kept-pictures"), user.find("undo")) == ([False, True, True], None, None)


@pytest.mark.parametrize(("answer", "kept"), [("confirm-delete", True), ("delete-for-good", False)])
def test_deleting_a_deck_names_the_games_that_use_it(user, deck, played, answer, kept):
    user.press("delete")
    text = question(user, "keep")
    assert ("2 of its pictures are kept" in text, "Ann" in text) == (True, True)
    user.press(answer)
    assert rest(user).built_in
    assert (on_disk(deck), bool(user.find("kept-pictures"))) == ([kept, kept, False], kept)


def test_deleting_a_deck_that_has_a_copy_names_no_games(user, deck, played):
    editing.duplicate_deck(deck.id)
    user.press("delete")
    assert ("saved games" in question(user, "keep"), user.find("delete-for-good")) == (False, None)
    user.press("keep")
    assert rest(user) == deck


def test_a_resumed_game_says_how_many_pictures_are_missing(user):
    deck = make_deck("Ours", range(24))
    record = one_round_game(deck=[card.id for card in deck.cards] + [card.id for card in load_deck("dreams").cards])
    (deck_folder(deck.id) / "deck.json").unlink()
    user.window.resume_game(record)
    assert not user.window.findChild(QLabel, "toast")
    user.window.show_launcher()
    deck.cards[0].image.unlink()
    user.window.resume_game(record)
    assert user.window.findChild(QLabel, "toast").text().startswith("1 picture of this game is not on this computer")


def test_a_cut_short_deck_is_reported_in_set_up_and_rebuilt_in_the_studio(user):
    deck, other = make_deck("Ours", range(3)), make_deck("Whole", [4])
    index = deck_folder(deck.id) / "deck.json"
    index.write_bytes(index.read_bytes()[:200])
    user.window.show_setup("dixit")
    assert user.find("damaged-decks").text().startswith("1 deck cannot be opened")
    user.window.show_studio(other.id)
    assert (user.find("open-deck").text(), "Ours" in user.find("damaged-deck").text()) == ("Whole", True)
    user.press("rebuild")
    rebuilt = rest(user)
    assert (rebuilt.id, rebuilt.name, len(rebuilt.cards), user.find("damaged-deck")) == (deck.id, "Ours", 3, None)


def test_a_newer_releases_deck_is_reported_and_cannot_be_rebuilt(user):
    (deck_folder(make_deck("Ours", [0]).id) / "deck.json").write_text('{"version": 2}')
    user.window.show_studio()
    assert ("newer Gameshelf" in user.find("damaged-deck").text(), user.find("rebuild")) == (True, None)


def test_the_editor_keeps_words_that_arrived_while_it_was_open(user, deck, editor):
    editing.set_words(deck.id, deck.cards[0].id, description="Gran", associations=["tea"])
    editing.set_words(deck.id, deck.cards[1].id, title="Rex")
    user.press("turn")
    user.find("associations").setPlainText("knitting")
    user.press("next")
    card = rest(user).cards[0]
    assert (card.frame.turn, card.description, card.associations) == (1, "Gran", ("knitting", "tea"))
    assert user.find("card-title").text() == "Rex"


@pytest.mark.parametrize("way_out", ["done", "next", "escape", "quit"])
def test_on_a_full_disk_the_editor_keeps_what_was_typed_until_it_can_be_saved(user, deck, editor, way_out):
    leave = {"escape": lambda: user.key(Qt.Key.Key_Escape), "quit": user.window.close}.get(way_out)
    user.type("card-title", "Bay")
    with full_disk():
        leave() if leave else user.press(way_out)
        assert "No space left on device" in question(user, "keep-editing")
        user.press("keep-editing")
        assert user.find("card-title").text() == "Bay"
        leave() if leave else user.press(way_out)
        question(user, "try-again")
    user.press("try-again")
    user.wait_for(lambda: not (title := user.find("card-title")) or not title.text(), "the editor to move on")
    assert (load_deck(deck.id).cards[0].title, user.window.isVisible()) == ("Bay", way_out != "quit")


def test_changes_that_cannot_be_saved_can_be_discarded(user, deck, editor):
    user.type("card-title", "Bay")
    with full_disk():
        user.press("done")
        question(user, "discard-edit")
        user.press("discard-edit")
    assert (rest(user), top_overlay(user.window)) == (deck, None)


def test_on_a_full_disk_the_portrait_editor_keeps_the_name(user, deck):
    user.press("tab-skins")
    user.press(f"edit-{RED}")
    user.type("character-name", "Grandma")
    with full_disk():
        user.press("done")
        question(user, "try-again")
    user.press("try-again")
    rest(user)
    assert (character_names.own_names("clue-diced"), top_overlay(user.window)) == ({"red": "Grandma"}, None)


def test_reframing_a_portrait_keeps_a_picture_that_arrived_meanwhile(user, deck):
    skin_import.store(RED, GRAN)
    user.press("tab-skins")
    user.press(f"edit-{RED}")
    skin_import.store(RED, newer := SkinPicture(saved(quarters(300, 300), "JPEG"), Frame()))
    user.press("turn")
    user.press("done")
    rest(user)
    assert skin_import.stored(RED) == newer


@pytest.mark.parametrize("skin", [RED, BACK])
def test_neither_a_stray_drop_nor_one_click_deletes_a_persons_own_picture(user, deck, tmp_path, skin):
    skin_import.store(skin, GRAN)
    user.press("tab-skins")
    drop(user, addresses(write(tmp_path, {"slip.png": numbered(7)}) / "slip.png"), skin)
    user.press("revert")
    user.press("done")
    user.press(f"reset-{skin}")
    user.press("keep")
    rest(user)
    assert skin_import.stored(skin) == GRAN
