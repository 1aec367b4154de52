"""Reading and editing decks."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from gameshelf.decks import cleanup, editing
from gameshelf.decks import deck as decks
from gameshelf.decks.deck import Frame
from gameshelf.errors import BadInput
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from tests.english import english
from tests.pictures.making import SAMPLES, numbered


@pytest.fixture
def deck():
    return import_pictures("Zoë", [FileContent(str(number), numbered(number)) for number in range(4)]).deck


def test_start_up_modules_load_neither_pillow_nor_numpy():
    light = ("decks.deck", "decks.skins", "decks.thumbnails", "decks.editing", "importing.drops")
    modules = ", ".join(f"gameshelf.{name}" for name in light)
    check = f"import sys, {modules}; sys.exit(bool({{'PIL', 'numpy'}} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_the_built_in_deck_is_sorted_by_id_and_plays_without_words():
    cards = [(card.id, card.title, card.associations) for card in decks.default_deck().cards]
    assert cards == [("moon", "Moon", ("night",)), ("moon-boat", "", ())]


def test_a_deck_is_found_by_id_or_by_its_name_however_typed(deck):
    assert decks.find_deck(deck.id) == decks.find_deck(" ZOE\u0308") == deck
    with pytest.raises(BadInput, match="no deck called 'Zoo'; the decks are 'Dreams', 'Zoë'"):
        decks.find_deck("Zoo")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{", "", "not JSON"),
        ('"version": 1', '"version": 2', "newer"),
        ('"name"', '"mane"', "is damaged"),
        ('"picture": "', '"picture": "../', "is damaged"),
        ('"zoom": 1.0', '"zoom": NaN', "is damaged"),
        ('"turn": 0', '"turn": "left"', "is damaged"),
        ('"associations": []', '"associations": [1]', "is damaged"),
    ],
)
def test_a_damaged_deck_is_reported_and_hides_no_other(deck, old, new, cause):
    editing.create_deck("Sound")
    index = decks.deck_folder(deck.id) / "deck.json"
    index.write_bytes(index.read_bytes().replace(old.encode(), new.encode(), 1))
    problems = []
    assert [each.name for each in decks.all_decks(problems.append)] == ["Dreams", "Sound"]
    assert [(each.problem.file, cause in english(each.problem.cause)) for each in problems] == [(index, True)]


def test_a_deck_stored_in_format_1_opens(home):
    shutil.copytree(SAMPLES / "stored-1", home / "decks" / "sample")
    first, second = decks.find_deck("Zoë’s summer").cards
    assert (first.description, first.associations) == ("Four fields", ("harvest", "déjà vu"))
    assert (first.frame, second.frame.whole, first.image.exists()) == (Frame(1, 2.0, (0.25, 0.75)), True, True)


def test_a_shared_picture_takes_its_words_from_the_preferred_deck(deck):
    copy, card = editing.duplicate_deck(deck.id), deck.cards[0]
    editing.set_words(copy.id, card.id, description="Copied")
    assert decks.cards_by_id(["gone", copy.id])[card.id].description == "Copied"
    assert decks.cards_by_id([deck.id])[card.id].description == ""
    assert len(decks.cards_by_id()) == 6


@pytest.mark.parametrize(
    ("frame", "window"),
    [
        (Frame(), (300, 0, 400, 600)),
        (Frame(zoom=2, centre=(0, 1)), (0, 300, 200, 300)),
        (Frame(zoom=2, whole=True), (0, 0, 1000, 600)),
    ],
)
def test_a_frames_window_stays_on_the_picture(frame, window):
    assert frame.window(1000, 600) == pytest.approx(window)


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "needs a name"), ("x" * 201, "200"), ("dreams", "already"), ("ZOË", "already")]
)
def test_names_that_cannot_be_used(deck, name, cause):
    other = editing.create_deck("Other")
    with pytest.raises(BadInput, match=cause):
        editing.create_deck(name)
    with pytest.raises(BadInput, match=cause):
        editing.rename_deck(other.id, name)


@pytest.mark.parametrize("name", ["ZOË", "CON", "../..", "<b>a/b\\c:*?</b>", "🐈", "bad \udcff byte"])
def test_any_other_name_will_do(deck, name):
    editing.rename_deck(deck.id, name)
    assert (decks.load_deck(deck.id).name, decks.find_deck(name).cards) == (name, deck.cards)


def test_a_duplicate_outlives_its_original(deck):
    copies = [editing.duplicate_deck(deck.id) for _ in range(2)]
    assert [copy.name for copy in copies] == ["Zoë copy", "Zoë copy 2"]
    cleanup.delete_deck(deck.id)
    assert decks.all_decks()[1:] == tuple(copies)
    assert [card.image.exists() for card in deck.cards + copies[0].cards] == [False] * 4 + [True] * 4


def test_the_built_in_deck_can_be_copied_but_not_changed():
    copy = editing.duplicate_deck("dreams")
    assert decks.mix([decks.default_deck(), copy]) == decks.default_deck().cards
    assert editing.set_frame(copy.id, "moon", Frame(turn=2)).title == "Moon"
    for change in (
        lambda: cleanup.delete_deck("dreams"),
        lambda: editing.rename_deck("dreams", "Mine"),
        lambda: editing.remove_cards("dreams", ["moon"]),
        lambda: import_pictures("Dreams", []),
    ):
        with pytest.raises(BadInput, match="built-in"):
            change()


@pytest.mark.parametrize("deck_id", ["", "..", "a/../..", "/"])
def test_an_id_cannot_name_another_folder(deck_id):
    with pytest.raises(BadInput, match="not the id"):
        decks.deck_folder(deck_id)


def test_undo_puts_removed_cards_back_in_their_places(deck):
    for card in deck.cards:
        os.utime(card.image, (0, 0))
    removal = editing.remove_cards(deck.id, [deck.cards[2].id, deck.cards[0].id])
    assert decks.load_deck(deck.id).cards == deck.cards[1::2]
    cleanup.tidy_up()
    assert editing.undo_removal(removal) == editing.undo_removal(removal) == decks.load_deck(deck.id) == deck


def test_removed_pictures_go_after_a_day(deck):
    removal = editing.remove_cards(deck.id, [deck.cards[0].id])
    for file in decks.deck_folder(deck.id).iterdir():
        os.utime(file, (0, 0))
    cleanup.tidy_up()
    assert [card.image.exists() for card in deck.cards] == [False, True, True, True]
    with pytest.raises(BadInput, match="no longer kept"):
        editing.undo_removal(removal)


def test_words_and_frame_are_stored_and_the_picture_is_left_alone(deck):
    card = deck.cards[1]
    before = card.image.read_bytes()
    editing.set_words(deck.id, card.id, description=" A\ncat ", associations=["purr", "", "purr", "nap"])
    editing.set_frame(deck.id, card.id, Frame(3, 1.5, (0.2, 0.4)))
    editing.set_words(deck.id, card.id, title="Tom")
    expected = decks.Card(card.id, card.image, "Tom", "A cat", ("purr", "nap"), Frame(3, 1.5, (0.2, 0.4)))
    assert (decks.load_deck(deck.id).cards[1], card.image.read_bytes()) == (expected, before)


def test_a_change_gives_way_to_another_copy(deck, monkeypatch):
    monkeypatch.setattr(editing, "_LOCK_SECONDS", 0.02)
    hold = "import filelock, sys\nwith filelock.FileLock(sys.argv[1]): print(flush=True); sys.stdin.read()"
    command = [sys.executable, "-c", hold, decks.decks_folder() / ".lock"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with pytest.raises(BadInput, match="another Gameshelf"):
            editing.rename_deck(deck.id, "Late")
    assert editing.rename_deck(deck.id, "Now").name == "Now"


def test_edits_from_several_threads_are_all_kept(deck):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda card: editing.set_words(deck.id, card.id, title="Done"), deck.cards))
    assert [card.title for card in decks.load_deck(deck.id).cards] == ["Done"] * 4


def test_decks_are_listed_by_the_value_of_their_numbers():
    for name in ("Class 10", "class 2"):
        editing.create_deck(name)
    assert [each.name for each in decks.all_decks()[-2:]] == ["class 2", "Class 10"]
