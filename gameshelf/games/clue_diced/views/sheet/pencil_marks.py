"""Draws a cell's marks in pencil. Their tilt depends on their position, so it is the same at every repaint."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gameshelf.games.clue_diced.presenters.sheet.auto_fill import chance_text
from gameshelf.games.clue_diced.presenters.sheet.editor import CellContent
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import BLUE_PENCIL, RED_PENCIL
from gameshelf.views.kit.painting import CENTRE, draw_text, grown, pen
from gameshelf.views.kit.translation import translated
from gameshelf.views.theme import DEEP_GOLD, INK, PENCIL, Typeface, tint, tuning

_GREEN_PENCIL = "#14612f"
_MARK_ROOM = 30  # What a mark needs at the usual text size. In a larger cell it grows with the text.


def draw_cell(painter: QPainter, place: QRectF, content: CellContent, name: QRectF | None) -> None:
    """An envelope's cell comes with the place of its card's `name`, which is circled or struck out."""
    mark, chance, colour = content.mark, content.chance, BLUE_PENCIL
    if content.is_filled_in:
        colour = PENCIL if mark is Mark.CROSS else RED_PENCIL if name else INK
    if mark is not Mark.BLANK:
        draw_mark(painter, place, mark, colour)
    elif chance is not None:
        painter.fillRect(grown(place, -2), tint(DEEP_GOLD, 0.6 * chance))
        figure = "".join(translated(chance_text(chance)).split())  # A box has no room for the space in "33 %".
        draw_text(painter, grown(place, -2), figure, Typeface.BOLD, 16, INK, grows=False)
    draw_numbers(painter, place, content.note_numbers, aside=mark is not Mark.BLANK or chance is not None)
    if name and mark is Mark.TICK:
        circle(painter, name, colour)
    elif name and mark is Mark.CROSS:
        strike_out(painter, name, colour)


def draw_mark(painter: QPainter, cell: QRectF, mark: Mark, colour: str) -> None:
    path = QPainterPath()
    match mark:
        case Mark.CROSS:
            path.moveTo(-6, -6.5)
            path.quadTo(1, -1, 6.5, 6.5)
            path.moveTo(6.5, -7)
            path.quadTo(-1, -1, -6, 7)
        case Mark.TICK:
            path.moveTo(-9, 0)
            path.quadTo(-5, 3, -3, 8)
            path.quadTo(2, -3, 10, -9)
        case Mark.MAYBE:
            draw_text(painter, cell, "?", Typeface.HAND, 30, colour)
    painter.save()
    painter.translate(cell.center())
    growth = max(1, min(tuning.text, cell.width() / _MARK_ROOM, cell.height() / _MARK_ROOM))
    painter.scale(growth, growth)
    painter.rotate((cell.left() * 7 + cell.top() * 3) % 15 - 7)
    painter.strokePath(path, pen(colour, 3.4 if mark is Mark.TICK else 2.1))
    painter.restore()


def draw_numbers(painter: QPainter, cell: QRectF, numbers: Collection[int], *, aside: bool) -> None:
    """The numbers of a cell's notes. With `aside` they go in its corner, clear of a mark."""
    if text := " ".join(map(str, numbers)):
        corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
        place, size, align = (cell.adjusted(1, -2, -2, 0), 12, corner) if aside else (cell, 20, CENTRE)
        draw_text(painter, place, text, Typeface.BOLD, size, _GREEN_PENCIL, align=align, grows=False)


def strike_out(painter: QPainter, name: QRectF, colour: str) -> None:
    slant = name.height() / 3 if name.height() > name.width() / 2 else 0  # Through both lines of a name that has two.
    path = QPainterPath(QPointF(name.left() - 2, name.center().y() + 3 + slant))
    path.quadTo(
        name.center() + QPointF(0, name.top() % 5 - 2), QPointF(name.right() - 2, name.center().y() + 1 - slant)
    )
    painter.strokePath(path, pen(tint(colour, 0.8), 1.7))


def circle(painter: QPainter, name: QRectF, colour: str) -> None:
    path = QPainterPath()
    path.addRoundedRect(grown(name, -1).adjusted(-7, 0, 2, 0), 14, 14)
    painter.strokePath(path, pen(colour, 2.4))
