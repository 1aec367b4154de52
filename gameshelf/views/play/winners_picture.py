"""The winners, crowned, in a picture that needs no reading."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QRadialGradient

from gameshelf.storage.plans import Player
from gameshelf.views.kit.crown import draw_crown
from gameshelf.views.kit.painting import square
from gameshelf.views.kit.pawns_and_emblems import draw_pawn
from gameshelf.views.kit.widgets import Drawing
from gameshelf.views.table.look import Look
from gameshelf.views.theme import GOLD, tint

_CROWNED = 1.85  # The height of a pawn with its crown, in its own widths.


class WinnersPicture(Drawing):
    def __init__(self, winners: Sequence[Player], prize: Look | None) -> None:
        """With a prize it is large, and the winners stand behind it."""
        super().__init__(400, 340 if prize else 116, self._draw)
        self.setObjectName("winners")
        self._winners, self._prize = winners, prize

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        light = QRadialGradient(rect.center(), rect.height() / 2)
        light.setColorAt(0, tint(GOLD, 0.5))
        light.setColorAt(1, tint(GOLD, 0))
        painter.fillRect(rect, QBrush(light))
        stand, prize = QRectF(rect), QRectF()
        if self._prize and len(self._winners) == 1:
            stand.setWidth(rect.width() * 0.48)
            prize = square(QPointF(rect.width() * 0.71, rect.height() * 0.76), rect.width() * 0.6)
        elif self._prize:
            stand.setHeight(rect.height() * 0.62)
            prize = square(QPointF(rect.center().x(), rect.height() * 0.83), rect.width() * 0.44)
        width = min(stand.height() / _CROWNED, stand.width() / len(self._winners))
        left = stand.center().x() - width * len(self._winners) / 2
        for index, player in enumerate(self._winners):
            place = QRectF(left + index * width, stand.bottom() - width * _CROWNED, width, width * _CROWNED)
            draw_pawn(painter, place, player)
            draw_crown(painter, QRectF(place.left() + width * 0.2, place.top(), width * 0.6, width * 0.45))
        if self._prize:
            self._prize.paint_within(painter, prize)
