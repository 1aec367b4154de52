"""The scrolling list of a puzzle's clues, or of the steps of its worked solution."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from gameshelf.engine.clue_diced.rules import colour_of, role_of
from gameshelf.games.clue_diced.presenters.casebook.puzzle_presenter import ClueRow
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import BLUE_PENCIL, RED_PENCIL, draw_portrait
from gameshelf.games.clue_diced.views.pieces.case_papers import TOP_LEFT
from gameshelf.games.clue_diced.views.sheet.widget import HIGHLIGHTER
from gameshelf.views.kit.painting import draw_glyph, draw_text, grown, pen, rounded, smooth_painter, square
from gameshelf.views.kit.pictures import art, draw_picture
from gameshelf.views.kit.translation import joined, translated
from gameshelf.views.kit.widgets import STRETCH, add, clear, column, scrolling
from gameshelf.views.theme import DEEP_GOLD, INK, PAPER, PENCIL, Typeface, em, font, px, tint

_WRAP = TOP_LEFT.value | Qt.TextFlag.TextWordWrap.value
_NUMBER, _FACE, _PAD = 30, 31, 5


class ClueList(QWidget):
    pointed = Signal(object)  # An entry's index, or None.
    ticked = Signal(int, bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._column = column(gap=0)
        self._scroller = scrolling(self._column)
        self.setLayout(column(self._scroller))
        self.setStyleSheet(f"QScrollBar::handle {{ background: {DEEP_GOLD}; }}")

    def show_rows(self, entries: Sequence[ClueRow], ticked: Sequence[int] | None = None) -> None:
        """With `ticked`, a click ticks an entry off."""
        clear(self._column)
        faces = max((len(entry.cards) for entry in entries), default=0)
        for index, entry in enumerate(entries):
            line = _ClueButton(entry, faces)
            line.setObjectName(f"line:{index}")
            line.setCheckable(ticked is not None)
            line.setChecked(index in (ticked or ()))
            line.toggled.connect(partial(self.ticked.emit, index))
            line.pointed.connect(lambda inside, index=index: self.pointed.emit(index if inside else None))
            add(self._column, line)
        add(self._column, STRETCH)
        self._scroller.verticalScrollBar().setValue(0)


class _ClueButton(QPushButton):
    pointed = Signal(bool)

    def __init__(self, entry: ClueRow, faces: int) -> None:
        super().__init__(autoDefault=True)
        self._entry, self._faces = entry, faces
        self.setAccessibleName(joined(entry.text, entry.stressed))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return max(self._paragraphs(width)[-1][0].bottom(), px(_FACE + _PAD)) + px(_PAD)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(_FACE))

    def _paragraphs(self, width: int) -> list[tuple[QRect, QFont, str, str]]:
        entry, paragraphs = self._entry, []
        left, top = px(_NUMBER + self._faces * (_FACE + 3) + _PAD), px(_PAD - 1)
        parts = (
            (entry.text, Typeface.TEXT, INK),
            (entry.stressed, Typeface.BOLD, RED_PENCIL if entry.is_secret else INK),
        )
        for message, face, colour in parts:
            if text := translated(message):
                chosen = font(face, em(14))
                height = QFontMetrics(chosen).boundingRect(QRect(0, 0, width - left, 0), _WRAP, text).height()
                paragraphs.append((QRect(left, top, width - left, height), chosen, text, colour))
                top += height
        return paragraphs

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with smooth_painter(self) as painter:
            if self.underMouse() or self.hasFocus():
                painter.fillPath(rounded(rect, px(5)), tint(HIGHLIGHTER, 0.26))
            if self.hasFocus():
                painter.strokePath(rounded(grown(rect, -1), px(5)), pen(INK, 2, Qt.PenStyle.DashLine))
            painter.fillRect(QRectF(0, rect.bottom() - 1, rect.width(), 1), tint(PENCIL, 0.25))
            number = square(QPointF(px(_NUMBER / 2 - 2), px(_PAD + _FACE / 2)), px(24))
            if self.isChecked():
                draw_glyph(painter, number, "check", BLUE_PENCIL)
                painter.setOpacity(0.5)
            else:
                draw_text(painter, number, str(self._entry.number), Typeface.DISPLAY, px(17), PENCIL)
            self._draw_faces(painter)
            for place, chosen, text, colour in self._paragraphs(self.width()):
                painter.setFont(chosen)
                painter.setPen(QColor(colour))
                painter.drawText(place, _WRAP, text)

    def _draw_faces(self, painter: QPainter) -> None:
        for index, card in enumerate(self._entry.cards):
            face = QRectF(px(_NUMBER + index * (_FACE + 3)), px(_PAD), px(_FACE), px(_FACE))
            draw_portrait(painter, face, colour_of(card), art(f"portraits/{colour_of(card)}"), px(5))
            emblem = square(face.bottomRight() - QPointF(px(6), px(4)), px(17))
            painter.fillPath(rounded(emblem, emblem.width() / 2), QColor(PAPER))
            draw_picture(painter, emblem, art(f"roles/{role_of(card)}"))

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit(True)
