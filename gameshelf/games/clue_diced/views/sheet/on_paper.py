"""Detective sheets for pencil and paper: one to copy from the screen, and a page of them to print."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.display_names import ROLES
from gameshelf.games.clue_diced.presenters.sheet.paper import sheet_owners
from gameshelf.i18n import shortened
from gameshelf.storage.plans import Plan
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.painting import CENTRE, LEFT, draw_text, grown, pen, rounded, square
from gameshelf.views.kit.pawns_and_emblems import shape
from gameshelf.views.kit.pictures import art, scaled
from gameshelf.views.kit.print_dialog import PrintDialog
from gameshelf.views.kit.printing import MM, Paper, Printout
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import translated
from gameshelf.views.kit.widgets import STRETCH, Drawing, Wide, add, column, label, row
from gameshelf.views.theme import Typeface

_BLACK, _RULE, _BAND = "#000000", "#707070", "#e2e2e2"
_WIDTH = 900  # A sheet is drawn in units of its own, and is as high as its place allows.
_HEAD = 118
_COLUMN = 98
_LONGEST_WORD = 7  # In a column's head. More letters would be too small to read.
_TALLEST_ROW = 74
_LEAST_NOTES = 90
_PICTURE = QSize(160, 160)  # Pixels: over 500 to the inch.
_PAGE_MARGIN, _CUT_MARGIN = 3 * MM, 6 * MM  # Together they clear what a printer cannot reach.


@dataclass(frozen=True)
class PaperSheet:
    """Black on white, and every suspect has a shape, so that it needs no colour."""

    rules: ClueRules
    players: tuple[str, ...]
    owner: str = ""

    def paint(self, painter: QPainter, place: QRectF) -> None:
        scale = place.width() / _WIDTH
        height, rules = place.height() / scale, self.rules
        pitch = min(_TALLEST_ROW, (height - _HEAD) / (len(rules.cards) + len(rules.roles)))
        painter.save()
        painter.translate(place.topLeft())
        painter.scale(scale, scale)
        self._draw_head(painter)
        line = QRectF(0, _HEAD, _WIDTH, pitch)
        for role in rules.roles:
            self._draw_role(painter, line, role)
            line.translate(0, pitch)
            for colour in rules.colours:
                self._draw_card(painter, line, colour)
                line.translate(0, pitch)
        painter.setPen(pen(_BLACK, 3))
        painter.drawRect(QRectF(0, _HEAD, _WIDTH, line.top() - _HEAD))
        if height - line.top() >= _LEAST_NOTES:
            _write(painter, QRectF(4, line.top() + 24, _WIDTH, 40), translated(labels.PAPER_NOTES), 28, align=LEFT)
            painter.setPen(pen(_RULE, 1.6))
            for y in range(round(line.top()) + _TALLEST_ROW, round(height), _TALLEST_ROW):
                painter.drawLine(QLineF(0, y, _WIDTH, y))
        painter.restore()

    def _cells(self, line: QRectF) -> list[QRectF]:
        """One for each player, and last the envelope's."""
        lefts = (_WIDTH - _COLUMN * count for count in range(len(self.players) + 1, 0, -1))
        return [QRectF(left, line.top(), _COLUMN, line.height()) for left in lefts]

    def _draw_head(self, painter: QPainter) -> None:
        *cells, last = self._cells(QRectF(0, 0, _WIDTH, _HEAD))
        title = QRectF(4, 20, cells[0].left() - 16, _HEAD - 36)
        text = labels.sheet_of(self.owner) if self.owner else labels.PAPER_OWNER
        _write(painter, title, translated(text), 46, align=LEFT)
        for cell, name in zip(cells, self.players, strict=True):
            words = " ".join(shortened(word, _LONGEST_WORD) for word in name.split()[:2])
            _write(painter, cell.adjusted(3, _HEAD - 74, -3, -6), words, 29, wrap=True)
        envelope = QRectF(last.center().x() - 30, _HEAD - 61, 60, 42)
        painter.setPen(pen(_BLACK, 3))
        painter.drawRect(envelope)
        painter.drawPolyline([envelope.topLeft(), envelope.center() + QPointF(0, 5), envelope.topRight()])

    def _draw_role(self, painter: QPainter, line: QRectF, role: str) -> None:
        painter.fillRect(line, QColor(_BAND))
        icon = _leading_square(line)
        painter.drawImage(icon, scaled(art(f"roles/{role}"), _PICTURE))
        name = line.adjusted(icon.right() + 14, 0, 0, 0)
        _write(painter, name, translated(ROLES[role]), min(40, 0.66 * line.height()), align=LEFT)
        painter.setPen(pen(_BLACK, 3))
        painter.drawLine(QLineF(line.topLeft(), line.topRight()))

    def _draw_card(self, painter: QPainter, line: QRectF, colour: str) -> None:
        face, cells = _leading_square(line), self._cells(line)
        painter.drawImage(face, scaled(art(f"portraits/{colour}"), _PICTURE))
        emblem = square(QPointF(face.right() + 24, line.center().y()), 30)
        painter.fillPath(shape(colour, emblem), QColor(_BLACK))
        name = QRectF(QPointF(emblem.right() + 10, line.top()), cells[0].bottomLeft() - QPointF(4, 0))
        _write(painter, name, translated(self.rules.suspect_name(colour)), 32, align=LEFT)
        painter.setPen(pen(_RULE, 1.6))
        painter.drawLine(QLineF(line.topLeft(), line.topRight()))
        for cell in cells:
            painter.setPen(pen(_BLACK, 3) if cell is cells[-1] else pen(_RULE, 1.6))
            painter.drawLine(QLineF(cell.topLeft(), cell.bottomLeft()))


def printout(plan: Plan, paper: Paper) -> Printout:
    rules = ClueRules.of(plan.rules, plan.names)
    sheets = [PaperSheet(rules, plan.names, owner) for owner in sheet_owners(plan)]
    return Printout(translated(labels.PAPER_TITLE), paper, [partial(_paint_page, sheets)])


def show_paper_sheets(shell: Shell, plan: Plan) -> None:
    """Shows one large enough to copy, and leads on to printing."""
    title, sheet = translated(labels.PAPER_TITLE), PaperSheet(ClueRules.of(plan.rules, plan.names), plan.names)

    def draw(painter: QPainter, rect: QRectF) -> None:
        painter.fillPath(rounded(rect, 6), QColor("white"))
        sheet.paint(painter, grown(rect, -rect.width() / 40))

    picture = Drawing(420, 490, draw)
    picture.setAccessibleName(translated(labels.PAPER_COPY))
    words = (label(translated(each), wrap=True) for each in (labels.PAPER_HOW, labels.PAPER_COPY))
    dialog = Dialog(shell, title, width=820)
    add(dialog.body, row(picture, Wide(column(STRETCH, *words, STRETCH, gap=16)), gap=24))
    to_printer = partial(PrintDialog, shell, title, partial(printout, plan), translated(labels.PAPER_CUT))
    done = DialogButton(translated(labels.DONE), name="done")
    offer(dialog, [done, DialogButton(translated(labels.PAPER_PRINT), to_printer, "primary", "print-sheets")])
    dialog.present()


def _paint_page(sheets: list[PaperSheet], painter: QPainter, size: QSizeF) -> None:
    """Two by two, so that the page is cut, or folded and torn, through its middle."""
    page = grown(QRectF(QPointF(), size), -_PAGE_MARGIN)
    quarter, middle = QRectF(page.topLeft(), page.size() / 2), page.center()
    for index, sheet in enumerate(sheets):
        down, across = divmod(index, 2)
        sheet.paint(painter, grown(quarter.translated(across * quarter.width(), down * quarter.height()), -_CUT_MARGIN))
    painter.setPen(pen(_RULE, 0.9, Qt.PenStyle.DashLine))
    painter.drawLine(QLineF(middle.x(), page.top(), middle.x(), page.bottom()))
    painter.drawLine(QLineF(page.left(), middle.y(), page.right(), middle.y()))


def _leading_square(line: QRectF) -> QRectF:
    return grown(QRectF(line.left() + 2, line.top(), line.height(), line.height()), -4)


def _write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    *,
    align: Qt.AlignmentFlag = CENTRE,
    wrap: bool = False,
) -> None:
    """At one size, whatever the setting for text on the screen."""
    draw_text(painter, rect, text, Typeface.BOLD, size, _BLACK, align=align, wrap=wrap, grows=False)
