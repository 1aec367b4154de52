"""Cuts a sheet into cards, and shows a drop's first picture before anything is imported."""

import threading
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from PIL import Image

from gameshelf.i18n import say, wording
from gameshelf.importing.drops import CardSheet, FileContent, SkippedFile
from gameshelf.importing.sources import Found, PictureSource, SourceFinder, skip
from gameshelf.pictures.bad_file import BadFile
from gameshelf.pictures.reading import CARD_PIXELS, encode, fitted

_MAX_SHEET_PIXELS = 40_000_000


def preview(drop: Path | FileContent, pixels: int = CARD_PIXELS) -> bytes:
    """A reduced JPEG of the first picture or page in a drop. `CardSheet.cells` says where to draw the cuts on it."""
    with SourceFinder() as gatherer:
        problems = []
        for found in gatherer.gather([drop]):
            if isinstance(found, SkippedFile):
                problems.append(found)
                continue
            try:
                return encode(found.render(pixels))
            except (BadFile, OSError) as error:
                problems.append(skip(found.name, error))
    if problems:
        raise problems[0].problem.at(problems[0].source)
    raise BadFile(wording("{file} holds no picture."), drop if isinstance(drop, Path) else drop.name)


class SheetSlicer:
    """Makes a source of each cell. A sheet is decoded once for all its cells, and only the latest two are kept."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._latest: dict[tuple[int, int], Image.Image | BadFile] = {}

    def cut(self, sheet: CardSheet, pages: Iterable[Found]) -> Iterator[Found]:
        for page in pages:
            if isinstance(page, SkippedFile):
                yield page
                continue
            for index in range(sheet.rows * sheet.columns):
                row, column = divmod(index, sheet.columns)
                name = say("{file}, row {row}, column {column}", file=page.name, row=row + 1, column=column + 1)
                yield PictureSource(name, partial(self._cell, sheet, page, index))

    def _cell(self, sheet: CardSheet, page: PictureSource, index: int, pixels: int) -> Image.Image:
        with self._lock:
            whole = self._decoded(page, min(pixels * sheet.rows * sheet.columns, _MAX_SHEET_PIXELS))
            cell = whole.crop(sheet.cells(*whole.size)[index])
        cell.thumbnail(fitted(*cell.size, pixels))
        return cell

    def _decoded(self, page: PictureSource, pixels: int) -> Image.Image:
        key = id(page), pixels
        if key not in self._latest:
            self._latest = dict(list(self._latest.items())[-1:])
            try:
                self._latest[key] = page.render(pixels)
            except BadFile as error:
                self._latest[key] = error
        if isinstance(whole := self._latest[key], BadFile):
            raise whole.at(page.name)
        return whole
