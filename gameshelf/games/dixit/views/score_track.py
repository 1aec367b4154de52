"""The winding score track of stepping stones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from gameshelf.views.kit.painting import draw_text, pen, square, vertical_gradient
from gameshelf.views.kit.pawns_and_emblems import shape
from gameshelf.views.table.look import Look
from gameshelf.views.theme import CREAM, DEEP_GOLD, GOLD, INK, NIGHT, Typeface, tint

AREA = QRectF(130, 668, 1340, 90)
PAWN_SIZE = (36, 54)
_PLAIN = ("#b4b8de", "#8286b4")
_FIFTH = ("#f3e4bd", "#c2ac82")
_SPAN = AREA.width() - 230  # The width over which the stones are spread.
_START, _FIRST = 72, 178  # From the left edge to the start, and at least to the first stone.
_FEW_STONES = 9  # Up to this many are wide enough for pawns to stand clear of each other.
_MOST_STONES = 40
_LAP = 30  # Stones in a lap, when the target is too far for one track.


@dataclass(frozen=True)
class ScoreTrack:
    target: int
    is_flat: bool = False  # To leave room for two rows of cards.

    @property
    def stones(self) -> int:
        return self.target if self.target <= _MOST_STONES else _LAP

    @property
    def laps(self) -> int:
        return math.ceil(self.target / self.stones)

    @property
    def is_short(self) -> bool:
        return self.stones <= _FEW_STONES

    def stone_for(self, score: int) -> int:
        """0 is the start. A pawn stops at the target, though its score may pass it."""
        return (min(score, self.target) - 1) % self.stones + 1 if score else 0

    def lap_of(self, score: int) -> int:
        return max(1, math.ceil(min(score, self.target) / self.stones))

    def centre(self, stone: int) -> QPointF:
        level, swing = (25, 2) if self.is_flat else (12, 12)
        if stone == 0:
            return QPointF(AREA.left() + _START, AREA.center().y() + max(level - 2, 14))
        along = (stone - 1) / (self.stones - 1) if self.stones > 1 else 1
        last = _FIRST + _SPAN
        first = max(_FIRST, _START + (last - _START) / self.stones)
        x = AREA.left() + first + along * (last - first) + 10 * (stone == self.stones)  # The goal is wider.
        return QPointF(x, AREA.center().y() + level - swing * math.sin(along * 5.5 * math.pi))

    def pawn_places(self, scores: Sequence[int]) -> list[QPointF]:
        """Pawns on one stone stand side by side, and in two ranks if they are many."""
        stones = [self.stone_for(score) for score in scores]
        places = []
        for seat, stone in enumerate(stones):
            place, count = stones[:seat].count(stone), stones.count(stone)
            widest, room = (36, 124) if self.is_short else (21, 124) if stone == 0 else (15, 64)
            pitch = min(widest, room / count)
            rank = 0 if pitch >= 15 else 5 if place % 2 else -9
            places.append(self.pawn_on(stone) + QPointF((place - (count - 1) / 2) * pitch, rank))
        return places

    def pawn_on(self, stone: int) -> QPointF:
        return self.centre(stone) - QPointF(0, PAWN_SIZE[1] / 2 - 5)


@dataclass(frozen=True)
class TrackLook(Look):
    track: ScoreTrack

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.translate(-AREA.center())
        track = self.track
        centres = [track.centre(stone) for stone in range(track.stones + 1)]
        stream = QPainterPath()
        stream.addPolygon(QPolygonF(centres))
        for width, alpha in ((38, 0.06), (28, 0.07)):
            painter.strokePath(stream, pen(tint("#9db4ff", alpha), width))
        painter.strokePath(stream, pen(tint(GOLD, 0.4), 2, Qt.PenStyle.DotLine))
        for stone, centre in enumerate(centres):
            self._paint_stone(painter, stone, centre)

    def _paint_stone(self, painter: QPainter, stone: int, centre: QPointF) -> None:
        is_goal = stone == self.track.stone_for(self.track.target)
        reach = 30 if self.track.is_short else min(17.0, _SPAN / self.track.stones / 2 - 1.5)
        across, down = (68, 17) if stone == 0 else (reach + 7, 17) if is_goal else (reach, 12.5)
        outline = _pebble(centre, across, down, stone)
        shades = (GOLD, DEEP_GOLD) if is_goal else _PLAIN if stone % 5 else _FIFTH
        painter.fillPath(outline.translated(0, 5), tint(NIGHT, 0.7))
        painter.fillPath(outline, vertical_gradient(outline.boundingRect(), *shades))
        painter.strokePath(outline, pen(tint(CREAM, 0.35), 1))
        if stone:
            face = outline.boundingRect().adjusted(0, 3, 0, -3)  # Or large figures would hang over its edge.
            draw_text(painter, face, str(stone), Typeface.BOLD, 19 if is_goal else 15, INK)
        if is_goal:
            painter.fillPath(shape("yellow", square(centre - QPointF(0, 34), 24)), tint(GOLD, 0.9))


def _pebble(centre: QPointF, across: float, down: float, seed: int) -> QPainterPath:
    points = []
    for step in range(36):
        turn = step * math.tau / 36
        bulge = 1 + 0.05 * math.sin(3 * turn + seed * 2.1) + 0.04 * math.sin(2 * turn + seed * 1.3)
        points.append(centre + QPointF(across * math.cos(turn), down * math.sin(turn)) * bulge)
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path
