"""A player's badge as a widget, and as a button's icon."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPixmap

from gameshelf.bots.characters import character_of
from gameshelf.storage.plans import Player
from gameshelf.views.kit.painting import grown, smooth_painter
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.translation import tooltip, translated
from gameshelf.views.kit.widgets import Drawing

_ICON_PIXELS = 128


def badge_icon(colour: str) -> QIcon:
    badge = QPixmap(_ICON_PIXELS, _ICON_PIXELS)
    badge.fill(Qt.GlobalColor.transparent)
    with smooth_painter(badge) as painter:
        draw_badge(painter, QRectF(badge.rect()), colour)
    return QIcon(badge)


class Portrait(Drawing):
    """Its tooltip describes a bot's character."""

    def __init__(self, player: Player, side: float) -> None:
        super().__init__(
            side, side, lambda painter, rect: draw_badge(painter, grown(rect, -rect.width() / 16), self._player)
        )
        self.show_player(player)

    def show_player(self, player: Player) -> None:
        self._player = player
        manner = translated(character.manner) if (character := character_of(player)) else ""
        self.setAccessibleName(manner)
        self.setToolTip(manner and tooltip(manner))
        self.update()
