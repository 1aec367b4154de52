"""The slider of a replay."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSlider

from gameshelf.views.kit.painting import pen, rounded, smooth_painter, square
from gameshelf.views.kit.translation import tr
from gameshelf.views.theme import CREAM, DEEP_GOLD, GOLD, px, tint


class Timeline(QSlider):
    """Slim, to leave the table its room. Unlike a stock slider it jumps straight to a click."""

    def __init__(self, length: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setObjectName("timeline")
        self.setAccessibleName(tr("Position in the game"))
        self.setRange(0, length)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet("QSlider { min-height: 0; }")

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(18))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        groove = self._groove()
        played = QRectF(groove)
        played.setWidth(groove.width() * self.value() / max(1, self.maximum()))
        knob = square(QPointF(played.right(), played.center().y()), px(14))
        with smooth_painter(self) as painter:
            painter.fillPath(rounded(groove, groove.height() / 2), tint(CREAM, 0.25))
            painter.fillPath(rounded(played, groove.height() / 2), QColor(DEEP_GOLD))
            painter.setBrush(QColor(GOLD))
            if self.hasFocus():
                painter.setPen(pen("white", px(3)))
            painter.drawEllipse(knob)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            groove = self._groove()
            self.setValue(round((event.position().x() - groove.left()) / groove.width() * self.maximum()))

    def _groove(self) -> QRectF:
        return QRectF(px(16), (self.height() - px(5)) / 2, self.width() - px(32), px(5))
