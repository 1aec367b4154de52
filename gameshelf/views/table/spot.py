"""An invisible button over a piece.

Scene items mean nothing to the keyboard or to a screen reader. A real button brings focus, a name, a role and a
tooltip with it, and leaves the scene with nothing to do but draw.
"""

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QEnterEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from gameshelf.views.kit.translation import tooltip
from gameshelf.views.table.piece import Piece
from gameshelf.views.theme import LONG_HOVER_MS


class Spot(QPushButton):
    hovered = Signal(bool)
    rested_on = Signal()
    zoom_wanted = Signal()
    dragged = Signal(QPointF)  # How far, in the window's pixels.
    dropped = Signal(QPointF)

    def __init__(self, key: str, piece: Piece, parent: QWidget) -> None:
        super().__init__(parent, autoDefault=True)
        self.setObjectName(key)
        self.setProperty("kind", "spot")
        self.setMouseTracking(True)
        self._pressed_at: QPointF | None = None
        self._dragging = False
        self._rest = QTimer(self, singleShot=True, interval=LONG_HOVER_MS)
        self._rest.timeout.connect(self.rested_on)
        self._may_glance = self._has_entered = False
        self.set_piece(piece)

    def set_piece(self, piece: Piece) -> None:
        self.piece = piece
        self.setAccessibleName(piece.name)
        self.setAccessibleDescription(piece.tip)
        self.setToolTip(tooltip(piece.tip))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if piece.tab_stop else Qt.FocusPolicy.NoFocus)
        usable = piece.on_click or piece.zooms
        self.setCursor(Qt.CursorShape.PointingHandCursor if usable else Qt.CursorShape.ArrowCursor)

    def put_away(self) -> None:
        """A press, a drag or a rest that has begun comes to nothing."""
        self._rest.stop()
        self._pressed_at, self._dragging, self._may_glance = None, False, False
        self.setDown(False)
        self.hide()

    def enterEvent(self, event: QEnterEvent) -> None:
        # The hover waits for a move: a pointer that the last player left on their secret pick must not lift it.
        self._may_glance, self._has_entered = self.piece.zooms, True

    def leaveEvent(self, event: QEvent) -> None:
        self._rest.stop()
        self.hovered.emit(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._may_glance = False
        self._rest.stop()
        if event.button() == Qt.MouseButton.RightButton and self.piece.zooms:
            self.zoom_wanted.emit()
        else:
            self._pressed_at = event.globalPosition()
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Counts as one click. A second would put back what the first has picked."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._has_entered:
            self._has_entered = False
            self.hovered.emit(True)
        if self._pressed_at is not None and self.piece.on_drop:
            offset = event.globalPosition() - self._pressed_at
            self._dragging = self._dragging or offset.manhattanLength() > QApplication.startDragDistance()
            if self._dragging:
                self.dragged.emit(offset)
        elif self._may_glance:
            self._rest.start()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed_at, dragging, self._pressed_at, self._dragging = self._pressed_at, self._dragging, None, False
        if dragging and pressed_at is not None:
            self.setDown(False)
            self.dropped.emit(event.globalPosition() - pressed_at)
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return
        if event.key() == Qt.Key.Key_Space and self.piece.zooms:
            self.zoom_wanted.emit()
        else:
            super().keyPressEvent(event)
