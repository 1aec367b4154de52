"""An overlay with a stage of its own, which dims the table to show a secret, the case file or the whole log."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QRadialGradient, QRegion
from PySide6.QtWidgets import QWidget

from gameshelf.games.clue_diced.views.pieces.cards_and_boards import SHADE
from gameshelf.views.kit.animation import Animator, Script
from gameshelf.views.kit.overlay import Overlay, top_overlay
from gameshelf.views.table.controls import Action, Controls
from gameshelf.views.table.piece import Pieces
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import ms, tint

LAMPLIGHT = "#6b4a1c"
_TICK = 250


class SceneOverlay(Overlay):
    pauses_play = False

    def __init__(
        self, page: QWidget, table: Stage, *, light: str = LAMPLIGHT, uncovered: QWidget | None = None
    ) -> None:
        """Its stage lies over the `table`. The `uncovered` widget is not dimmed, and still takes clicks."""
        super().__init__(page)
        self.stage, self.controls = Stage(), Controls()
        self._table, self._light, self._uncovered = table, light, uncovered
        self._animator = Animator(self)
        self._ms_left = 0
        self._clock = QTimer(self, interval=_TICK)
        self._clock.timeout.connect(self._tick)
        if uncovered:
            self.stage.extent_in = table.extent_in
        self.stage.setParent(self)
        self.controls.setParent(self)
        self.stage.touched.connect(self._animator.skip)
        self.dismissed.connect(self._close_down)
        table.rescaled.connect(self._place)

    def play(self, pieces: Pieces, script: Callable[[Stage], Script], actions: Sequence[Action]) -> None:
        """The script ends at the pieces. The buttons need not wait for it."""
        self.controls.new_question()
        self.controls.offer(actions)
        self._place()
        self.present()
        self._animator.play(script(self.stage), lambda: self.stage.arrange(pieces))

    def leave_after(self, duration: float) -> None:
        """Only the time in which nothing covers it counts."""
        self._ms_left = ms(duration)
        self._clock.start()

    def stay(self) -> None:
        self._clock.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():  # The page has gone.
            self._animator.cancel()
        return super().eventFilter(watched, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        lit = self.stage.geometry()
        if self._uncovered:
            lit.setRight(self._rect_of(self._uncovered).left())
        beam = QRadialGradient(lit.center(), lit.height() * 0.8)
        beam.setColorAt(0, QColor(self._light))
        beam.setColorAt(1, tint(SHADE, 0.93))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), beam)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._animator.skip()

    def _tick(self) -> None:
        if top_overlay(self.window()) is self:
            self._ms_left -= _TICK
            if self._ms_left <= 0:
                self.dismiss()

    def _place(self) -> None:
        table = self._stage_rect()
        self.stage.setGeometry(table)
        self.controls.fit()
        self.controls.setGeometry(table.left(), table.bottom() + 1, table.width(), self.controls.height())
        if self._uncovered:
            self.setMask(QRegion(self._covered.rect()).subtracted(QRegion(self._rect_of(self._uncovered))))

    def _stage_rect(self) -> QRect:
        return self._rect_of(self._table)

    def _rect_of(self, widget: QWidget) -> QRect:
        return QRect(widget.mapTo(self._covered, QPoint()), widget.size())

    def _close_down(self) -> None:
        self._clock.stop()
        self._animator.cancel()
        self.stage.close_down()
