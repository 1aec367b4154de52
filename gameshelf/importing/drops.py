"""What can be dropped on a deck, and what becomes of it. Free of Pillow, so that a window can import it cheaply."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import IO

from gameshelf.decks.card_words import UNTITLED
from gameshelf.decks.deck import Card
from gameshelf.i18n import AnyText
from gameshelf.importing import deck_file
from gameshelf.importing.sheet_grid import SheetGrid
from gameshelf.pictures import formats
from gameshelf.pictures.bad_file import BadFile


@dataclass(frozen=True)
class FileContent:
    """A file's content without the file: a paste, a picture dragged from a browser, or a download."""

    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class OpenFile:
    """A file on disk that has no path, such as a photo from a phone. Whoever opened it closes it."""

    name: str
    stream: IO[bytes]


@dataclass(frozen=True)
class CardSheet:
    """A picture of many cards, or a PDF of such pages. What is not given is found on each page by itself."""

    source: Path | FileContent
    shape: tuple[int, int] | None = None  # Rows and columns.
    grid: SheetGrid | None = None


Drop = Path | FileContent | OpenFile | CardSheet


class SkipKind(Enum):
    UNREADABLE = auto()
    DUPLICATE = auto()
    DECK_FULL = auto()
    COMPANION = auto()  # A video or a file of data.
    NO_CARD = auto()  # Such as an empty cell of a sheet.
    MENDED = auto()  # A duplicate, which has replaced a lost or damaged picture.


@dataclass(frozen=True)
class AddedCard:
    source: AnyText
    card: Card


@dataclass(frozen=True)
class SkippedFile:
    source: AnyText
    problem: BadFile
    kind: SkipKind = SkipKind.UNREADABLE

    @property
    def reason(self) -> AnyText:
        """For commands, in English: "is empty"."""
        return self.problem.cause


@dataclass(frozen=True)
class UncutSheets:
    """Drops that look like sheets of cards, and the whole cards that were made of them."""

    sources: tuple[Path | FileContent, ...]
    card_ids: frozenset[str]


def suggested_name(drops: Sequence[Drop], untitled: str = str(UNTITLED)) -> str:
    """A name for a new deck made of these: that of the deck file, the folder or the archive."""
    match drops:
        case [Path() as path] if path.is_dir():
            return path.name or untitled
        case [Path() as path] if path.is_file() and (name := deck_file.name_in(path)):
            return name
        case [Path() as path] if path.suffix.lower() in (".zip", ".pdf", deck_file.SUFFIX, *formats.OFFICE_SUFFIXES):
            return path.stem
        case [CardSheet(source=Path() as path)]:
            return path.stem
    return untitled
