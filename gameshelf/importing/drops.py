"""What can be dropped on a deck, and what becomes of it. Free of Pillow, so that a window can import it cheaply."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from gameshelf.decks.card_words import UNTITLED
from gameshelf.decks.deck import MAX_CARDS, Card
from gameshelf.errors import BadInput
from gameshelf.i18n import AnyText, say, say_n, wording_n
from gameshelf.importing import deck_file
from gameshelf.pictures.bad_file import BadFile


@dataclass(frozen=True)
class FileContent:
    """A file's content without the file: a paste, a picture dragged from a browser, or a download."""

    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class CardSheet:
    """A picture of many cards, or a PDF of such pages, to cut by rows and columns.

    The `margin` round the cards and the `gap` between them are fractions of the sheet's shorter side.
    """

    source: Path | FileContent
    rows: int
    columns: int
    margin: float = 0
    gap: float = 0

    def __post_init__(self) -> None:
        if self.rows < 1 or self.columns < 1 or self.rows * self.columns > MAX_CARDS:
            raise BadInput(
                say_n(
                    "a sheet has at least one row and one column, and at most {count:,} card",
                    "a sheet has at least one row and one column, and at most {count:,} cards",
                    MAX_CARDS,
                )
            )
        if not (0 <= self.margin < 0.5 and 0 <= self.gap < 1):
            raise BadInput(say("the margin and the gap must leave room for the cards"))

    def cells(self, width: int, height: int) -> list[tuple[int, int, int, int]]:
        """Left, top, right and bottom of each card, row by row, on the sheet or its preview at this size."""
        margin, gap = self.margin * min(width, height), self.gap * min(width, height)

        def spans(length: int, count: int) -> list[tuple[int, int]]:
            step = (length - 2 * margin + gap) / count
            if step - gap < 2:
                too_small = wording_n(
                    "{file} is too small to cut into {count} row of {columns}.",
                    "{file} is too small to cut into {count} rows of {columns}.",
                )
                raise BadFile(too_small, count=self.rows, columns=self.columns)
            return [(round(margin + n * step), round(margin + (n + 1) * step - gap)) for n in range(count)]

        columns = spans(width, self.columns)
        return [(left, top, right, bottom) for top, bottom in spans(height, self.rows) for left, right in columns]


Drop = Path | FileContent | CardSheet


class SkipKind(Enum):
    UNREADABLE = auto()
    DUPLICATE = auto()
    DECK_FULL = auto()
    COMPANION = auto()  # A video or a file of data.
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


def suggested_name(drops: Sequence[Drop], untitled: str = str(UNTITLED)) -> str:
    """A name for a new deck made of these: that of the deck file, the folder or the archive."""
    match drops:
        case [Path() as path] if path.is_dir():
            return path.name or untitled
        case [Path() as path] if path.is_file() and (name := deck_file.name_in(path)):
            return name
        case [Path() as path] if path.suffix.lower() in (".zip", ".pdf", deck_file.SUFFIX):
            return path.stem
        case [CardSheet(source=Path() as path)]:
            return path.stem
    return untitled
