"""What is pencilled on a detective sheet: one widget over the printed paper, in which the arrow keys move."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.sheet.marks import AutoFill, Mark, Marks, OneOf, chance_text, explain
from gameshelf.games.clue_diced.presenters.sheet.one_of_notes import (
    ONE_OF,
    ONE_OF_HELP,
    NoteDraft,
    explain_one_of,
    numbered,
)
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import BLUE_PENCIL, RED_PENCIL
from gameshelf.games.clue_diced.views.positions import SHEET
from gameshelf.games.clue_diced.views.sheet import pencil_marks
from gameshelf.games.clue_diced.views.sheet.printed_grid import FOOT, SheetGrid
from gameshelf.views.kit.painting import draw_text, grown, pen, rounded, smooth_painter
from gameshelf.views.kit.widgets import button, label
from gameshelf.views.kit.words import announce, joined, tooltip, tr, translated
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import DEEP_GOLD, GOLD, INK, PAPER, PENCIL, Face, em, px, tint, tuning

HIGHLIGHTER = "#ffd21f"
_STEPS = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1), Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}
_MARK_KEYS = {
    Qt.Key.Key_X: Mark.CROSS,
    Qt.Key.Key_V: Mark.TICK,
    Qt.Key.Key_Question: Mark.MAYBE,
    Qt.Key.Key_Delete: Mark.BLANK,
    Qt.Key.Key_Backspace: Mark.BLANK,
}


class SheetWidget(QWidget):
    marked = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.marks = Marks()
        self.auto_fill = AutoFill()
        self.view: ClueView | None = None
        self.lit_rows: Collection[str] = ()
        self.ringed: Collection[Cell] = ()
        self._stage = stage
        self._jotting: NoteDraft | None = None
        self._cursor = (0, 0)
        self._pointed: tuple[int, int] | None = None
        self.setObjectName("sheet")
        self.setAccessibleName(tr("Detective sheet. The arrow keys move, and Space marks."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

        self.one_of = button(translated(ONE_OF), self._toggle_jotting, name="sheet-one-of")
        self.one_of.setCheckable(True)
        self.one_of.setToolTip(tooltip(translated(ONE_OF_HELP)))
        self.one_of.setParent(self)
        self._note = label(wrap=True)
        self._note.setObjectName("sheet-note")
        self._note.setParent(stage)
        self._note.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._note.hide()
        self.hide()
        stage.rescaled.connect(self.fit)

    def turn_to(self, marks: Marks) -> None:
        """Another sheet, with nothing left of the last."""
        self.marks, self.auto_fill, self.lit_rows, self.ringed = marks, AutoFill(), (), ()
        self._cursor, self._pointed = (0, 0), None
        self._set_jotting(None)

    def highlight(self, rows: Collection[str] = (), cells: Collection[Cell] = ()) -> None:
        self.lit_rows, self.ringed = rows, cells
        self.update()

    def explain_on(self, stage: Stage) -> None:
        """Takes the reasons to a stage that lies over the table, or back."""
        self._note.setParent(stage)
        self._explain()

    def fit(self) -> None:
        self.setGeometry(self._stage.on_screen(SHEET).toRect())
        self.setStyleSheet(
            f"QComboBox, QPushButton {{ background: #4a2e1b; border-color: {DEEP_GOLD}; border-radius: {px(9)}px;"
            f" padding: 0 {px(6)}px; font-size: {min(em(14), px(16))}px; }}"
            f" QPushButton:checked {{ background: {GOLD}; }}"
            " QComboBox:focus, QPushButton:focus { border: 2px dashed white; }"
        )
        self.one_of.setGeometry(self._scaled(FOOT.adjusted(FOOT.width() - 124, 0, 0, 0)).toRect())
        self._note.setStyleSheet(
            f"color: {INK}; background: {PAPER}; border: 2px solid {DEEP_GOLD}; border-radius: {px(9)}px;"
            f" padding: {px(8)}px; font-size: {em(15)}px;"
        )
        self._explain()

    def place_of(self, cell: Cell) -> QRectF:
        """In this widget's pixels."""
        assert self.view
        card, seat = cell
        column = len(self.view.players) if seat is None else seat
        return self._scaled(self._grid.cell(self.view.rules.cards.index(card), column))

    def sentence(self, cell: Cell) -> str:
        assert self.view
        if self._jotting:
            return translated(self._jotting.instruction)
        said, noted = explain(self.view, cell, self.auto_fill, self.marks), explain_one_of(self.view, cell, self._notes)
        return joined(said, noted) if cell in self.auto_fill.findings else joined(noted, said)

    @property
    def _notes(self) -> list[OneOf]:
        return [*self.auto_fill.one_of, *self.marks.one_of, *(self._jotting.begun if self._jotting else ())]

    @property
    def _grid(self) -> SheetGrid:
        assert self.view
        return SheetGrid.of(self.view)

    @property
    def _scale(self) -> float:
        return self.width() / SHEET.width()

    def _scaled(self, rect: QRectF) -> QRectF:
        return QRectF(rect.topLeft() * self._scale, rect.size() * self._scale)

    def _cell(self, row: int, column: int) -> Cell:
        assert self.view
        return self.view.rules.cards[row], column if column < len(self.view.players) else None

    def _mark(self, at: tuple[int, int], mark: Mark | None = None) -> None:
        """What the notebook has filled in is certain, and stays."""
        cell = self._cell(*at)
        if self._jotting and mark is None:
            self._set_jotting(self._jotting.with_cell(cell))
            if self._jotting.is_full:
                self._toggle_jotting()
        elif mark is Mark.BLANK:
            self.marks.rub_out(cell)
            self.marked.emit()
        elif cell not in self.auto_fill.findings:
            self.marks[cell] = mark or self.marks[cell].following
            self.marked.emit()
        self._explain()

    def _toggle_jotting(self) -> None:
        jotting = self._jotting
        self._set_jotting(NoteDraft(self.view) if self.view and not jotting else None)
        if jotting and jotting.note:
            self.marks.toggle(jotting.note)
            self.marked.emit()
        self._explain()

    def _set_jotting(self, jotting: NoteDraft | None) -> None:
        self._jotting = jotting
        self.one_of.setChecked(jotting is not None)

    def _explain(self) -> None:
        """Puts the reason for the cell under the pointer, or under the cursor, beside its row."""
        at = self._pointed or (self._cursor if self.hasFocus() or self._jotting else None)
        text = self.sentence(self._cell(*at)) if at and self.view else ""
        if self.hasFocus() and text != self._note.text():
            announce(self, text)
        self.setAccessibleDescription(text)
        self._note.setText(text)
        self._note.setVisible(bool(text))
        if at and text:
            width = em(300)
            height = self._note.heightForWidth(width)
            middle = self.y() + round(self._scaled(self._grid.line(at[0])).center().y())
            top = max(0, min(middle - height // 2, self._stage.height() - height))
            self._note.setGeometry(self.x() - width - px(6), top, width, height)
            self._note.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.view:
            return
        grid, numbers = self._grid, numbered(self._notes)
        with smooth_painter(self) as painter:
            painter.scale(self._scale, self._scale)
            if self._pointed:
                painter.fillRect(grid.line(self._pointed[0]), tint(DEEP_GOLD, 0.14))
                painter.fillRect(grid.cell(*self._pointed), tint(DEEP_GOLD, 0.3))
            for row, card in enumerate(self.view.rules.cards):
                if card in self.lit_rows:
                    self._draw_highlight(painter, grid, row)
                for column in range(grid.columns):
                    self._draw_cell(painter, grid, row, column, numbers.get(self._cell(row, column), ()))
            if self.hasFocus():
                painter.strokePath(rounded(grown(grid.cell(*self._cursor), -1), 4), pen(INK, 3))

    def _draw_highlight(self, painter: QPainter, grid: SheetGrid, row: int) -> None:
        line = grid.line(row)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)  # So the name stays black.
        painter.fillPath(
            rounded(line.adjusted(grid.name(row).left() - line.left() - 3, 1, 0, -1), 4), tint(HIGHLIGHTER, 0.42)
        )
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.strokePath(rounded(grown(grid.portrait(row), 1), 6), pen(RED_PENCIL, 2.5))

    def _draw_cell(self, painter: QPainter, grid: SheetGrid, row: int, column: int, numbers: Collection[int]) -> None:
        cell, place = self._cell(row, column), grid.cell(row, column)
        mark, colour, chance = self.marks[cell], BLUE_PENCIL, self.auto_fill.chance(cell)
        if finding := self.auto_fill.findings.get(cell):
            mark, colour = (
                (Mark.TICK, INK if cell[1] is not None else RED_PENCIL) if finding.present else (Mark.CROSS, PENCIL)
            )
        if cell in self.ringed:
            painter.fillPath(rounded(grown(place, -1), 5), tint(HIGHLIGHTER, 0.6))
        if mark is not Mark.BLANK:
            pencil_marks.draw_mark(painter, place, mark, colour)
        elif chance is not None:
            painter.fillRect(grown(place, -2), tint(DEEP_GOLD, 0.6 * chance))
            figure = "".join(translated(chance_text(chance)).split())  # A box has no room for the space in "33 %".
            draw_text(painter, place, figure, Face.BOLD, 16 / tuning.text, INK)
        pencil_marks.draw_numbers(painter, place, numbers, aside=mark is not Mark.BLANK or chance is not None)
        if cell[1] is None and mark is Mark.TICK:
            pencil_marks.circle(painter, grid.name(row), colour)
        elif cell[1] is None and mark is Mark.CROSS:
            pencil_marks.strike_out(painter, grid.name(row), colour)

    def _point_at(self, position: QPointF | None) -> None:
        at = self._grid.at(position / self._scale) if self.view and position is not None else None
        if at != self._pointed:
            self._pointed = at
            markable = at and (self._jotting or self._cell(*at) not in self.auto_fill.findings)
            self.setCursor(Qt.CursorShape.PointingHandCursor if markable else Qt.CursorShape.ArrowCursor)
            self._explain()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())
        if self._pointed:
            self._mark(self._pointed, Mark.BLANK if event.button() == Qt.MouseButton.RightButton else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, grid = Qt.Key(event.key()), self._grid
        if not self.hasFocus():
            event.ignore()  # It has come up from a control at the sheet's foot.
            return
        self._pointed = None
        if key in _STEPS:
            (row, column), (down, right) = self._cursor, _STEPS[key]
            self._cursor = (row + down) % grid.rows, (column + right) % grid.columns
            self._explain()
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, *_MARK_KEYS):
            self._mark(self._cursor, _MARK_KEYS.get(key))
        elif key == Qt.Key.Key_1:
            self._toggle_jotting()
        elif key == Qt.Key.Key_Escape and self._jotting:
            self._set_jotting(None)
            self._explain()
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._explain()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._explain()
