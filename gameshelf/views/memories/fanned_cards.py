"""A few cards, fanned out: the picture on a game's tile."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from shiboken6 import isValid

from gameshelf.controllers.worker import Worker
from gameshelf.views.kit.card_painting import corner_radius, draw_card
from gameshelf.views.kit.painting import draw_shadow, smooth_painter
from gameshelf.views.kit.pictures import Picture
from gameshelf.views.kit.widgets import Drawing


class FannedCards(Drawing):
    """Painted on the worker, and only once it is in view."""

    def __init__(self, width: float, height: float, pictures: Sequence[Picture], worker: Worker) -> None:
        super().__init__(width, height, self._show)
        self._pictures, self._worker = pictures, worker
        self._image = QImage()
        self._ordered = QSize()

    def _show(self, painter: QPainter, rect: QRectF) -> None:
        size, pictures = self.size() * self.devicePixelRatio(), self._pictures
        if size != self._ordered:
            self._ordered = size
            self._worker.run(lambda: _fanned(pictures, size), self._arrived)
        painter.drawImage(rect, self._image)

    def _arrived(self, image: QImage) -> None:
        if isValid(self):
            self._image = image
            self.update()


def _fanned(pictures: Sequence[Picture], size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    height = size.height() * 0.82
    card = QRectF(-height / 3, -height / 2, height / 1.5, height)
    reach = (size.width() - card.width()) / 2 - height * 0.13
    with smooth_painter(image) as painter:
        for index, picture in enumerate(pictures):
            lean = index - (len(pictures) - 1) / 2
            painter.resetTransform()
            painter.translate(size.width() / 2 + lean * reach, size.height() * (0.46 + 0.03 * abs(lean)))
            painter.rotate(9 * lean)
            draw_shadow(painter, card, corner_radius(card), height / 22)
            draw_card(painter, card, picture)
    return image
