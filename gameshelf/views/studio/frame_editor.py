"""Shows a whole picture, and lets a person move, zoom and turn the frame of what its card shows."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import CARD_ASPECT, MAX_ZOOM, Frame
from gameshelf.views.kit.card_painting import corner_radius
from gameshelf.views.kit.image_decoding import decode
from gameshelf.views.kit.painting import draw_text, grown, pen, rounded, smooth_painter
from gameshelf.views.kit.pictures import framed
from gameshelf.views.kit.translation import tr
from gameshelf.views.studio.editor_dialog import centred_in
from gameshelf.views.theme import ALARM, CREAM, GOLD, NIGHT, Size, Typeface, px, tint, tuning

_NUDGE = 0.02
_ZOOM_STEP = 1.12
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_ZOOM_KEYS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class FrameEditor(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("framing")
        self.setAccessibleName(tr("Frame"))
        self.setAccessibleDescription(tr("Arrow keys move the frame. Plus and minus zoom, and R turns."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.frame = Frame()
        self.aspect = CARD_ASPECT
        self.image: QImage | None = None  # None while it is being read.
        self._source: Path | bytes = b""
        self._fitted: tuple[object, QPixmap] = None, QPixmap()
        self._grip = QPointF()  # From the pointer to the frame's centre, while dragging.
        worker = self._worker = Worker()
        self.destroyed.connect(lambda: worker.close())

    def show_picture(self, source: Path | bytes, frame: Frame) -> None:
        def read() -> QImage:
            if source is not self._source:
                return QImage()
            return decode(source) if isinstance(source, Path) else QImage.fromData(source)

        def arrived(image: QImage) -> None:
            if source is self._source:
                self.image = image
                self.set_frame(self.frame)

        self._source, self.image = source, None
        self._worker.run(read, arrived)
        self.set_frame(frame)

    def set_frame(self, frame: Frame) -> None:
        self.frame = frame
        self.setCursor(Qt.CursorShape.ArrowCursor if frame.whole else Qt.CursorShape.SizeAllCursor)
        self.update()
        self.changed.emit()

    def turn(self) -> None:
        self.set_frame(self.frame.turned())

    def zoom_to(self, zoom: float) -> None:
        self.set_frame(replace(self.frame, zoom=min(max(zoom, 1.0), MAX_ZOOM), whole=False))

    def picture_rect(self) -> QRectF:
        shape = QSizeF(self.image.size()) if self.image else QSizeF(2, 3)
        room = self._whole_card() if self.frame.whole else grown(QRectF(self.rect()), -px(12))
        return centred_in(room, shape.transposed() if self.frame.turn % 2 else shape)

    def card_rect(self) -> QRectF:
        if self.frame.whole:
            return self._whole_card()
        picture = self.picture_rect()
        return QRectF(*self.frame.window(picture.width(), picture.height(), self.aspect)).translated(picture.topLeft())

    def draw_framed(self, painter: QPainter, rect: QRectF) -> None:
        """What the frame shows now, for a preview."""
        if self.image:
            ratio = self.devicePixelRatio()
            shown = framed(self.image, self.frame, (rect.size() * ratio).toSize(), self.aspect)
            brush = QBrush(shown)
            brush.setTransform(QTransform.fromTranslate(rect.x(), rect.y()).scale(1 / ratio, 1 / ratio))
            painter.fillPath(rounded(rect, corner_radius(rect)), brush)

    def _whole_card(self) -> QRectF:
        return centred_in(grown(QRectF(self.rect()), -px(12)), QSizeF(self.aspect, 1))

    def _centre_on(self, point: QPointF) -> None:
        picture = self.picture_rect()
        if self.image and not self.frame.whole and not picture.isEmpty():
            x, y = (point.x() - picture.left()) / picture.width(), (point.y() - picture.top()) / picture.height()
            moved = replace(self.frame, centre=(min(max(x, 0.0), 1.0), min(max(y, 0.0), 1.0)))
            # Stored as it shows, held inside the picture, so that zooming starts from there.
            centre = QRectF(*moved.window(picture.width(), picture.height(), self.aspect)).center()
            x, y = round(centre.x() / picture.width(), 4), round(centre.y() / picture.height(), 4)
            self.set_frame(replace(moved, centre=(x, y)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        card = self.card_rect()
        self._grip = card.center() - event.position() if card.contains(event.position()) else QPointF()
        if self._grip.isNull():
            self._centre_on(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._centre_on(event.position() + self._grip)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_to(self.frame.zoom * _ZOOM_STEP ** (event.angleDelta().y() / 120))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ARROWS:
            (x, y), picture = _ARROWS[key], self.picture_rect()
            self._centre_on(self.card_rect().center() + QPointF(x * picture.width(), y * picture.height()) * _NUDGE)
        elif key in _ZOOM_KEYS:
            self.zoom_to(self.frame.zoom * _ZOOM_STEP ** _ZOOM_KEYS[key])
        elif key == Qt.Key.Key_R:
            self.turn()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = grown(QRectF(self.rect()), -1)
        with smooth_painter(self) as painter:
            painter.fillPath(rounded(room, px(12)), tint(NIGHT, 1))
            if self.hasFocus() and tuning.keyboard:
                painter.strokePath(rounded(room, px(12)), pen("white", 2))
            if self.image:
                self._draw_picture(painter, self.image)
            elif self.image is not None:
                lost = tr("This picture is lost or damaged. Drop it in again.")
                draw_text(painter, room, lost, Typeface.BOLD, px(Size.BODY), ALARM, wrap=True)

    def _draw_picture(self, painter: QPainter, image: QImage) -> None:
        picture, card = self.picture_rect(), self.card_rect()
        pixmap = self._pixmap(image, (picture.size() * self.devicePixelRatio()).toSize())
        outline = rounded(card, corner_radius(card))
        if self.frame.whole:
            painter.fillPath(outline, tint(CREAM, 0.1))
        painter.drawPixmap(picture, pixmap, QRectF(pixmap.rect()))
        if not self.isEnabled():
            return
        outside = QPainterPath()
        outside.addRect(picture)
        painter.fillPath(outside.subtracted(outline), tint(NIGHT, 0.66))
        painter.strokePath(outline, pen(GOLD, px(3)))

    def _pixmap(self, image: QImage, size: QSize) -> QPixmap:
        key = image.cacheKey(), self.frame.turn, size.width(), size.height()
        if self._fitted[0] != key:
            upright = size.transposed() if self.frame.turn % 2 else size
            small = image.scaled(upright, mode=Qt.TransformationMode.SmoothTransformation)
            self._fitted = key, QPixmap.fromImage(small.transformed(QTransform().rotate(90 * self.frame.turn)))
        return self._fitted[1]
