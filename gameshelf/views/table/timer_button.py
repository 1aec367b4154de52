"""The gentle timer's button."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QPushButton, QWidget

from gameshelf.controllers.session import Session
from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.kit.painting import grown, pen, smooth_painter
from gameshelf.views.kit.translation import tooltip, tr
from gameshelf.views.kit.widgets import icon
from gameshelf.views.theme import GOLD, LINE, px


class TimerButton(QPushButton):
    """A ring that runs down, and then the offer of a bot."""

    def __init__(self, session: Session) -> None:
        super().__init__(autoDefault=True)
        self._timer = session.turn_timer
        self.setObjectName("timer")
        self.setProperty("kind", "icon")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Let a bot make this move"))
        self.setToolTip(tooltip(self.accessibleName()))
        for change in (session.timer_changed, session.moved, session.seats_changed, session.prompts_changed):
            change.connect(self.refresh)

    def pin_to(self, overlay: QWidget) -> None:
        """In its top right corner, for an overlay that covers the top bar."""
        self.setParent(overlay)
        overlay.installEventFilter(self)
        self.refresh()

    def refresh(self) -> None:
        timer = self._timer
        self.setVisible(timer.is_shown)
        if not self.isHidden():
            self.setText(" " + tr("Let a bot move") if timer.offers_bot else "")
            self.setIcon(icon("bot") if timer.offers_bot else _ring(timer.left / timer.allowed))
        self._keep_in_corner()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._keep_in_corner()
        return False

    def _keep_in_corner(self) -> None:
        if isinstance(overlay := self.parent(), Overlay):
            self.adjustSize()
            self.move(overlay.width() - self.width() - px(10), px(6))


def _ring(share: float) -> QIcon:
    pixmap = QPixmap(96, 96)
    pixmap.fill(QColor(Qt.GlobalColor.transparent))
    circle = grown(QRectF(pixmap.rect()), -10)
    with smooth_painter(pixmap) as painter:
        for colour, part in ((LINE, 1), (GOLD, share)):
            painter.setPen(pen(colour, 16))
            painter.drawArc(circle, 90 * 16, round(360 * 16 * part))
    return QIcon(pixmap)
