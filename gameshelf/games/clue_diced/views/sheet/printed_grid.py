"""The printed part of a detective sheet: its lines, and the heads of its rows and columns."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.display_names import ROLES
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import PaperLook, draw_portrait, draw_rimmed_badge
from gameshelf.games.clue_diced.views.positions import SHEET
from gameshelf.storage.plans import Player
from gameshelf.views.kit.painting import LEFT, draw_text, pen, rounded, square, text_width
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.pictures import Picture, art, draw_picture
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.look import Look
from gameshelf.views.theme import DEEP_GOLD, INK, PENCIL, Typeface, tint, tuning

_EDGE = 10
_TOP = 62
_FOOT = 52
_NAME = 20
_BAND = 0.8  # A role's heading, in rows.
FOOT = QRectF(_EDGE, SHEET.height() - _FOOT + 7, SHEET.width() - 2 * _EDGE, _FOOT - 16)


@dataclass(frozen=True)
class PrintedGrid:
    """Measured from the sheet's corner. A row is a card; a column is a seat or, last, the envelope."""

    roles: int
    colours: int
    columns: int

    @classmethod
    def of(cls, view: ClueView) -> Self:
        return cls(len(view.rules.roles), len(view.rules.colours), len(view.players) + 1)

    @property
    def rows(self) -> int:
        return self.roles * self.colours

    @cached_property
    def _pitch(self) -> float:
        return (SHEET.height() - _TOP - _FOOT) / (self.rows + self.roles * _BAND)

    def band(self, role: int) -> QRectF:
        top = _TOP + role * (self.colours + _BAND) * self._pitch
        return QRectF(_EDGE, top, SHEET.width() - 2 * _EDGE, _BAND * self._pitch)

    def line(self, row: int) -> QRectF:
        role, colour = divmod(row, self.colours)
        band = self.band(role)
        return QRectF(band.left(), band.bottom() + colour * self._pitch, band.width(), self._pitch)

    def cell(self, row: int, column: int) -> QRectF:
        line, width = self.line(row), 42 if self.columns > 4 else 48
        return QRectF(line.right() - (self.columns - column) * width, line.top(), width, line.height())

    def portrait(self, row: int) -> QRectF:
        line, side = self.line(row), min(self._pitch - 3, 38)
        return square(QPointF(line.left() + 2 + side / 2, line.center().y()), side)

    def name(self, row: int) -> QRectF:
        corner = QPointF(self.portrait(row).right() + 10, self.line(row).top())
        return QRectF(corner, self.cell(row, 0).bottomLeft() - QPointF(2, 0))

    def at(self, point: QPointF) -> tuple[int, int] | None:
        """The row and column under a point. A card's name counts as its envelope cell."""
        row = next((row for row in range(self.rows) if self.line(row).contains(point)), None)
        if row is None:
            return None
        return row, next((at for at in range(self.columns) if self.cell(row, at).contains(point)), self.columns - 1)


@dataclass(frozen=True)
class SheetLook(Look):
    title: str
    roles: tuple[str, ...]
    characters: tuple[tuple[str, str, Picture], ...]  # Colour, name and portrait.
    players: tuple[Player, ...]

    margin = PaperLook.margin

    @classmethod
    def of(cls, view: ClueView, players: tuple[Player, ...]) -> Self:
        assert view.seat is not None
        return cls.printed(view.players[view.seat], view.rules, players)

    @classmethod
    def printed(cls, owner: str, rules: ClueRules, players: tuple[Player, ...]) -> Self:
        title = translated(labels.sheet_of(owner))
        characters = tuple(
            (colour, translated(rules.suspect_name(colour)), art(f"portraits/{colour}")) for colour in rules.colours
        )
        return cls(SHEET.width(), SHEET.height(), title, rules.roles, characters, players)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        PaperLook(self.width, self.height).paint(painter, rect)
        painter.translate(rect.topLeft())
        grid = PrintedGrid(len(self.roles), len(self.characters), len(self.players) + 1)
        self._draw_heads(painter, grid)
        for index, role in enumerate(self.roles):
            band = grid.band(index).adjusted(0, 2, 0, 0)
            painter.fillPath(rounded(band, 4), tint(DEEP_GOLD, 0.32))
            draw_picture(painter, square(QPointF(band.left() + 16, band.center().y()), 23), art(f"roles/{role}"))
            draw_text(
                painter, band.adjusted(34, 1, 0, -1), translated(ROLES[role]), Typeface.DISPLAY, 20, INK, align=LEFT
            )
        size = self._name_size(grid)
        for row, (colour, name, portrait) in enumerate(self.characters * len(self.roles)):
            line, face = grid.line(row), grid.portrait(row)
            draw_portrait(painter, face, colour, portrait, 5)
            draw_rimmed_badge(painter, square(face.bottomRight() - QPointF(0, 8), 16), colour)
            draw_text(painter, grid.name(row), name, Typeface.BOLD, size, INK, align=LEFT, grows=False)
            painter.fillRect(grid.cell(row, grid.columns - 1), tint(DEEP_GOLD, 0.16))
            painter.setPen(pen(tint(PENCIL, 0.35), 1))
            painter.drawLine(QLineF(line.bottomLeft(), line.bottomRight()))
            for cell in (grid.cell(row, column) for column in range(grid.columns)):
                painter.drawLine(QLineF(cell.topLeft(), cell.bottomLeft()))

    def _name_size(self, grid: PrintedGrid) -> float:
        """One size for all names, as large as the longest allows. A very long name shrinks alone."""
        widest = max(text_width(name, Typeface.BOLD, _NAME, grows=False) for _, name, _ in self.characters)
        return _NAME * min(tuning.text, max(0.8, grid.name(0).width() / widest))

    def _draw_heads(self, painter: QPainter, grid: PrintedGrid) -> None:
        title = QRectF(_EDGE + 2, 6, grid.cell(0, 0).left() - _EDGE - 6, _TOP - 10)
        draw_text(painter, title, self.title, Typeface.HAND, 31, INK, align=LEFT)
        for column, player in enumerate(self.players):
            cell = grid.cell(0, column)
            draw_badge(painter, square(QPointF(cell.center().x(), 24), 29), player)
            name = QRectF(cell.left() + 1.5, 39, cell.width() - 3, 22)  # Larger letters would leave only an initial.
            draw_text(painter, name, player.name, Typeface.BOLD, 16, INK, grows=False)
        envelope = QRectF(grid.cell(0, grid.columns - 1).center().x() - 17, 22, 34, 23)
        draw_picture(painter, envelope, art("envelope"))
        painter.strokePath(rounded(envelope, 2), pen(PENCIL, 1.2))
