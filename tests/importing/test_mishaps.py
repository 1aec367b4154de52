"""What sync tools and bad disks do to a deck."""

import os

import pytest

from gameshelf.decks import deck as decks
from gameshelf.decks import editing
from gameshelf.decks.deck import Frame
from gameshelf.errors import BadInput
from gameshelf.importing.deck_file import export_deck
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent, SkipKind
from tests.pictures.making import numbered, write

DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[:-20],
    "zeroed": lambda data: bytes(len(data)),
}


def add(*numbers, to="Ours"):
    return import_pictures(to, [FileContent(str(number), numbered(number)) for number in numbers])


def days_pass():
    for path in decks.decks_folder().rglob("*"):
        os.utime(path, (0, 0))
    add(99, to="Another")


@pytest.fixture
def index():
    return decks.deck_folder(add(0, 1).deck.id) / "deck.json"


def test_what_an_older_index_lacks_is_kept_and_comes_back_with_its_words(index):
    older, deck = index.read_bytes(), add(2, 3, 4).deck
    editing.set_words(deck.id, deck.cards[2].id, description="Gran")
    editing.set_frame(deck.id, deck.cards[2].id, Frame(turn=1))
    editing.remove_cards(deck.id, [deck.cards[4].id])
    newer = decks.load_deck(deck.id)
    index.rename(index.with_name("deck (Ann’s conflicted copy).json"))
    index.write_bytes(older)
    days_pass()
    assert [card.image.exists() for card in deck.cards] == [True, True, True, True, False]
    assert set(editing.restore_strays(deck.id).cards) == set(newer.cards)
    assert editing.find_strays(deck.id) == ()


@pytest.mark.parametrize("way_back", [editing.undo_removal, lambda removal: add(1)])
def test_a_card_that_came_back_no_longer_counts_as_removed(index, way_back):
    deck = decks.load_deck(index.parent.name)
    removal = editing.remove_cards(deck.id, [deck.cards[1].id])
    older = index.read_bytes()
    way_back(removal)
    index.write_bytes(older)
    days_pass()
    assert editing.find_strays(deck.id) == deck.cards[1:]


def test_discarded_strays_go_after_a_day(index):
    older, deck = index.read_bytes(), add(2).deck
    index.write_bytes(older)
    editing.discard_strays(deck.id)
    assert (editing.find_strays(deck.id), deck.cards[2].image.exists()) == ((), True)
    days_pass()
    assert len(list(index.parent.iterdir())) == 3


def test_other_programs_files_are_left_alone_and_our_own_drafts_are_not(index):
    folder = index.parent.name
    theirs = [".stversions/old.jpg", f"{folder}/holiday.jpg", f"{folder}/coming.jpg.part"]
    ours = [".0123456789abcdef/deck.json", f"{folder}/.k3j2h1_x.part"]
    root = write(decks.decks_folder(), dict.fromkeys(theirs + ours, b"?"))
    days_pass()
    assert [name for name in theirs + ours if (root / name).exists()] == theirs
    assert editing.find_strays(folder) == ()


@pytest.mark.parametrize("built_in", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_picture_is_not_exported_and_its_original_mends_it(tmp_path, damage, built_in):
    deck = editing.duplicate_deck("dreams") if built_in else add(0, 1).deck
    original = decks.default_deck().cards[1].image if built_in else FileContent("1", numbered(1))
    stored, file = deck.cards[1].image, tmp_path / "ours.gameshelf-deck"
    sound = stored.read_bytes()
    stored.write_bytes(DAMAGE[damage](sound))
    with pytest.raises(BadInput, match="card 2 is damaged"):
        export_deck(deck, file)
    assert list(tmp_path.iterdir()) == []
    assert import_pictures("Spread", [stored]).failed
    report = import_pictures(deck, [original, original])
    assert [each.kind for each in report.skipped] == [SkipKind.MENDED, SkipKind.DUPLICATE]
    assert (report.deck, stored.read_bytes()) == (deck, sound)
    export_deck(deck, file)
