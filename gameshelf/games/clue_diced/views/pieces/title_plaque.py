"""The plaque at the head of the table, for when the log does not lie there."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gameshelf.engine.clue_diced.game import ClueDiced
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.case_stories import CaseStory
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import WoodenBoard
from gameshelf.games.clue_diced.views.positions import SLIP, centre
from gameshelf.i18n import isolated
from gameshelf.views.kit.painting import draw_text
from gameshelf.views.kit.translation import tr, translated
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
        draw_text(painter, rect.adjusted(24, 14, -24, -42), self.title, Typeface.DISPLAY, 34, GOLD)
        draw_text(painter, rect.adjusted(24, self.height - 44, -24, -16), self.small_print, Typeface.TEXT, 19, CREAM)


def title_plaque(case: CaseStory, view: ClueView) -> Piece:
    is_shipped = view.rules.title == str(ClueDiced.title)
    small_print = (
        translated(case.where) if is_shipped else tr("House rules: {title}").format(title=isolated(view.rules.title))
    )
    return Piece(TitlePlaque(SLIP.width(), 104, translated(case.title), small_print), centre(SLIP).moved(y=-14))
