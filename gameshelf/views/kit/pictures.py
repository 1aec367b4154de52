"""Picture files, framed and scaled once to the very pixels at which they are shown."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from gameshelf.decks import skins
from gameshelf.views.kit.image_cache import ImageCache
from gameshelf.views.kit.image_decoding import decode
from gameshelf.views.kit.translation import translated_card

if TYPE_CHECKING:
    from gameshelf.decks.deck import Card, Frame

_SMOOTH = Qt.TransformationMode.SmoothTransformation
_scaled: ImageCache[QImage] = ImageCache(megabytes=16)
_preloaded: dict[Path, QImage] = {}


@dataclass(frozen=True)
class Picture:
    path: Path
    frame: "Frame | None" = None  # None fills the space, cropping evenly.
    description: str = field(default="", compare=False)
    edition: int = 0  # Changes with the file, so that no cache goes on showing a picture that has been mended.

    @classmethod
    def of(cls, card: "Card") -> "Picture":
        try:
            edition = card.image.stat().st_mtime_ns
        except OSError:
            edition = 0
        shown = translated_card(card)
        return cls(card.image, card.frame, shown.description or shown.title, edition)


def art(name: str) -> Picture:
    """A piece of `resources/art`, such as "portraits/red", or what the user has put in its place."""
    return Picture(skins.picture(name))


def scaled(picture: Picture, size: QSize) -> QImage:
    """Null if the file cannot be read. Safe on a worker thread."""
    return _scaled.get((picture, size.width(), size.height()), lambda: render(picture, size))


def draw_picture(painter: QPainter, outline: QPainterPath | QRectF, picture: Picture) -> bool:
    """Fills the outline, with smooth edges. False if the file cannot be read."""
    if isinstance(outline, QRectF):
        box, outline = outline, QPainterPath()
        outline.addRect(box)
    box = outline.boundingRect()
    device = painter.deviceTransform()
    across, down = math.hypot(device.m11(), device.m12()), math.hypot(device.m21(), device.m22())
    image = scaled(picture, QSize(max(1, math.ceil(box.width() * across)), max(1, math.ceil(box.height() * down))))
    if image.isNull():
        return False
    brush = QBrush(image)
    # Snapped to whole device pixels, so that the picture is not blurred by a second scaling.
    origin = device.inverted()[0].map(device.map(box.topLeft()).toPoint().toPointF())
    brush.setTransform(QTransform.fromTranslate(origin.x(), origin.y()).scale(1 / across, 1 / down))
    painter.fillPath(outline, brush)
    return True


def render(picture: Picture, size: QSize) -> QImage:
    """As `scaled`, but not kept."""
    preloaded = _preloaded.get(picture.path)
    return framed(decode(picture.path) if preloaded is None else preloaded, picture.frame, size)


def preload(pictures: Iterable[Picture]) -> Iterator[None]:
    """Decodes one in each step, for a page that will draw them at sizes not yet known. See `forget_preloaded`."""
    for picture in pictures:
        if picture.path not in _preloaded:
            _preloaded[picture.path] = decode(picture.path)
            yield


def forget_preloaded() -> None:
    _preloaded.clear()


def framed(image: QImage, frame: "Frame | None", size: QSize, aspect: float = 2 / 3) -> QImage:
    if image.isNull() or size.isEmpty():
        return QImage()
    if frame:
        image = image.transformed(QTransform().rotate(90 * frame.turn))
        if frame.whole:
            return _whole(image, size)
        image = image.copy(QRectF(*frame.window(image.width(), image.height(), aspect)).toRect())
    return _filling(image, size)


def _filling(image: QImage, size: QSize) -> QImage:
    window = QRect(image.rect().topLeft(), size.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio))
    window.moveCenter(image.rect().center())
    if window.width() * window.height() < 0.995 * image.width() * image.height():  # Not for a mere rounding.
        image = image.copy(window)
    return image.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, _SMOOTH)


def _whole(image: QImage, size: QSize) -> QImage:
    """All of the picture, on a dim blur of itself."""
    result = _filling(_filling(image, QSize(4, 6)), size).convertToFormat(QImage.Format.Format_RGB32)
    fitted = image.scaled(size, Qt.AspectRatioMode.KeepAspectRatio, _SMOOTH)
    with QPainter(result) as painter:
        painter.fillRect(result.rect(), QColor(10, 8, 24, 130))
        painter.drawImage((size.width() - fitted.width()) // 2, (size.height() - fitted.height()) // 2, fitted)
    return result
