"""Printing a deck, and cutting its pages back into cards."""

import json
import os
import subprocess
import sys

import pypdfium2
import pytest
from PIL import Image

from gameshelf.decks import editing
from gameshelf.decks.deck import Frame
from gameshelf.importing.deck_import import import_pictures
from tests.pictures.making import difference, painting, saved, write

MM = 72 / 25.4


@pytest.fixture
def deck(tmp_path):
    files = {f"{seed}.png": saved(painting(seed, (400, 600))) for seed in range(5)}
    return import_pictures("Ours", [write(tmp_path / "in", files)]).deck


def pictures_on(page):
    return list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_cards_have_their_size_and_every_pixel_and_backs_line_up(qapp, cli, deck, tmp_path, paper, size):
    assert cli("deck", "print", "Ours", tmp_path / "a.pdf", "--paper", paper, "--backs")[0] == 0
    pages = list(pypdfium2.PdfDocument(tmp_path / "a.pdf"))
    assert [(page.get_size(), len(pictures_on(page))) for page in pages] == [(size, count) for count in (4, 4, 1, 1)]
    for fronts, backs in (pages[:2], pages[2:]):
        for front, back in zip(pictures_on(fronts), pictures_on(backs), strict=True):
            left, bottom, right, top = front.get_bounds()
            assert ((right - left) / MM, (top - bottom) / MM) == pytest.approx((86, 126), abs=0.05)
            assert back.get_bounds() == pytest.approx((size[0] - right, bottom, size[0] - left, top), abs=0.1)
            assert front.get_px_size() == (430, 630)


def test_the_pages_cut_back_into_the_framed_cards(qapp, cli, deck, tmp_path):
    editing.set_frame(deck.id, deck.cards[0].id, Frame(turn=2, zoom=2))
    cli("deck", "print", "Ours", tmp_path / "a.pdf", "--backs")
    result = json.loads(cli("deck", "import", "Again", tmp_path / "a.pdf", "--sheet", "auto", "--json")[1])
    expected = [painting(0).rotate(180).crop((50, 75, 150, 225)), *map(painting, range(1, 5))]
    for card, picture in zip(result["added"], expected, strict=True):
        assert difference(Image.open(card["image"]), picture) < 3
    assert {each["reason"] for each in result["skipped"]} == {"is blank", "shows the backs of cards"}


def test_it_needs_no_display(deck, tmp_path):
    command = [sys.executable, "-m", "gameshelf", "deck", "print", "Ours", tmp_path / "a.pdf"]
    subprocess.run(command, env=os.environ | {"DISPLAY": "", "QT_QPA_PLATFORM": "xcb"}, check=True)
    assert len(pypdfium2.PdfDocument(tmp_path / "a.pdf")) == 2


def test_an_empty_deck_or_a_lost_picture_writes_nothing(qapp, cli, deck, tmp_path):
    editing.create_deck("Empty")
    deck.cards[4].image.unlink()
    for name, cause in (("Empty", "no cards"), ("Ours", "card 5")):
        status, _, errors = cli("deck", "print", name, tmp_path / "a.pdf")
        assert (status, cause in errors, (tmp_path / "a.pdf").exists()) == (1, True, False)


@pytest.mark.parametrize("shape", ["0x3", "3", "41x2", "3x4x5"])
def test_a_bad_shape_of_sheet_is_bad_usage(cli, tmp_path, shape):
    status, _, errors = cli("deck", "import", "Ours", tmp_path, "--sheet", shape)
    assert (status, "rows and columns" in errors) == (2, True)
