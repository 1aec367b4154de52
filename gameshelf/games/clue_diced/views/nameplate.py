"""The plaque at the head of the table, for when the log does not lie there."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gameshelf.engine.clue_diced.game import ClueDiced
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.cases import Case
from gameshelf.games.clue_diced.views.looks import Board
from gameshelf.games.clue_diced.views.places import SLIP, centre
from gameshelf.i18n import isolated
from gameshelf.views.kit.painting import draw_text
from gameshelf.views.kit.words import tr, translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece
from gameshelf.views.theme import CREAM, GOLD, Face


@dataclass(frozen=True)
class Nameplate(Look):
    title: str
    small_print: str

    margin = Board.margin

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        Board(self.width, self.height).paint(painter, rect)
        draw_text(painter, rect.adjusted(24, 14, -24, -42), self.title, Face.DISPLAY, 34, GOLD)
        draw_text(painter, rect.adjusted(24, self.height - 44, -24, -16), self.small_print, Face.TEXT, 19, CREAM)


def nameplate(case: Case, view: ClueView) -> Piece:
    is_shipped = view.rules.title == ClueDiced.title
    small_print = (
        translated(case.where) if is_shipped else tr("House rules: {title}").format(title=isolated(view.rules.title))
    )
    return Piece(Nameplate(SLIP.width(), 104, translated(case.title), small_print), centre(SLIP).moved(y=-14))
