import errno
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from gameshelf.decks import cleanup, editing
from gameshelf.decks import deck as decks
from gameshelf.errors import BadInput
from gameshelf.importing import deck_import
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent, SkipKind
from tests.pictures.making import numbered, opened, quarters, saved, write

# Dies with no clean-up, just as the nth file is to be put in place.
CRASH = """
import itertools, os, pathlib, sys
from gameshelf.importing.deck_import import import_pictures
calls, put_in_place = itertools.count(1), pathlib.Path.replace
pathlib.Path.replace = lambda *paths: os._exit(9) if next(calls) == int(sys.argv[1]) else put_in_place(*paths)
import_pictures("A", [pathlib.Path(sys.argv[2])])
"""


def pastes(numbers):
    return [FileContent(str(number), numbered(number)) for number in numbers]


def test_cards_are_announced_in_order_and_only_once_stored():
    heard, progress, skips = [], [], []

    def on_added(added):
        heard.append((added.source, added.card in decks.find_deck("A").cards, added.card.image.is_file()))

    drops = [*pastes(range(10)), FileContent("bad", b"junk"), *pastes(range(10, 20))]
    import_pictures("A", drops, on_added=on_added, on_skipped=skips.append, on_progress=lambda *at: progress.append(at))
    assert heard == [(str(number), True, True) for number in range(20)]
    assert [skipped.source for skipped in skips] == ["bad"]
    assert (progress[0], progress[-1], progress) == ((0, 21), (21, 21), sorted(progress))


def test_cancelling_keeps_what_was_added():
    heard = []
    report = import_pictures("A", pastes(range(50)), on_added=heard.append, cancelled=lambda: bool(heard))
    assert report.cancelled
    assert 0 < len(heard) < 50
    assert decks.find_deck("A").cards == tuple(added.card for added in heard)


def test_the_same_picture_is_added_once_and_dealt_once():
    first = import_pictures("A", [FileContent("png", saved(quarters())), FileContent("bmp", saved(quarters(), "BMP"))])
    assert [(skipped.source, skipped.kind) for skipped in first.skipped] == [("bmp", SkipKind.DUPLICATE)]
    again = import_pictures("a", [first.added[0].card.image])
    assert (again.added, again.failed) == ([], False)
    other = import_pictures("B", [FileContent("tiff", saved(quarters(), "TIFF")), *pastes([1])])
    assert (len(other.added), len(decks.mix([first.deck, other.deck]))) == (2, 2)


def test_dropping_again_mends_a_lost_picture_and_brings_missing_words(tmp_path):
    card = import_pictures("A", [write(tmp_path, {"1.png": numbered(1)})]).added[0].card
    card.image.unlink()
    for text in (b"First\nwords", b"Second\nthoughts"):
        report = import_pictures("A", [write(tmp_path, {"1.txt": text})])
        assert report.deck.cards == (replace(card, description="First", associations=("words",)),)
    assert card.image.exists()


def test_originals_are_untouched_and_the_stored_picture_is_not_cropped(tmp_path):
    original = saved(quarters(4000, 1000), "JPEG")
    report = import_pictures("A", [write(tmp_path, {"wide.jpg": original})])
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [original]
    assert opened(report.added[0].card.image.read_bytes()).size == (2771, 693)


def test_a_deck_stops_at_its_limit():
    deck = editing.create_deck("A")
    editing.save(replace(deck, cards=tuple(decks.Card(str(n), Path(f"{n}.jpg")) for n in range(1998))))
    report = import_pictures(deck, pastes(range(40)))
    assert (len(report.added), len(report.deck.cards)) == (2, 2000)
    assert [skipped.kind for skipped in report.skipped] == [SkipKind.DECK_FULL] * 38
    assert "2,000" in report.skipped[0].reason


def test_no_deck_is_made_of_nothing_but_broken_files():
    report = import_pictures("A", [FileContent("bad", b"junk")])
    assert (report.failed, report.deck, decks.deck_folders()) == (True, None, [])


def test_edits_made_during_an_import_are_kept():
    deck = editing.create_deck("A")

    def describe(added):
        editing.set_words(deck.id, added.card.id, description="Mine")
        editing.rename_deck(deck.id, "B")

    import_pictures(deck, pastes(range(12)), on_added=describe)
    assert [card.description for card in decks.find_deck("B").cards] == ["Mine"] * 12


def test_a_deck_deleted_during_an_import_stays_deleted():
    deck = editing.create_deck("A")
    with pytest.raises(BadInput, match="deleted"):
        import_pictures(deck, pastes(range(12)), on_added=lambda _: cleanup.delete_deck(deck.id))
    assert not decks.deck_folder(deck.id).exists()


def test_a_full_disk_is_named_and_loses_nothing(monkeypatch):
    before = import_pictures("A", pastes([1])).deck

    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(deck_import, "write_atomically", fail)
    with pytest.raises(BadInput, match="No space left"):
        import_pictures("A", pastes([2]))
    assert decks.find_deck("A") == before


@pytest.mark.parametrize(("write_number", "cards_left"), [(1, 1), (2, 1), (3, 2)])
def test_a_crash_leaves_the_deck_whole_and_unlocked(tmp_path, write_number, cards_left):
    import_pictures("A", pastes([0]))
    write(tmp_path, {f"{number}.png": numbered(number) for number in range(1, 4)})
    assert subprocess.run([sys.executable, "-c", CRASH, str(write_number), tmp_path]).returncode == 9
    cards = decks.find_deck("A").cards
    assert [Image.open(card.image).copy().size for card in cards] == [(8, 12)] * cards_left
    assert len(import_pictures("A", [tmp_path]).deck.cards) == 4


def test_two_running_copies_fill_one_deck(tmp_path):
    write(tmp_path, {f"{number % 2}/{number}.png": numbered(number) for number in range(120)})
    command = [sys.executable, "-m", "gameshelf", "deck", "import", "A"]
    copies = [subprocess.Popen([*command, tmp_path / half]) for half in "01"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert [len(deck.cards) for deck in decks.all_decks() if not deck.built_in] == [120]
