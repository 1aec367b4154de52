"""A picture made of pieces of the table, painted off the window's thread at the very size shown."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from gameshelf.controllers.worker import Worker
from gameshelf.views.game.illustration_layout import HEIGHT, WIDTH
from gameshelf.views.kit.painting import grown, pen, rounded, smooth_painter
from gameshelf.views.kit.pictures import Picture, art, draw_picture
from gameshelf.views.table.piece import Piece
from gameshelf.views.theme import LINE, NIGHT, tuning

_RADIUS = 16
_PAGE = QSizeF(WIDTH, HEIGHT)


class Illustration(QLabel):
    """A label, so that a screen reader reads its description."""

    def __init__(self, game: str, canvas: QSizeF = _PAGE) -> None:
        """The pieces are laid out on `canvas`, which is scaled to fit."""
        super().__init__()
        self._canvas = canvas
        self.setObjectName("illustration")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._backdrop = art(f"tables/{game}")
        self._pieces: Sequence[Piece] = ()
        self._image = QImage()
        self._wanted: object = None
        self._painted: object = None
        self._worker = Worker()
        self.destroyed.connect(partial(_close, self._worker))

    @property
    def is_ready(self) -> bool:
        return self._painted == self._job()

    def show_pieces(self, pieces: Sequence[Piece], in_words: str) -> None:
        self._pieces = pieces
        self.setAccessibleName(in_words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._wanted == self._painted != (job := self._job()):  # One at a time, while the window is dragged to size.
            self._wanted = job
            self._worker.run(partial(_render, self._backdrop, self._canvas, *job[:2]), self._keep)
        with smooth_painter(self) as painter:
            if self._image.isNull():
                painter.fillPath(rounded(QRectF(self.rect()), _RADIUS), QColor(NIGHT))
            painter.drawImage(self.rect(), self._image)

    def _job(self) -> tuple[Sequence[Piece], QSize, float]:
        return self._pieces, self.size() * self.devicePixelRatio(), tuning.text

    def _keep(self, image: QImage) -> None:
        self._image, self._painted = image, self._wanted
        self.update()


def _close(worker: Worker, *_: object) -> None:
    worker.close()


def _render(backdrop: Picture, canvas: QSizeF, pieces: Sequence[Piece], size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    scale = min(size.width() / canvas.width(), size.height() / canvas.height())
    frame = rounded(grown(QRectF(image.rect()), -1), _RADIUS * scale)
    with smooth_painter(image) as painter:
        draw_picture(painter, frame, backdrop)
        painter.save()
        painter.setClipPath(frame)
        painter.translate((size.width() - canvas.width() * scale) / 2, (size.height() - canvas.height() * scale) / 2)
        painter.scale(scale, scale)
        for piece in pieces:
            _paint(painter, piece)
        painter.restore()
        painter.strokePath(frame, pen(LINE, 2))
    return image


def _paint(painter: QPainter, piece: Piece) -> None:
    painter.save()
    painter.translate(piece.pose.x, piece.pose.y)
    painter.rotate(piece.pose.angle)
    piece.look.paint_at(painter, QPointF(), piece.pose.scale)
    painter.restore()
