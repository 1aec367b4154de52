"""A card at the full height of the window."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gameshelf.views.kit.motion import Animator, Tween, between
from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.kit.painting import smooth_painter
from gameshelf.views.theme import Speed, px


class Zoom(Overlay):
    """Grows from `origin`. Any click or key closes it, unless it is only a `glance` under a resting pointer."""

    def __init__(
        self,
        parent: QWidget,
        paint: Callable[[QPainter, QRectF], object],
        origin: QRectF,
        description: str,
        *,
        glance: bool = False,
    ) -> None:
        super().__init__(parent, dim=0.55 if glance else 0.8)
        self.setAccessibleName(description)
        self._paint = paint
        self._origin = origin
        self._growth = 0.0
        self._pixmap = QPixmap()
        if glance:
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self.show()
        else:
            self.present()
        Animator(self).play([Tween(Speed.FADE, self._grow)])

    def _grow(self, progress: float) -> None:
        self._growth = progress
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = QSizeF(self.width() - px(28), self.height() - px(28))
        size = self._origin.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        if self._pixmap.size() != size * self.devicePixelRatio():
            self._pixmap = QPixmap(size * self.devicePixelRatio())
            self._pixmap.setDevicePixelRatio(self.devicePixelRatio())
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with smooth_painter(self._pixmap) as painter:
                self._paint(painter, QRectF(0, 0, size.width(), size.height()))
        full = (self.width() - size.width()) // 2, (self.height() - size.height()) // 2, size.width(), size.height()
        start = self._origin.x(), self._origin.y(), self._origin.width(), self._origin.height()
        now = QRectF(*(between(a, b, self._growth) for a, b in zip(start, full, strict=True)))
        with smooth_painter(self) as painter:
            painter.drawPixmap(now, self._pixmap, QRectF(self._pixmap.rect()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.dismiss()
