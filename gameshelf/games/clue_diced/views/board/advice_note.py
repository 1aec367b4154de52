"""A hint, or the lesson's coaching. It covers the log, so that the dice, the hand and the sheet stay in sight."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import RED_PENCIL
from gameshelf.views.kit.overlay import DialogButton
from gameshelf.views.kit.painting import LEFT, draw_text, grown, pen, rounded, smooth_painter, vertical_gradient
from gameshelf.views.kit.translation import announce, on_one_line
from gameshelf.views.kit.widgets import STRETCH, add, clear, column, row
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import DEEP_GOLD, INK, Typeface, em, px

_PLACE = positions.SMALL_LOG.adjusted(-12, -6, 12, 8)


class AdviceNote(QWidget):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._heading, self._text = stage, "", ""
        self._buttons = row(gap=6)
        self.setObjectName("advice")
        self.setLayout(column(self._buttons, STRETCH, margin=6))
        self.hide()
        stage.rescaled.connect(self.fit)

    def say(self, text: str, heading: str = "", choices: Sequence[DialogButton] = ()) -> None:
        """The choices stand beside the heading."""
        self._heading, self._text = heading, text
        clear(self._buttons)
        add(self._buttons, STRETCH, *(each.widget(each.then) for each in choices))
        self.setAccessibleName(on_one_line(heading, text) if heading else text)
        self.fit()
        self.show()
        self.raise_()
        self.update()
        announce(self, text)

    def put_away(self) -> None:
        """Its words may be one player's secret, so none is kept."""
        if self.isAncestorOf(self.window().focusWidget() or self._stage) and (table := self._stage.parentWidget()):
            table.setFocus()
        self.hide()
        self.setAccessibleName("")
        self._text = ""
        clear(self._buttons)

    def fit(self) -> None:
        self.setGeometry(self._stage.on_screen(_PLACE).toRect())
        size = min(em(14), px(17))  # They have only the heading's height, so their letters grow into the padding.
        padding = f"{max(0, px(3) + px(14) - size)}px {px(10)}px"
        self.setStyleSheet(f"QPushButton {{ font-size: {size}px; padding: {padding}; min-height: 0; }}")

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = grown(QRectF(self.rect()), -1)
        inside = rect.adjusted(px(14), px(6), -px(12), -px(6))
        with smooth_painter(self) as painter:
            painter.fillPath(rounded(rect, px(8)), vertical_gradient(rect, "#fff6c2", "#fbe9a0"))
            painter.strokePath(rounded(rect, px(8)), pen(DEEP_GOLD, 2))
            if self._heading:
                heading = QRectF(inside.left(), inside.top(), inside.width() / 3, px(30))
                draw_text(painter, heading, self._heading, Typeface.HAND, px(28), RED_PENCIL, align=LEFT)
                inside.setTop(heading.bottom())
            size = px(16 if self._heading else 19)
            draw_text(painter, inside, self._text, Typeface.TEXT, size, INK, align=LEFT, wrap=True)
