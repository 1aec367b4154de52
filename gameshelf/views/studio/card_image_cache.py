"""Cards painted on a worker and kept by size, so that showing one never waits for a file."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap

from gameshelf.controllers.worker import Worker
from gameshelf.decks import thumbnails
from gameshelf.decks.deck import Card
from gameshelf.errors import BadInput
from gameshelf.views.kit.card_painting import corner_radius, draw_card
from gameshelf.views.kit.image_cache import ImageCache
from gameshelf.views.kit.painting import grown, rounded, smooth_painter
from gameshelf.views.kit.pictures import Picture, render
from gameshelf.views.theme import CREAM, NIGHT, tint

_SMOOTH = Qt.TransformationMode.SmoothTransformation


class CardImageCache(QObject):
    ready = Signal()

    def __init__(self, parent: QObject, megabytes: int) -> None:
        super().__init__(parent)
        self._cache: ImageCache[QPixmap] = ImageCache(megabytes)
        self._pixels = megabytes * 2**20 // 4
        self._queued: set[Hashable] = set()
        self._wanted: set[Hashable] = set()
        worker = self._worker = Worker()
        self.destroyed.connect(lambda: worker.close())

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def capacity(self, size: QSize) -> int:
        """Asking for more faces than this at once would have them push each other out for ever."""
        return self._pixels // max(1, size.width() * size.height())

    def draw(self, painter: QPainter, rect: QRectF, card: Card) -> None:
        """Draws the card if it is ready. If not, leaves a blank, and `ready` says when to try again."""
        size = (rect.size() * painter.device().devicePixelRatio()).toSize()
        if size.isEmpty():
            return
        if (pixmap := self.face(card, size)) is None:
            pixmap = self._cache.get(size.toTuple(), partial(_blank, size))
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))

    def face(self, card: Card, size: QSize) -> QPixmap | None:
        key = card.id, card.frame, size.width(), size.height()
        if key in self._cache:
            return self._cache.get(key, QPixmap)
        if size.isEmpty():
            return None
        self._wanted.add(key)
        if key not in self._queued:
            self._queued.add(key)
            self._worker.run(lambda: _paint(card, size) if key in self._wanted else None, partial(self._keep, key))
        return None

    def clear(self) -> None:
        """For when a file has changed."""
        self._cache.clear()
        self.ready.emit()

    def cancel_pending(self) -> None:
        """Skips all that is still queued, unless it is asked for again."""
        self._wanted = set()

    def _keep(self, key: Hashable, image: QImage | None) -> None:
        self._queued.discard(key)
        if image is not None:
            self._cache.get(key, lambda: QPixmap.fromImage(image))
        if key in self._wanted:
            self._wanted.discard(key)
            self.ready.emit()


def _blank(size: QSize) -> QPixmap:
    blank = QPixmap(size)
    blank.fill(Qt.GlobalColor.transparent)
    rect = QRectF(blank.rect())
    with smooth_painter(blank) as painter:
        painter.fillPath(rounded(rect, corner_radius(rect)), tint(CREAM, 0.08))
    return blank


def _paint(card: Card, size: QSize) -> QImage:
    face = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    face.fill(Qt.GlobalColor.transparent)
    rect = QRectF(face.rect())
    picture = _picture(card, size)
    with smooth_painter(face) as painter:
        if picture.isNull():
            draw_card(painter, rect, None)
        else:
            radius, border = corner_radius(rect), max(1.5, rect.width() * 0.016)
            painter.fillPath(rounded(rect, radius), QColor(CREAM))
            painter.fillPath(rounded(grown(rect, -border), radius - border * 0.7), QBrush(picture))
    return face


def _picture(card: Card, size: QSize) -> QImage:
    """Null if the card's file is lost."""
    if size.height() > 2 * thumbnails.HEIGHT:
        return render(Picture.of(card), size)
    height = thumbnails.HEIGHT * (1 if size.height() <= thumbnails.HEIGHT else 2)
    try:
        small = QImage.fromData(thumbnails.thumbnail(card, height))
    except BadInput:
        return QImage()
    if not card.frame.whole:
        return small.scaled(size, mode=_SMOOTH)
    blur = small.scaled(4, 6, mode=_SMOOTH).scaled(size, mode=_SMOOTH)
    fitted = small.scaled(size, Qt.AspectRatioMode.KeepAspectRatio, _SMOOTH)
    with QPainter(blur) as painter:
        painter.fillRect(blur.rect(), tint(NIGHT, 0.5))
        painter.drawImage((size.width() - fitted.width()) // 2, (size.height() - fitted.height()) // 2, fitted)
    return blur
