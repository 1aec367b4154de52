"""Large print: the hand and the sheet change places. The cards grow, and the sheet lies folded until it is opened."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import PaperLook
from gameshelf.views.kit.painting import draw_glyph, draw_text, square
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pieces, Pose, spread
from gameshelf.views.theme import INK, Typeface

SHEET_KEY = "S"
_CARDS = positions.SHEET.adjusted(4, 4, -4, -38)  # The rest is for the mat's hem.
_GAP = 8


@dataclass(frozen=True)
class FoldedSheet(Look):
    text: str

    margin = PaperLook.margin

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        PaperLook(self.width, self.height).paint(painter, rect)
        draw_glyph(painter, square(QPointF(rect.left() + 56, rect.center().y()), 68), "sheet", INK)
        draw_text(painter, rect.adjusted(100, 6, -14, -6), self.text, Typeface.BOLD, 28, INK, wrap=True)


def folded_sheet(pose: Pose, unfold: Callable[[], object]) -> Pieces:
    text = translated(labels.OPEN_SHEET)
    look = FoldedSheet(positions.SHEET.width(), 128, text)
    return {"open-sheet": Piece(look, pose, z=5, name=text, tip=f"{text} ({SHEET_KEY})", on_click=unfold)}


def large_hand(count: int) -> tuple[float, list[Pose]]:
    """The width of so many cards in the sheet's place, and where each lies."""

    def width_in(columns: int) -> float:
        return min(_CARDS.width() / columns - _GAP, (_CARDS.height() / math.ceil(count / columns) - _GAP) / 1.5)

    if not count:
        return 0, []
    columns = max(range(1, 4), key=width_in)
    width, rows = 2 * int(width_in(columns) / 2), math.ceil(count / columns)
    return width, [
        Pose(x, y)
        for row, y in enumerate(spread(rows, _CARDS.center().y(), width * 1.5 + _GAP))
        for x in spread(min(columns, count - row * columns), _CARDS.center().x(), width + _GAP)
    ]
