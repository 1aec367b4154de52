"""The detective sheet's widget. It lies over the printed grid, draws the marks, and takes clicks and keys."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.sheet.editor import SheetEditor
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark
from gameshelf.games.clue_diced.presenters.sheet.one_of_notes import ONE_OF, ONE_OF_HELP
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import RED_PENCIL
from gameshelf.games.clue_diced.views.positions import SHEET
from gameshelf.games.clue_diced.views.sheet import pencil_marks
from gameshelf.games.clue_diced.views.sheet.printed_grid import FOOT, PrintedGrid
from gameshelf.games.clue_diced.views.sheet.wide_grid import ENLARGED, WIDE_FOOT, WIDE_SHEET, WideGrid
from gameshelf.views.kit.painting import grown, pen, rounded, smooth_painter
from gameshelf.views.kit.translation import announce, tooltip, translated
from gameshelf.views.kit.widgets import button, label
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import DEEP_GOLD, GOLD, INK, PAPER, em, px, tint

HIGHLIGHTER = "#ffd21f"
_ARROW_KEYS = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1), Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}
_MARK_KEYS = {Qt.Key.Key_X: Mark.CROSS, Qt.Key.Key_V: Mark.TICK, Qt.Key.Key_Question: Mark.MAYBE}


class SheetWidget(QWidget):
    marked = Signal()
    turned = Signal()  # To another sheet, or to none.

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.editor: SheetEditor | None = None
        self.lit_rows: Collection[str] = ()
        self.ringed: Collection[Cell] = ()
        self.is_folded = False  # In large print it is seen only while it is wide.
        self._is_wide = False
        self._stage = stage
        self._cursor = (0, 0)
        self._pointed: tuple[int, int] | None = None
        self.setObjectName("sheet")
        self.setAccessibleName(translated(labels.SHEET_KEYS))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

        self.one_of = button(translated(ONE_OF), self._press_one_of, name="sheet-one-of")
        self.one_of.setCheckable(True)
        self.one_of.setToolTip(tooltip(translated(ONE_OF_HELP)))
        self.one_of.setParent(self)
        self._explanation = label(wrap=True)
        self._explanation.setObjectName("sheet-note")
        self._explanation.setParent(stage)
        self._explanation.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._explanation.hide()
        self.hide()
        stage.rescaled.connect(self.fit)

    def turn_to(self, editor: SheetEditor | None) -> None:
        """Shows a sheet afresh, with no highlight, cursor or unfinished note."""
        self.editor, self.lit_rows, self.ringed = editor, (), ()
        self._cursor, self._pointed = (0, 0), None
        self.one_of.setChecked(False)
        if editor:
            editor.cancel_note()
        self.turned.emit()

    def lay_on(self, stage: Stage, *, is_wide: bool) -> None:
        self._stage, self._is_wide, self._pointed = stage, is_wide, None
        self.setParent(stage)
        self.explain_on(stage)
        self.show_if_open()
        self.fit()

    def show_if_open(self) -> None:
        self.setVisible(self.editor is not None and (self._is_wide or not self.is_folded))

    def highlight(self, rows: Collection[str] = (), cells: Collection[Cell] = ()) -> None:
        self.lit_rows, self.ringed = rows, cells
        self.update()

    def explain_on(self, stage: Stage) -> None:
        """Moves the explanation's label to another stage, such as that of an overlay."""
        self._explanation.setParent(stage)
        self._explain()

    def fit(self) -> None:
        self.setGeometry(self._stage.on_screen(WIDE_SHEET if self._is_wide else SHEET).toRect())
        self.setStyleSheet(
            f"QComboBox, QPushButton {{ background: #4a2e1b; border-color: {DEEP_GOLD}; border-radius: {px(9)}px;"
            f" padding: 0 {px(6)}px; font-size: {self._foot_text_size}px; }}"
            f" QPushButton:checked {{ background: {GOLD}; }}"
            " QComboBox:focus, QPushButton:focus { border: 2px dashed white; }"
        )
        self.one_of.setGeometry(self._scaled(self._foot.adjusted(FOOT.width() - 124, 0, 0, 0)).toRect())
        self._explanation.setStyleSheet(
            f"color: {INK}; background: {PAPER}; border: 2px solid {DEEP_GOLD}; border-radius: {px(9)}px;"
            f" padding: {px(8)}px; font-size: {em(15)}px;"
        )
        self._explain()

    def place_of(self, cell: Cell) -> QRectF:
        """In this widget's pixels."""
        view, (card, seat) = self._open_editor.view, cell
        return self._scaled(self._grid.cell(view.rules.cards.index(card), len(view.players) if seat is None else seat))

    @property
    def _open_editor(self) -> SheetEditor:
        assert self.editor, "the widget is hidden while it has no sheet"
        return self.editor

    @property
    def _grid(self) -> PrintedGrid:
        return (WideGrid if self._is_wide else PrintedGrid).of(self._open_editor.view)

    @property
    def _foot(self) -> QRectF:
        return WIDE_FOOT if self._is_wide else FOOT

    @property
    def _foot_text_size(self) -> int:
        return em(16) if self._is_wide else min(em(14), px(17))

    @property
    def _scale(self) -> float:
        return self.width() / (WIDE_SHEET.width() / ENLARGED if self._is_wide else SHEET.width())

    def _scaled(self, rect: QRectF) -> QRectF:
        return QRectF(rect.topLeft() * self._scale, rect.size() * self._scale)

    def _cell(self, row: int, column: int) -> Cell:
        view = self._open_editor.view
        return view.rules.cards[row], column if column < len(view.players) else None

    def _press_one_of(self) -> None:
        self._after_edit(self._open_editor.press_one_of())

    def _after_edit(self, marks_changed: bool) -> None:
        self.one_of.setChecked(self._open_editor.is_making_note)
        if marks_changed:
            self.marked.emit()
        self._explain()

    def _explain(self) -> None:
        """Puts the reason for the cell under the pointer, or under the cursor, beside its row."""
        editor = self.editor
        at = self._pointed or (self._cursor if self.hasFocus() or (editor and editor.is_making_note) else None)
        text = translated(editor.explanation(self._cell(*at))) if at and editor and not self.isHidden() else ""
        if self.hasFocus() and text != self._explanation.text():
            announce(self, text)
        self.setAccessibleDescription(text)
        self._explanation.setText(text)
        self._explanation.setVisible(bool(text))
        if at and text:
            line = self._scaled(self._grid.line(at[0])).toRect().translated(self.pos())
            before, after = line.left() - px(14), self._stage.width() - line.right() - px(14)
            width = min(em(300), max(before, after))
            height = self._explanation.heightForWidth(width)
            top = max(0, min(line.center().y() - height // 2, self._stage.height() - height))
            self._explanation.setGeometry(
                before - width if before >= width else line.right() + px(8), top, width, height
            )
            self._explanation.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.editor:
            return
        grid, contents = self._grid, self.editor.contents()
        with smooth_painter(self) as painter:
            painter.scale(self._scale, self._scale)
            if self._pointed:
                painter.fillRect(grid.line(self._pointed[0]), tint(DEEP_GOLD, 0.14))
                painter.fillRect(grid.cell(*self._pointed), tint(DEEP_GOLD, 0.3))
            for row, card in enumerate(self.editor.view.rules.cards):
                if card in self.lit_rows:
                    self._draw_highlight(painter, grid, row)
                for column in range(grid.columns):
                    cell, place = self._cell(row, column), grid.cell(row, column)
                    if cell in self.ringed:
                        painter.fillPath(rounded(grown(place, -1), 5), tint(HIGHLIGHTER, 0.6))
                    pencil_marks.draw_cell(painter, place, contents[cell], grid.name(row) if cell[1] is None else None)
            if self.hasFocus():
                painter.strokePath(rounded(grown(grid.cell(*self._cursor), -1), 4), pen(INK, 3))

    def _draw_highlight(self, painter: QPainter, grid: PrintedGrid, row: int) -> None:
        line = grid.line(row)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)  # So the name stays black.
        painter.fillPath(
            rounded(line.adjusted(grid.name(row).left() - line.left() - 3, 1, 0, -1), 4), tint(HIGHLIGHTER, 0.42)
        )
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.strokePath(rounded(grown(grid.portrait(row), 1), 6), pen(RED_PENCIL, 2.5))

    def _point_at(self, position: QPointF | None) -> None:
        at = self._grid.at(position / self._scale) if self.editor and position is not None else None
        if at != self._pointed:
            self._pointed = at
            markable = at and self._open_editor.is_clickable(self._cell(*at))
            self.setCursor(Qt.CursorShape.PointingHandCursor if markable else Qt.CursorShape.ArrowCursor)
            self._explain()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())
        if self._pointed:
            editor, cell = self._open_editor, self._cell(*self._pointed)
            self._after_edit(editor.erase(cell) if event.button() == Qt.MouseButton.RightButton else editor.click(cell))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, grid = Qt.Key(event.key()), self._grid
        if not self.hasFocus():
            event.ignore()  # It has come up from a control at the sheet's foot.
            return
        editor, cell, self._pointed = self._open_editor, self._cell(*self._cursor), None
        if key in _ARROW_KEYS:
            (row, column), (down, right) = self._cursor, _ARROW_KEYS[key]
            self._cursor = (row + down) % grid.rows, (column + right) % grid.columns
            self._explain()
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._after_edit(editor.click(cell))
        elif key in _MARK_KEYS:
            self._after_edit(editor.set_mark(cell, _MARK_KEYS[key]))
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._after_edit(editor.erase(cell))
        elif key == Qt.Key.Key_1:
            self._press_one_of()
        elif key == Qt.Key.Key_Escape and editor.is_making_note:
            editor.cancel_note()
            self._after_edit(marks_changed=False)
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._explain()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._explain()
