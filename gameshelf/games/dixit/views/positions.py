"""Sizes and positions on the Dixit table, which depend on the number of players."""

import math
from dataclasses import dataclass
from typing import TypeAlias

from PySide6.QtCore import QRectF

from gameshelf.engine.moves import Seat
from gameshelf.views.table.piece import TABLE_WIDTH, Pose, spread
from gameshelf.views.theme import tuning

Size: TypeAlias = tuple[float, float]

MIDDLE = TABLE_WIDTH / 2
PILE = Pose(62, 706)
DISCARDS = Pose(TABLE_WIDTH - 62, 706)
MOST_IN_A_ROW = 6  # Of name plates.
_WIDEST_CARD = 266
_RAIL = 42  # Under a card, for its lens or its voters.
_SIDE_RAIL = 48  # Beside a card instead, where the height is all needed.
_MANY_OPEN_CARDS = 8  # From this many, they are larger in two rows.
_LABEL = 12  # Over a card, for what sticks out of its number and its owner's name.


@dataclass(frozen=True)
class CardPositions:
    size: Size
    places: list[Pose]
    pitch: float  # From one card to the next in its row.


@dataclass(frozen=True)
class TablePositions:
    players: int  # The name plates. In Together the deck has one too.
    shows_hand: bool
    open_cards: int = 0

    @property
    def has_side_rails(self) -> bool:
        return self.open_cards >= _MANY_OPEN_CARDS

    @property
    def is_crowded(self) -> bool:
        return self.players > MOST_IN_A_ROW or self.has_side_rails

    @property
    def has_wings(self) -> bool:
        """The plates stand at the sides, so that two rows of cards have the table's whole height."""
        return self.is_crowded and not self.shows_hand

    @property
    def area(self) -> QRectF:
        """For the cards."""
        if self.has_wings:
            return QRectF(self._side + 4, 56, TABLE_WIDTH - 2 * self._side - 8, 636)
        return QRectF(12, 222, TABLE_WIDTH - 24, 456) if self.is_crowded else QRectF(12, 196, TABLE_WIDTH - 24, 454)

    @property
    def banner(self) -> QRectF:
        """For the clue, and the small cards on either side of it."""
        if self.has_wings:
            return QRectF(self.area.left(), 0, self.area.width(), 52)
        return QRectF(12, 146 if self.is_crowded else 124, TABLE_WIDTH - 24, 64)

    @property
    def plate_size(self) -> Size:
        if self.has_wings:
            return self._side - 14, 54
        return min(self._plate_pitch - 16, 270 * tuning.text), 56 if self.is_crowded else 62

    @property
    def reason_width(self) -> float:
        return self._side - 14 if self.has_wings else self._plate_pitch - 8

    def seat(self, seat: Seat) -> Pose:
        line, place = divmod(seat, self._in_a_line)
        if self.has_wings:
            x = self._side / 2 + 1
            return Pose(TABLE_WIDTH - x if line else x, spread(self._in_a_line, 302, 107)[place])
        count = min(self._in_a_line, self.players - line * self._in_a_line)
        return Pose(spread(count, MIDDLE, self._plate_pitch)[place], 38 + 68 * line)

    def grid(self, count: int) -> CardPositions:
        """So many cards, as large as the table allows."""
        area, count = self.area, max(count, 1)
        beside, under = (_SIDE_RAIL, 0) if self.has_side_rails else (0, _RAIL)

        def width_in(rows: int) -> float:
            across, down = area.width() / math.ceil(count / rows), area.height() / rows
            return min(across - 12 - beside, (down - under - _LABEL) / 1.5, _WIDEST_CARD)

        rows = max(range(1, 5), key=width_in)
        width, columns = 2 * int(width_in(rows) / 2), math.ceil(count / rows)
        pitch = min(area.width() / columns, width + (70 if rows > 1 else 40))
        heights = spread(rows, area.center().y() - (under - _LABEL) / 2, width * 1.5 + under + _LABEL)
        places = [
            Pose(x, y)
            for row, y in enumerate(heights)
            for x in spread(min(columns, count - row * columns), MIDDLE - beside / 4, pitch)
        ]
        return CardPositions((width, width * 1.5), places, pitch)

    @property
    def _side(self) -> float:
        """The width of a column of plates."""
        return 232 if self._in_a_line == MOST_IN_A_ROW or self.has_side_rails else 280

    @property
    def _in_a_line(self) -> int:
        return math.ceil(self.players / 2) if self.is_crowded else self.players

    @property
    def _plate_pitch(self) -> float:
        return min(330 * tuning.text, (TABLE_WIDTH - 16) / self._in_a_line)
