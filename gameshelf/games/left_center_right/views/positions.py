"""Sizes and positions on the table: the seats in a ring round the pot, and where each seat's dice land."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise, product

from PySide6.QtCore import QRectF

from gameshelf.engine.moves import Seat
from gameshelf.views.kit.painting import grown
from gameshelf.views.table.dice import SIZE
from gameshelf.views.table.piece import TABLE_HEIGHT, TABLE_WIDTH, Pose, spread

MIDDLE = Pose(TABLE_WIDTH / 2, TABLE_HEIGHT / 2)
CHIPS_SHOWN = 12  # Before one player. The name plate counts the rest.
_SEAT = (216, 178)
_BLANKET = 1440
_CROWD = 5  # From this many players on, things are smaller, so that dice fit between a seat and the pot.
_SQUARENESS = 2.8  # 2 is an ellipse, which has too little room for twelve.
_DIE_PITCH = 124
_DIE_SCALES = (1, 0.88, 0.75, 0.62, 0.5, 0.4)


@dataclass(frozen=True)
class SeatArea:
    """One player's part of the ring."""

    centre: Pose
    size: float  # Smaller tables have larger pawns.

    @property
    def rect(self) -> QRectF:
        return _around(self.centre, _SEAT[0] * self.size, _SEAT[1] * self.size)

    def at(self, x: float, y: float) -> Pose:
        return self.centre.moved(x * self.size, y * self.size)

    def chip(self, index: int) -> Pose:
        """In threes, so that they are quick to count. Those above the second row stack up."""
        row, column = divmod(min(index, CHIPS_SHOWN - 1), 3)
        return self.at(4 + 41 * column, 12 - 40 * min(row, 1) - 13 * max(0, row - 1))


@cache
def places(count: int) -> tuple[SeatArea, ...]:
    """Seat 0 is nearest the viewer, and left is clockwise. They are evenly spaced by the room that a seat takes."""
    size = 1 if count >= _CROWD else 1.3
    width, height = _SEAT[0] * size, _SEAT[1] * size
    across, down = min(_BLANKET / 2 - width / 2, 380 + 60 * count), TABLE_HEIGHT / 2 - height / 2 - 6
    turns = [math.tau * step / 720 for step in range(721)]
    path = [MIDDLE.moved(-across * _squared(math.sin(turn)), down * _squared(math.cos(turn))) for turn in turns]
    steps = (max(abs(a.x - b.x) / width, abs(a.y - b.y) / height) for a, b in pairwise(path))
    way = list(accumulate(steps, initial=0.0))
    return tuple(SeatArea(path[bisect_left(way, way[-1] * seat / count - 1e-6)], size) for seat in range(count))


def pot(count: int) -> QRectF:
    width = 228 if count >= _CROWD else 280
    return _around(MIDDLE, width, width / 1.5)


def heading(count: int, seat: Seat, to: Seat) -> float:
    """The way from one seat to another, in degrees clockwise from pointing right."""
    start, end = places(count)[seat].centre, places(count)[to].centre
    return math.degrees(math.atan2(end.y - start.y, end.x - start.x))


@cache
def dice(count: int, seat: Seat, number: int) -> tuple[Pose, ...]:
    """Where a seat's dice lie: as large as there is room for, and if possible nearer to it than to any other."""
    shapes = (1, 2) if number > 1 else (1,)  # In rows. A heap fits where a line does not.
    taken = [grown(rect, 12) for rect in (pot(count), *(place.rect for place in places(count)))]
    for is_own, scale, rows in (*product([True], _DIE_SCALES[:4], shapes), *product([False], _DIE_SCALES, shapes)):
        columns, pitch = math.ceil(number / rows), _DIE_PITCH * scale
        width, height = ((lines - 1) * pitch + SIZE * scale for lines in (columns, rows))
        for centre in _spots(count, seat, is_own):
            if not any(map(_around(centre, width, height).intersects, taken)):
                lines = zip(spread(rows, centre.y, pitch), (columns, number - columns), strict=False)
                return tuple(Pose(x, y, scale) for y, length in lines for x in spread(length, centre.x, pitch))
    raise ValueError(f"there is no room for {number} dice at a table of {count}")


@cache
def _spots(count: int, seat: Seat, is_own: bool) -> list[Pose]:
    """Points of the blanket, from the best for a seat's dice: close by, and towards the pot."""
    homes = [(place.centre.x, place.centre.y) for place in places(count)]
    home = x, y = homes.pop(seat)
    halfway = (x + MIDDLE.x) / 2, (y + MIDDLE.y) / 2
    grid = product(range(260, 1341, 20), range(108, 653, 17))
    points = [at for at in grid if not is_own or all(math.dist(at, home) < math.dist(at, other) for other in homes)]
    return [Pose(*at) for at in sorted(points, key=lambda at: math.dist(at, home) + 0.6 * math.dist(at, halfway))]


def _squared(value: float) -> float:
    return math.copysign(abs(value) ** (2 / _SQUARENESS), value)


def _around(centre: Pose, width: float, height: float) -> QRectF:
    return QRectF(centre.x - width / 2, centre.y - height / 2, width, height)
