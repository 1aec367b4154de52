"""Sheets of cards: finding their grid, and cutting them."""

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw

from gameshelf.importing.card_sheets import _cell
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import CardSheet, FileContent
from gameshelf.importing.grid_finding import GridFinder
from gameshelf.importing.sheet_grid import Cuts, SheetGrid
from tests.english import english
from tests.pictures.making import difference, numbered, opened, painting, saved

WIDTH, HEIGHT = 120, 180


def sheet(rows=3, columns=3, *, margins=(70, 45, 50, 90), gaps=(0, 0), paper="white", cards=None, marks=False, bleed=0):
    """The sheet, as a JPEG leaves it, and the boxes of its cards."""
    left, top, right, bottom = margins
    xs = [left + column * (WIDTH + gaps[0]) for column in range(columns)]
    ys = [top + row * (HEIGHT + gaps[1]) for row in range(rows)]
    image = Image.new("RGB", (xs[-1] + WIDTH + right, ys[-1] + HEIGHT + bottom), paper)
    boxes = [(x, y, x + WIDTH, y + HEIGHT) for y in ys for x in xs][:cards]
    for seed, (x, y, _, _) in enumerate(boxes):
        image.paste(painting(seed, (WIDTH + 2 * bleed, HEIGHT + 2 * bleed)), (x - bleed, y - bleed))
    if marks:
        draw = ImageDraw.Draw(image)
        for x in xs + [x + WIDTH for x in xs]:
            for y in (top - 30, image.height - bottom + 12):
                draw.line((x, y, x, y + 18), "black")
        for y in ys + [y + HEIGHT for y in ys]:
            for x in (left - 30, image.width - right + 12):
                draw.line((x, y, x + 18, y), "black")
    if bottom:
        ImageDraw.Draw(image).text((80, image.height - 25), "Print and play, page 1", "black", font_size=14)
    return opened(saved(image, "JPEG", quality=85)).convert("RGB"), boxes


def cut(image, **how):
    return import_pictures("Test", [CardSheet(FileContent("sheet", saved(image)), **how)])


@pytest.mark.parametrize("given", [False, True])
@pytest.mark.parametrize(
    "layout",
    [
        {},
        {"marks": True},
        {"gaps": (24, 40)},
        {"gaps": (4, 4), "paper": "navy"},
        {"gaps": (16, 16), "bleed": 8, "marks": True},
        {"gaps": (30, 30), "bleed": 8, "marks": True, "cards": 1},
        {"gaps": (10, 10), "cards": 4},
        {"rows": 2, "columns": 4, "margins": (0, 0, 0, 0)},
        {"rows": 7, "columns": 10, "margins": (0, 0, 0, 0), "paper": "black", "cards": 23},
        {"rows": 4, "columns": 10, "cards": 21},
        {"rows": 1, "columns": 1},
    ],
    ids=str,
)
def test_the_cards_are_found(layout, given):
    image, boxes = sheet(**layout)
    shape = (layout.get("rows", 3), layout.get("columns", 3)) if given else None
    found = GridFinder(image).grid(shape).cells(*image.size)
    assert np.abs(np.array(found[: len(boxes)]) - boxes).max() <= 1


def test_drawings_on_white_are_cut_at_their_marks():
    image, boxes = sheet(2, 2, gaps=(16, 16), marks=True)
    for seed, box in enumerate(boxes):
        image.paste("white", box)
        scribble = np.random.default_rng(seed).integers(5, 115, (12, 2)) + box[:2]
        ImageDraw.Draw(image).line(scribble.ravel().tolist(), "black")
    assert np.abs(np.array(GridFinder(image).grid().cells(*image.size)) - boxes).max() <= 1


def test_a_scan_that_lies_askew_is_cut_along_its_gutters():
    image, boxes = sheet(gaps=(30, 30))
    image = image.rotate(1, Image.Resampling.BICUBIC, fillcolor="white")
    assert np.abs(np.array(GridFinder(image).grid().cells(*image.size)) - boxes).max() <= 8


def test_one_picture_with_a_plain_sky_stays_whole():
    image = painting(1, (400, 600))
    image.paste("skyblue", (0, 0, 400, 200))
    assert GridFinder(image).grid().cells(400, 600) == [(0, 0, 400, 600)]


@pytest.mark.parametrize("paper", ["black", "white", "hotpink"])
def test_blank_cells_are_named_and_left_out(paper):
    report = cut(sheet(2, 3, margins=(0, 0, 0, 0), paper=paper, cards=4)[0], shape=(2, 3))
    assert [difference(Image.open(each.card.image), painting(n)) < 4 for n, each in enumerate(report.added)] == [
        True
    ] * 4
    assert [(english(each.source), each.reason) for each in report.skipped] == [
        ("sheet, row 2, column 2", "is blank"),
        ("sheet, row 2, column 3", "is blank"),
    ]


def test_a_small_pencil_drawing_is_not_blank():
    image = Image.new("RGB", (800, 600), "white")
    ImageDraw.Draw(image).ellipse((150, 250, 230, 330), outline="grey", width=2)
    report = cut(image, grid=SheetGrid(Cuts(1), Cuts(2)))
    assert (len(report.added), len(report.skipped)) == (1, 1)


def test_a_sheet_is_cut_before_it_is_reduced():
    report = cut(painting(1, (2000, 2400)), grid=SheetGrid(Cuts(2), Cuts(2)))
    assert [Image.open(each.card.image).size for each in report.added] == [(1000, 1200)] * 4


@pytest.mark.parametrize(
    ("content", "reason"), [(numbered(1), "too small"), (b"junk", "not a picture")], ids=["tiny", "junk"]
)
def test_a_sheet_that_cannot_be_cut_is_named_once(content, reason):
    report = import_pictures("Test", [CardSheet(FileContent("sheet", content), (9, 9))])
    assert [reason in each.reason for each in report.skipped] == [True]
    assert report.failed


@pytest.mark.parametrize("rotation", [0, 90])
def test_a_page_is_cut_at_its_trim_box(tmp_path, rotation):
    image, [(left, top, right, bottom)] = sheet(1, 1, marks=True)
    document = pypdfium2.PdfDocument(saved(image, "PDF", quality=95))
    document[0].set_trimbox(left, image.height - bottom, right, image.height - top)
    document[0].set_rotation(rotation)
    document.save(tmp_path / "card.pdf")
    [added] = import_pictures("Test", [tmp_path / "card.pdf"]).added
    assert difference(Image.open(added.card.image), painting(0).rotate(-rotation, expand=True)) < 4


@pytest.mark.parametrize(
    ("box", "pixels", "size"),
    [((0, 0, 300, 1), 75, (150, 1)), ((0, 0, 1, 300), 75, (1, 150)), ((0, 0, 40, 60), 10**6, (40, 60))],
)
def test_a_cell_is_neither_shrunk_to_nothing_nor_enlarged(box, pixels, size):
    assert _cell(painting(0, (300, 300)), box, pixels).size == size
