"""The printed part of a sheet in large print: across the whole table, with the roles side by side."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.display_names import ROLES
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import PaperLook, draw_portrait, draw_rimmed_badge
from gameshelf.games.clue_diced.views.sheet.printed_grid import FOOT, PrintedGrid, SheetLook
from gameshelf.storage.plans import Player
from gameshelf.views.kit.painting import LEFT, draw_text, pen, rounded, square, text_width
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.pictures import art, draw_picture
from gameshelf.views.kit.translation import translated
from gameshelf.views.theme import DEEP_GOLD, INK, PENCIL, Typeface, tint

WIDE_SHEET = QRectF(8, 6, 1584, 748)
ENLARGED = 1.7  # The grid is measured in the ordinary sheet's units, so that pencil marks grow with it.

_WIDTH, _HEIGHT = (WIDE_SHEET.size() / ENLARGED).toTuple()
_EDGE = 8
_GUTTER = 10
_HEAD = 54
_NAME = 23
WIDE_FOOT = QRectF(_WIDTH - _EDGE - FOOT.width(), _HEIGHT - _EDGE - 32, FOOT.width(), 32)


@dataclass(frozen=True)
class WideGrid(PrintedGrid):
    @cached_property
    def _pitch(self) -> float:
        return (WIDE_FOOT.top() - 2 * _EDGE - _HEAD) / self.colours

    def band(self, role: int) -> QRectF:
        """It also holds the heads of the role's columns."""
        width = (_WIDTH - 2 * _EDGE + _GUTTER) / self.roles
        return QRectF(_EDGE + role * width, _EDGE, width - _GUTTER, _HEAD)

    def cell(self, row: int, column: int) -> QRectF:
        line = self.line(row)
        width = min(58, line.width() * 0.56 / self.columns)
        return QRectF(line.right() - (self.columns - column) * width, line.top(), width, line.height())

    def portrait(self, row: int) -> QRectF:
        line = self.line(row)
        side = min(self._pitch - 5, line.width() * 0.115)
        return square(QPointF(line.left() + 2 + side / 2, line.center().y()), side)


@dataclass(frozen=True)
class WideSheetLook(SheetLook):
    @classmethod
    def of(cls, view: ClueView, players: tuple[Player, ...]) -> Self:
        return replace(super().of(view, players), width=WIDE_SHEET.width(), height=WIDE_SHEET.height())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        PaperLook(self.width, self.height).paint(painter, rect)
        painter.translate(rect.topLeft())
        painter.scale(ENLARGED, ENLARGED)
        grid = WideGrid(len(self.roles), len(self.characters), len(self.players) + 1)
        title = QRectF(QPointF(_EDGE + 2, WIDE_FOOT.top()), WIDE_FOOT.bottomLeft())
        draw_text(painter, title, self.title, Typeface.HAND, 31, INK, align=LEFT)
        for index, role in enumerate(self.roles):
            self._draw_head(painter, grid, index, role)
        size = self._name_size(grid)
        for row, (colour, name, portrait) in enumerate(self.characters * len(self.roles)):
            face = grid.portrait(row)
            draw_portrait(painter, face, colour, portrait, 5)
            draw_rimmed_badge(painter, square(face.bottomRight() - QPointF(2, 6), 16), colour)
            draw_text(painter, grid.name(row), name, Typeface.BOLD, size, INK, align=LEFT, wrap=True, grows=False)
            painter.fillRect(grid.cell(row, grid.columns - 1), tint(DEEP_GOLD, 0.16))
            painter.setPen(pen(tint(PENCIL, 0.6), 1))
            painter.drawLine(QLineF(grid.line(row).bottomLeft(), grid.line(row).bottomRight()))
            for cell in (grid.cell(row, column) for column in range(grid.columns)):
                painter.drawLine(QLineF(cell.topLeft(), cell.bottomLeft()))

    def _name_size(self, grid: PrintedGrid) -> float:
        """One size for all names. They take two lines, so the longest word decides."""
        words = (word for _, name, _ in self.characters for word in name.split())
        widest, room = max(text_width(word, Typeface.BOLD, _NAME, grows=False) for word in words), grid.name(0)
        return min(_NAME, room.height() / 2.5, _NAME * max(0.67, room.width() / widest))

    def _draw_head(self, painter: QPainter, grid: WideGrid, index: int, role: str) -> None:
        band = grid.band(index)
        *cells, last = (grid.cell(index * grid.colours, column) for column in range(grid.columns))
        painter.fillPath(rounded(band, 5), tint(DEEP_GOLD, 0.32))
        draw_picture(painter, square(QPointF(band.left() + 17, band.center().y()), 28), art(f"roles/{role}"))
        words = QRectF(band.topLeft() + QPointF(35, 0), cells[0].topLeft() - QPointF(2, 0))
        draw_text(painter, words, translated(ROLES[role]), Typeface.DISPLAY, 20, INK, align=LEFT)
        for cell, player in zip(cells, self.players, strict=True):
            draw_badge(painter, square(QPointF(cell.center().x(), band.top() + 18), 29), player)
            name = QRectF(cell.left() + 1, band.top() + 34, cell.width() - 2, 18)
            draw_text(painter, name, player.name, Typeface.BOLD, 16, INK, grows=False)
        envelope = QRectF(last.center().x() - 14, band.center().y() - 10, 28, 19)
        draw_picture(painter, envelope, art("envelope"))
        painter.strokePath(rounded(envelope, 2), pen(PENCIL, 1.2))
