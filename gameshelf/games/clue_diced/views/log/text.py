"""The words of the log. They are written from one view, so they hold no secret but the viewer's own."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QFont, QRegion, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from gameshelf.engine.clue_diced.view import ClueView, Rolled
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.presenters import event_text
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import RED_PENCIL
from gameshelf.views.kit.words import tr, translated
from gameshelf.views.theme import DEEP_GOLD, INK, em, px


class LogText(QTextEdit):
    def __init__(self, parent: QWidget, size: int = 14) -> None:
        super().__init__(parent, readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.view: ClueView | None = None
        self._size = size
        self._turns = 0
        self._follows = True  # It keeps its last line in sight, unless the reader has scrolled back.
        self.setObjectName("log")
        self.setAccessibleName(tr("The case so far"))
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAcceptDrops(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)
        self.verticalScrollBar().valueChanged.connect(self._trim)

    def show_view(self, view: ClueView) -> None:
        old, self.view = self.view, view
        same_reader = old and (old.seat, old.players, bool(old.open_hands)) == (
            view.seat,
            view.players,
            bool(view.open_hands),
        )
        written = len(old.log) if old and same_reader and old.log == view.log[: len(old.log)] else 0
        if not written:
            self.clear()
            self._turns, self._follows = 0, True
            self.fit()
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for event in view.log[written:]:
            self._write(cursor, event, view)
        cursor.endEditBlock()
        self._trim()

    def fit(self) -> None:
        self.setStyleSheet(
            f"QTextEdit {{ color: {INK}; background: transparent; font-size: {em(self._size)}px;"
            f" border: 2px solid transparent; border-radius: {px(5)}px; }}"
            f" QTextEdit:focus {{ border: 2px dashed {INK}; }} QScrollBar::handle {{ background: {DEEP_GOLD}; }}"
        )
        self._trim()

    def _trim(self) -> None:
        """Hides a line that has half scrolled off the paper."""
        first = self.cursorRect(self.cursorForPosition(QPoint()))
        top = first.bottom() + 1 if first.top() < -first.height() / 8 else 0
        self.viewport().setMask(QRegion(0, top, self.width(), self.height()))

    def _write(self, cursor: QTextCursor, event: Event, view: ClueView) -> None:
        self._turns += isinstance(event, Rolled)
        if not (text := translated(event_text.logged(event, view, self._turns))):
            return
        block, style = QTextBlockFormat(), QTextCharFormat()
        block.setLayoutDirection(self.layoutDirection())
        if isinstance(event, Rolled):
            block.setTopMargin(7)
            style.setFontWeight(QFont.Weight.ExtraBold)
        if not cursor.atStart():
            cursor.insertBlock(block)
        cursor.insertText(text, style)
        if private := translated(event_text.private(event, view)):
            style.setForeground(QColor(RED_PENCIL))
            cursor.insertText(f" {private}", style)

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._follows = bar.sliderPosition() >= bar.maximum()

    def _follow(self) -> None:
        if self._follows:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
