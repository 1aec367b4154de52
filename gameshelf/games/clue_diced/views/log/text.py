"""The log's scrolling text."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QFont, QRegion, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.turn_log import LogLine, events_in_common, log_lines
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import RED_PENCIL
from gameshelf.views.kit.translation import translated
from gameshelf.views.theme import DEEP_GOLD, INK, em, px


class LogText(QTextEdit):
    def __init__(self, parent: QWidget, size: int) -> None:
        super().__init__(parent, readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.view: ClueView | None = None
        self.text_size = size
        self._follows = True  # It keeps its last line in sight, unless the reader has scrolled back.
        self.setObjectName("log")
        self.setAccessibleName(translated(labels.LOG_TITLE))
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAcceptDrops(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)
        self.verticalScrollBar().valueChanged.connect(self._hide_cut_line)

    def show_view(self, view: ClueView) -> None:
        old, self.view = self.view, view
        written = events_in_common(old, view)
        if not written:
            self.clear()
            self._follows = True
            self.fit()
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for line in log_lines(view, since=written):
            self._write(cursor, line)
        cursor.endEditBlock()
        self._hide_cut_line()

    def fit(self) -> None:
        self.setStyleSheet(
            f"QTextEdit {{ color: {INK}; background: transparent; font-size: {em(self.text_size)}px;"
            f" border: 2px solid transparent; border-radius: {px(5)}px; }}"
            f" QTextEdit:focus {{ border: 2px dashed {INK}; }} QScrollBar::handle {{ background: {DEEP_GOLD}; }}"
        )
        self._hide_cut_line()

    def _hide_cut_line(self) -> None:
        """Hides a line that has half scrolled off the paper."""
        first = self.cursorRect(self.cursorForPosition(QPoint()))
        top = first.bottom() + 1 if first.top() < -first.height() / 8 else 0
        self.viewport().setMask(QRegion(0, top, self.width(), self.height()))

    def _write(self, cursor: QTextCursor, line: LogLine) -> None:
        block, style = QTextBlockFormat(), QTextCharFormat()
        block.setLayoutDirection(self.layoutDirection())
        if line.starts_turn:
            block.setTopMargin(7)
            style.setFontWeight(QFont.Weight.ExtraBold)
        if not cursor.atStart():
            cursor.insertBlock(block)
        cursor.insertText(translated(line.public), style)
        if private := translated(line.secret):
            style.setForeground(QColor(RED_PENCIL))
            cursor.insertText(f" {private}", style)

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._follows = bar.sliderPosition() >= bar.maximum()

    def _follow(self) -> None:
        if self._follows:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
