"""Cuts a sheet into cards, and shows a drop's first picture before anything is imported."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from gameshelf.decks.deck import Card
from gameshelf.i18n import Message, say, wording
from gameshelf.importing.drops import AddedCard, CardSheet, Drop, FileContent, SkipKind, SkippedFile, UncutSheets
from gameshelf.importing.grid_finding import GridFinder
from gameshelf.importing.sheet_grid import Box, SheetGrid
from gameshelf.importing.sources import Found, PictureSource, SourceFinder, skip
from gameshelf.pictures.bad_file import BadFile
from gameshelf.pictures.reading import CARD_PIXELS, encode, fitted

GRID_PIXELS = 3_500_000  # The size at which a sheet's grid is looked for.
_GLANCE_PIXELS = 1_000_000  # Enough to tell that there is one.
_FEWEST_CELLS = 3  # An edge down the middle of a photo often makes two.
_MOST_DROPS_SEARCHED, _MOST_CARDS_SEARCHED = 12, 4
_MAX_SHEET_PIXELS = 40_000_000
_PIXELS_PER_SHAVED_PIXEL = 1500
_BLANK_RIM = 0.06  # An empty cell may have an outline, or a sliver of its neighbour.
_BLANK_NOISE = 14
_BLANK_SPECKS = 0.001


def first_picture(drop: Path | FileContent, pixels: int) -> Image.Image:
    """The first picture or page in a drop that can be read."""
    with SourceFinder() as finder:
        problems = []
        for found in finder.gather([drop]):
            if isinstance(found, SkippedFile):
                problems.append(found)
                continue
            try:
                return found.render(pixels)
            except (BadFile, OSError) as error:
                problems.append(skip(found.name, error))
    if problems:
        raise problems[0].problem.at(problems[0].source)
    raise BadFile(wording("{file} holds no picture."), drop if isinstance(drop, Path) else drop.name)


def preview(drop: Path | FileContent, pixels: int = CARD_PIXELS) -> bytes:
    return encode(first_picture(drop, pixels))


def uncut_sheets(drops: Sequence[Drop], added: Sequence[AddedCard]) -> UncutSheets | None:
    """After an import. It looks only at a small drop, and at the first few cards of each of its files."""
    sources, card_ids = [], set[str]()
    for drop in drops if len(drops) <= _MOST_DROPS_SEARCHED else ():
        if isinstance(drop, Path | FileContent):
            name = str(drop) if isinstance(drop, Path) else drop.name
            cards = [each.card for each in added if _file_of(each.source).startswith(name)]
            sample = cards[:_MOST_CARDS_SEARCHED]
            if sample and 2 * sum(map(_looks_like_a_sheet, sample)) >= len(sample):
                sources.append(drop)
                card_ids.update(card.id for card in cards)
    return UncutSheets(tuple(sources), frozenset(card_ids)) if sources else None


def _file_of(source: object) -> str:
    return _file_of(source.values.get("file")) if isinstance(source, Message) else str(source)


def _looks_like_a_sheet(card: Card) -> bool:
    try:
        grid = GridFinder(first_picture(card.image, _GLANCE_PIXELS)).grid()
    except BadFile:  # Its deck has been deleted meanwhile.
        return False
    return grid.rows.count * grid.columns.count >= _FEWEST_CELLS


def cut(sheet: CardSheet, page: PictureSource) -> list[Found]:
    """A source for each cell of one page, row by row."""
    if page.shows_backs:
        return [SkippedFile(page.name, BadFile(wording("{file} shows the backs of cards.")), SkipKind.NO_CARD)]
    try:
        grid = sheet.grid or GridFinder(page.render(GRID_PIXELS)).grid(sheet.shape)
        share = max(grid.rows.size * grid.columns.size, CARD_PIXELS / _MAX_SHEET_PIXELS)
        whole = page.render(round(CARD_PIXELS / share))
        return list(_cells(page, whole, grid))
    except (BadFile, OSError) as error:
        return [skip(page.name, error)]


def _cells(page: PictureSource, whole: Image.Image, grid: SheetGrid) -> Iterator[Found]:
    # On paper a card's edge falls within a pixel, which is then partly paper.
    shave = 1 + max(whole.size) // _PIXELS_PER_SHAVED_PIXEL if grid.has_margins else 0
    for index, box in enumerate(grid.cells(*whole.size)):
        row, column = divmod(index, grid.columns.count)
        name = say("{file}, row {row}, column {column}", file=page.name, row=row + 1, column=column + 1)
        if is_blank(whole, box):
            yield SkippedFile(name, BadFile(wording("{file} is blank.")), SkipKind.NO_CARD)
        else:
            yield PictureSource(name, partial(_cell, whole, _inside(box, shave)))


def _cell(whole: Image.Image, box: Box, pixels: int) -> Image.Image:
    cell = whole.crop(box)
    return cell.resize(min(cell.size, fitted(*cell.size, pixels)), reducing_gap=2)  # Never enlarged.


def is_blank(whole: Image.Image, box: Box) -> bool:
    """Whether a cell is of one colour, but for grain and a few specks."""
    inner = _inside(box, round(_BLANK_RIM * min(box[2] - box[0], box[3] - box[1])))
    factor = max(1, min(inner[2] - inner[0], inner[3] - inner[1]) // 100)
    pixels = np.asarray(whole.reduce(factor, inner), np.int16).reshape(-1, 3)
    usual = np.median(pixels[::7], axis=0).astype(np.int16)
    return bool((np.abs(pixels - usual) > _BLANK_NOISE).any(axis=1).mean() <= _BLANK_SPECKS)


def _inside(box: Box, rim: int) -> Box:
    left, top, right, bottom = box
    rim = min(rim, (right - left) // 10, (bottom - top) // 10)
    return left + rim, top + rim, right - rim, bottom - rim
