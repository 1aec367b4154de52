"""What an import finds in folders, archives, PDFs and text files."""

import os
import struct
from pathlib import Path

import pytest

from gameshelf.errors import BadInput
from gameshelf.importing.card_sheets import preview
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent, suggested_name
from tests.english import english
from tests.pictures.making import CORNERS, corners, near, numbered, opened, quarters, saved, write, zipped

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes or POSIX locales")
LITTER = {"__MACOSX/a/._1.png": b"x", ".DS_Store": b"x", "a/Thumbs.db": b"x", "a/._2.png": b"x", "desktop.ini": b"x"}


def drop(*drops):
    return import_pictures("Test", drops)


def names(outcomes, top):
    return [Path(outcome.source).relative_to(top).as_posix() for outcome in outcomes]


def pictures(report):
    return [opened(added.card.image.read_bytes()) for added in report.added]


@pytest.mark.parametrize("packed", [False, True])
def test_nested_folders_equal_names_odd_names_and_litter(tmp_path, packed):
    order = ["2.png", "10.png", "a/1.png", "b/1.png", "no extension", "really a png.txt", "wrong.zip", "猫 & 🐈%s.jpg"]
    files = {name: numbered(number) for number, name in enumerate(reversed(order))} | LITTER
    top = write(tmp_path, {"x.jpg": zipped(files)}) / "x.jpg" if packed else write(tmp_path, files)
    report = drop(top)
    assert (names(report.added, top), report.skipped) == (order, [])


@posix_only
def test_link_loops_dead_links_and_pipes(tmp_path):
    write(tmp_path, {"a/1.png": numbered(1)})
    (tmp_path / "a" / "up").symlink_to(tmp_path)
    (tmp_path / "dead").symlink_to(tmp_path / "nowhere")
    (tmp_path / "itself").symlink_to(tmp_path / "itself")
    os.mkfifo(tmp_path / "pipe")
    report = drop(tmp_path)
    assert names(report.added, tmp_path) == ["a/1.png"]
    assert names(report.skipped, tmp_path) == ["dead", "itself", "pipe"]


def test_gameshelfs_own_data_is_not_imported_from_above(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMESHELF_HOME", str(tmp_path / "[dätä]"))
    drop(FileContent("paste", numbered(1)))
    report = drop(write(tmp_path, {"2.png": numbered(2)}))
    assert (len(report.deck.cards), report.skipped) == (2, [])


def test_names_never_decide_where_a_file_is_written(tmp_path, home):
    archive = zipped({"../../out.png": numbered(1), f"{tmp_path}/out.png": numbered(2), "..\\out.png": numbered(3)})
    report = import_pictures("../../escape", [FileContent("a.zip", archive)])
    assert [added.card.image.parents[1] for added in report.added] == [home / "decks"] * 3
    assert not [*home.parent.rglob("out.png"), *home.parent.rglob("escape")]


def test_archives_and_pdfs_inside_archives():
    inner = zipped({"1.png": numbered(1), "1.txt": b"Inside", "book": saved(quarters(), "PDF")})
    report = drop(FileContent("outer", zipped({"broken.zip": inner[:60], "inner.zip": inner})))
    assert english([added.source for added in report.added]) == [
        "outer/inner.zip/1.png",
        "outer/inner.zip/book, page 1",
    ]
    assert report.added[0].card.description == "Inside"
    assert [(each.source, each.reason) for each in report.skipped] == [("outer/broken.zip", "is damaged or cut short")]


@pytest.mark.parametrize(("encoding", "name"), [("cp437", "Bär"), ("utf-8", "猫"), ("cp866", "Кот"), ("cp932", "表紙")])
def test_names_in_an_archive_that_does_not_say_its_encoding(encoding, name):
    raw = name.encode(encoding) + b".png"
    archive = zipped({"Q" * len(raw): numbered(1)}).replace(b"Q" * len(raw), raw)
    assert drop(FileContent("a.zip", archive)).added[0].source == f"a.zip/{name}.png"


def with_first_entry(archive, offset, value):
    """The archive, with one field changed in its directory."""
    at = archive.index(b"PK\1\2") + offset
    return archive[:at] + value + archive[at + len(value) :]


@pytest.mark.parametrize(
    ("offset", "value", "reason"), [(8, b"\1\0", "password"), (10, b"\x09\0", "unusual"), (16, b"bad!", "damaged")]
)
def test_one_bad_entry_does_not_stop_the_rest(offset, value, reason):
    report = drop(
        FileContent("a.zip", with_first_entry(zipped({"1.png": numbered(1), "2.png": numbered(2)}), offset, value))
    )
    assert [added.source for added in report.added] == ["a.zip/2.png"]
    assert reason in report.skipped[0].reason


def test_limits_count_the_archives_inside_and_refuse_the_whole():
    huge = with_first_entry(zipped({"1.png": b"x"}), 24, struct.pack("<I", 2_000_000_001))
    many = zipped({str(number): b"" for number in range(4999)})
    deep = numbered(1)
    for _ in range(8):
        deep = zipped({"in": deep})
    for inner, reason in [(huge, "2 GB"), (many, "5,000 files"), (deep, "8 deep")]:
        report = drop(FileContent("a.zip", zipped({"0.png": numbered(0), "inner": inner})))
        assert not report.added
        assert [(skipped.source, reason in skipped.reason) for skipped in report.skipped] == [("a.zip", True)]


def test_a_pdf_gives_a_card_a_page(tmp_path):
    book = saved(quarters(), "PDF", save_all=True, append_images=[quarters(80, 120)])
    report = drop(write(tmp_path, {"book": book, "torn.pdf": book[:40]}))
    assert [round(page.width / page.height, 2) for page in pictures(report)] == [1.5, 0.67]
    assert all(near(corners(page), CORNERS) for page in pictures(report))
    assert [skipped.reason for skipped in report.skipped] == ["is a damaged PDF"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_words_beside_a_picture(tmp_path, encoding, newline):
    text = newline.join(["Zoë’s café ", "", "cosy", " déjà vu", "cosy", ""]).encode(encoding)
    report = drop(write(tmp_path, {"7.png": numbered(7), "7.txt": text}))
    card = report.added[0].card
    assert (card.description, card.associations, report.skipped) == ("Zoë’s café", ("cosy", "déjà vu"), [])


@pytest.mark.parametrize("text", ["Sea.v2.txt", "sea.v2.TXT", "Sea.v2.png.txt"])
@pytest.mark.parametrize("text_dropped_too", [False, True])
def test_words_are_found_beside_a_single_file(tmp_path, text, text_dropped_too):
    write(tmp_path, {"Sea.v2.png": numbered(1), text: b"Waves"})
    report = drop(*[tmp_path / text] * text_dropped_too, tmp_path / "Sea.v2.png")
    assert (report.added[0].card.description, report.skipped) == ("Waves", [])


def test_text_that_cannot_be_used_is_reported(tmp_path):
    write(tmp_path, {"1.png": numbered(1), "1.txt": b"a" * 1_000_001, "notes.txt": b"hello"})
    report = drop(tmp_path)
    assert report.added[0].card.description == ""
    assert names(report.skipped, tmp_path) == ["notes.txt", "1.txt"]
    assert "1 MB" in report.skipped[1].reason


def test_a_preview_is_reduced():
    assert opened(preview(FileContent("sheet", saved(quarters())), 600)).size == (30, 20)
    with pytest.raises(BadInput, match="sheet: is empty"):
        preview(FileContent("sheet", b""))


def test_a_new_deck_is_named_after_what_was_dropped(tmp_path):
    write(tmp_path, {"Italy/1.png": numbered(1), "Zoo.zip": zipped({})})
    suggestions = [suggested_name([tmp_path / name]) for name in ("Italy", "Zoo.zip", "Italy/1.png")]
    assert suggestions == ["Italy", "Zoo", "My pictures"]
