"""The plaque at the head of the table, for when the log does not lie there."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.case_stories import CaseStory
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import WoodenBoard
from gameshelf.games.clue_diced.views.positions import SMALL_LOG, centre
from gameshelf.views.kit.painting import draw_text
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece
from gameshelf.views.theme import CREAM, GOLD, Typeface


@dataclass(frozen=True)
class TitlePlaque(Look):
    title: str
    small_print: str

    margin = WoodenBoard.margin

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        WoodenBoard(self.width, self.height).paint(painter, rect)
        draw_text(painter, rect.adjusted(24, 14, -24, -46), self.title, Typeface.DISPLAY, 34, GOLD)
        draw_text(painter, rect.adjusted(24, self.height - 42, -24, -16), self.small_print, Typeface.TEXT, 19, CREAM)


def title_plaque(case: CaseStory, view: ClueView) -> Piece:
    small_print = translated(labels.plaque_subtitle(case, view.rules))
    return Piece(
        TitlePlaque(SMALL_LOG.width(), 104, translated(case.title), small_print), centre(SMALL_LOG).moved(y=-14)
    )
