"""Where the cards lie on a sheet. Free of Pillow, so that a window can import it cheaply."""

from dataclasses import dataclass

from gameshelf.i18n import wording_n
from gameshelf.pictures.bad_file import BadFile

MAX_CUTS = 40  # Rows, or columns.
Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class Cuts:
    """Equal cards along one side of a sheet. The margins and the gap are fractions of that side."""

    count: int
    before: float = 0
    after: float = 0
    gap: float = 0

    @property
    def size(self) -> float:
        return (1 - self.before - self.after + self.gap) / self.count - self.gap

    def spans(self, length: int) -> list[tuple[int, int]]:
        starts = (self.before + index * (self.size + self.gap) for index in range(self.count))
        return [(round(start * length), round((start + self.size) * length)) for start in starts]


@dataclass(frozen=True)
class SheetGrid:
    rows: Cuts
    columns: Cuts

    @property
    def has_margins(self) -> bool:
        return any(cuts.before or cuts.after or cuts.gap for cuts in (self.rows, self.columns))

    def cells(self, width: int, height: int) -> list[Box]:
        """Left, top, right and bottom of each card, row by row, on the sheet or its preview at this size."""
        if min(self.columns.size * width, self.rows.size * height) < 2:
            too_small = wording_n(
                "{file} is too small to cut into {count} row of {columns}.",
                "{file} is too small to cut into {count} rows of {columns}.",
            )
            raise BadFile(too_small, count=self.rows.count, columns=self.columns.count)
        columns = self.columns.spans(width)
        return [(left, top, right, bottom) for top, bottom in self.rows.spans(height) for left, right in columns]
