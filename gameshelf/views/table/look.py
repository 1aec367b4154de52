"""How things on a table are drawn. A look is a frozen value, so equal looks share one pixmap."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from gameshelf.views.kit.image_cache import ImageCache
from gameshelf.views.kit.painting import smooth_painter
from gameshelf.views.kit.widgets import Drawing
from gameshelf.views.theme import tuning

_pixmaps: ImageCache[QPixmap] = ImageCache(megabytes=40)
_frames: ImageCache[QPixmap] = ImageCache(megabytes=160)  # Emptied after each animation.


@dataclass(frozen=True)
class Look(ABC):
    width: float
    height: float

    margin: ClassVar[float] = 2  # Room outside the rectangle, for a shadow or a glow.

    @property
    def is_fleeting(self) -> bool:
        """One frame of an animation, which must not push looks that last out of the cache."""
        return False

    @abstractmethod
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        """May run on a worker thread, so it uses only the look's own fields, and no QPixmap."""

    def paint_within(self, painter: QPainter, rect: QRectF) -> None:
        """For widgets: scaled so that it fills `rect` with its margin."""
        self.paint_at(painter, rect.center(), rect.width() / (self.width + 2 * self.margin))

    def paint_at(self, painter: QPainter, centre: QPointF, scale: float) -> None:
        painter.translate(centre)
        painter.scale(scale, scale)
        self.paint(painter, QRectF(-self.width / 2, -self.height / 2, self.width, self.height))


def drawing_of(look: Look) -> Drawing:
    """The look as a widget, for a dialog."""
    return Drawing(look.width + 2 * look.margin, look.height + 2 * look.margin, look.paint_within)


def image_of(look: Look, density: float) -> QImage:
    """At `density` device pixels to one unit of the table."""
    width, height = (2 * math.ceil((side / 2 + look.margin) * density) for side in (look.width, look.height))
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with smooth_painter(image) as painter:
        look.paint_at(painter, QPointF(width / 2, height / 2), density)
    return image


def pixmap_of(look: Look, density: float, image: QImage | None = None) -> QPixmap:
    """`image` is what `image_of` has already made on a worker."""
    return _cache_for(look).get(
        (look, density, tuning.text), lambda: QPixmap.fromImage(image_of(look, density) if image is None else image)
    )


def is_ready(look: Look, density: float) -> bool:
    return (look, density, tuning.text) in _cache_for(look)


def forget_frames() -> None:
    _frames.clear()


def forget_looks() -> None:
    _pixmaps.clear()


def _cache_for(look: Look) -> ImageCache[QPixmap]:
    return _frames if look.is_fleeting else _pixmaps
