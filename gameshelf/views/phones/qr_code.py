"""The QR code."""

import segno
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gameshelf.views.kit.painting import rounded
from gameshelf.views.kit.widgets import Drawing
from gameshelf.views.theme import NIGHT

_QUIET_ZONE = 4  # The standard's blank border, in modules.


class QrCode(Drawing):
    def __init__(self, side: int) -> None:
        super().__init__(side, side, self._draw)
        self._rows: list[list[int]] = []

    def set_text(self, text: str) -> None:
        self._rows = [list(row) for row in segno.make_qr(text, error="m").matrix]
        self.update()

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillPath(rounded(rect, rect.width() * 0.05), QColor("white"))
        # Whole device pixels for each module: a blurred code is slow to scan.
        ratio, count = self.devicePixelRatioF(), len(self._rows)
        module = int(rect.width() * ratio / (count + 2 * _QUIET_ZONE)) / ratio
        start = round((rect.width() - module * count) / 2 * ratio) / ratio
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for y, row in enumerate(self._rows):
            for x, is_dark in enumerate(row):
                if is_dark:
                    painter.fillRect(QRectF(start + x * module, start + y * module, module, module), QColor(NIGHT))
