"""Strays, and files that arrive without a path."""

import struct

from PySide6.QtCore import QMimeData

from gameshelf.decks.deck import deck_folder
from gameshelf.views.kit.overlay import top_overlay
from tests.english import english
from tests.pictures.making import numbered
from tests.views.studio.driving import addresses, drop, make_deck, rest

WINDOWS = 'application/x-qt-windows-mime;value="{}"'


def with_virtual_files(data, files):
    """As Windows lays them out. A content of None is a folder, and each other comes padded."""
    listing = struct.pack("<I", len(files))
    for index, (name, content) in enumerate(files.items()):
        listing += struct.pack("<I16s8s8sI", 0x44, b"", b"", b"", 0x10 if content is None else 0x80) + bytes(24)
        listing += struct.pack("<II520s", 0, len(content or b""), name.encode("utf-16-le"))
        if content:
            data.setData(WINDOWS.format("FileContents") + f";index={index}", content + bytes(7))
    data.setData(WINDOWS.format("FileGroupDescriptorW"), listing)
    return data


def test_strays_are_offered_back_and_discarding_them_can_be_undone(user):
    index = deck_folder(make_deck("Ours", [0]).id) / "deck.json"
    older, deck = index.read_bytes(), make_deck("Ours", [1, 2])
    for presses in (["restore-strays"], ["discard-strays", "undo"]):
        index.write_bytes(older)
        user.window.show_studio(deck.id)
        assert len(rest(user).cards) == 1
        assert user.find("strays").text().startswith("2 pictures have dropped out")
        for name in presses:
            user.press(name)
        assert (set(rest(user).cards), user.find("strays")) == (set(deck.cards), None)


def test_attachments_are_read_and_one_that_is_withheld_is_named(user):
    files = {"Trip": None, "Trip\\Zoë.png": numbered(1), "mail.msg": b"", "2.png": numbered(2)}
    drop(user, with_virtual_files(QMimeData(), files))
    assert len(rest(user).cards) == 2
    (skipped,) = user.window.page.studio.importer.progress.skipped
    assert english(skipped.problem.message) == "mail.msg did not come with the drop: save it as a file, and drop that."


def test_a_links_shortcut_file_does_not_stand_in_for_the_link(user):
    drop(user, with_virtual_files(addresses("http://127.0.0.1/cat.png"), {"cat.URL": b"[InternetShortcut]"}))
    assert top_overlay(user.window).accessibleName().startswith("Download from the web?")
