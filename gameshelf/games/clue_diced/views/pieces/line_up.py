"""Draws the line-up, in which a suspect is named for each role."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gameshelf.games.clue_diced.presenters.line_up import LineUp
from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import SHADE, Mugshot, RoleLabel, WoodenBoard
from gameshelf.views.kit.painting import draw_glow, draw_text, grown, pen, rounded, vertical_gradient
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pieces, Pose, spread
from gameshelf.views.table.shared_looks import Tag
from gameshelf.views.theme import ALARM, CREAM, INK, Typeface, tint

WAX = "#8e1420"


@dataclass(frozen=True)
class RedBoard(Look):
    """Sealing-wax red, like nothing else on the table: what is done on it is final."""

    title: str

    margin = 24

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_glow(painter, rect, 18, 20, "#ff3b30", 0.5)
        painter.fillPath(rounded(rect, 18), vertical_gradient(rect, WAX, "#4a0810"))
        painter.strokePath(rounded(grown(rect, -8), 11), pen(ALARM, 2))
        banner = QRectF(rect.left() + 70, rect.top() - 8, self.width - 140, 44)
        painter.fillPath(rounded(banner, 6), tint(SHADE, 1))
        painter.strokePath(rounded(banner, 6), pen(ALARM, 2))
        draw_text(painter, grown(banner, -4), self.title, Typeface.DISPLAY, 28, CREAM)


def line_up_pieces(line_up: LineUp, area: QRectF, pick: Callable[[str], object]) -> Pieces:
    """`pick` is called with the key of the option that is clicked."""
    size, middle, title = area.size().toTuple(), area.center().x(), translated(line_up.title)
    board = RedBoard(*size, title) if line_up.is_final else WoodenBoard(*size, title)
    pieces = {"line-up": Piece(board, positions.centre(area), z=1)}
    heights = spread(len(line_up.rows), area.center().y() + 30, 114 if len(line_up.rows) > 2 else 156)
    for row, y in zip(line_up.rows, heights, strict=True):
        label = RoleLabel(520, 28, row.role, translated(row.label))
        pieces[f"row:{row.role}"] = Piece(label, Pose(middle, y - 55), z=2)
        for suspect, x in zip(row.suspects, spread(len(row.suspects), middle, 89), strict=True):
            pieces[suspect.key] = Piece(
                Mugshot.of(suspect.colour, 72, chosen=suspect.is_chosen, dimmed=suspect.is_dimmed),
                Pose(x, y),
                z=3,
                name=translated(suspect.name),
                tip=translated(suspect.tip),
                on_click=partial(pick, suspect.key),
            )
            if suspect.tag:
                tag = Tag.fitting(translated(suspect.tag), 88, 28, fill=ALARM, ink=INK)
                pieces[f"warning:{row.role}"] = Piece(tag, Pose(x, y + 28, angle=-8), z=4, rides=suspect.key)
    return pieces
