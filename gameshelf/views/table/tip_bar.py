"""The note under the headline: what the holder has missed, or else a tip for a step that is new to them."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from gameshelf.controllers.seen_tips import SeenTips
from gameshelf.i18n import AnyText, say
from gameshelf.presenters.panel import Tip
from gameshelf.storage.plans import Driver
from gameshelf.views.kit.painting import draw_glyph, draw_text, grown, pen, rounded, smooth_painter, text_width
from gameshelf.views.kit.translation import announce, tooltip, tr, translated
from gameshelf.views.kit.widgets import centred_in_window
from gameshelf.views.table.table import Table
from gameshelf.views.theme import INK, PAPER, RECAP_MS, Size, Typeface, px

_SKIPPING = "skipping"


class TipBar(QPushButton):
    """Pressing it dismisses what it says."""

    def __init__(self, table: Table[Any], tips: SeenTips) -> None:
        super().__init__(autoDefault=True)
        self._table, self._tips = table, tips
        self._tip: Tip | None = None
        self._tip_reader = ""
        self._recap: Sequence[AnyText] = ()  # The first is on show.
        self._reading_time = QTimer(self, singleShot=True, interval=RECAP_MS)
        self._reading_time.timeout.connect(self._dismiss)
        self.setObjectName("tip")
        self.setToolTip(tooltip(tr("Dismiss this note")))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hide()
        self.clicked.connect(self._dismiss)
        table.ballot.changed.connect(self.refresh)
        table.moving_on.connect(lambda _: self.refresh())
        table.drawn.connect(lambda: self.recap(()))

    def learnt(self) -> None:
        """The tip on show has been dismissed, or its step has been done."""
        self._tips.learnt(self._reader, self._tip)
        self.refresh()

    def recap(self, lines: Sequence[AnyText]) -> None:
        """Shows each in turn, ahead of any tip."""
        self._recap = lines
        if lines:
            self._reading_time.start()
        else:
            self._reading_time.stop()
        self.refresh()

    def learnt_to_skip(self) -> None:
        if self._tip and self._tip.key == _SKIPPING:
            self.learnt()

    def sizeHint(self) -> QSize:
        return QSize(px(60), px(24))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        text, height = self.accessibleName(), self.height()
        width = round(text_width(text, Typeface.TEXT, px(Size.SMALL + 1))) + 2 * height
        pill = grown(QRectF(centred_in_window(self, width)), -1)
        cross = QRectF(pill.right() - height, pill.top(), height, pill.height())
        with smooth_painter(self) as painter:
            painter.fillPath(rounded(pill, height / 2), QColor(PAPER))
            draw_text(painter, pill.adjusted(height / 2, 0, -height, 0), text, Typeface.TEXT, px(Size.SMALL + 1), INK)
            draw_glyph(painter, grown(cross, -height / 6), "close", INK)
            if self.hasFocus():
                painter.strokePath(rounded(grown(pill, -1), height / 2), pen(INK, 2, Qt.PenStyle.DashLine))

    def _dismiss(self) -> None:
        if self._recap:
            self.recap(self._recap[1:])
        else:
            self.learnt()

    def _while_bots_play(self) -> Tip | None:
        snapshot = self._table.snapshot
        if snapshot.view.seat not in (None, *snapshot.view.waiting) and any(
            snapshot.players[seat].driver is Driver.BOT for seat in snapshot.view.waiting
        ):
            return Tip(_SKIPPING, say("In a hurry? A click skips an animation, and Settings has a faster speed."))
        return self._tip if self._tip and self._tip.key == _SKIPPING and not snapshot.view.outcome else None

    @property
    def _reader(self) -> str:
        view = self._table.snapshot.view
        return "" if view.seat is None else view.players[view.seat]

    def refresh(self) -> None:
        snapshot = self._table.snapshot
        typed = self._table.ballot.question
        goal = self._table.presenter.goal_tip(snapshot.view) if snapshot.prompts or typed else None
        tip = self._tips.due(self._reader, goal, (typed or self._table.panel).tip or self._while_bots_play())
        if self._tip and self._tip.key == _SKIPPING and tip != self._tip:
            self._tips.learnt(self._tip_reader, self._tip)  # It has no step to be done, so once is enough.
        self._tip, self._tip_reader = None if self._recap else tip, self._reader
        text = translated(self._recap[0] if self._recap else say("Tip: {text}", text=tip.text) if tip else "")
        if text != self.accessibleName():
            if self.hasFocus():
                self._table.take_focus()
            self.setAccessibleName(text)
            self.setVisible(bool(text))
            self.update()
            announce(self, text)
