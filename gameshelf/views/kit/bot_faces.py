"""The bots' painted faces."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from gameshelf.bots.characters import BotCharacter, character_of
from gameshelf.storage.plans import Player
from gameshelf.views.kit.painting import grown, rounded, square
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.pictures import art, draw_picture
from gameshelf.views.kit.translation import tooltip, translated
from gameshelf.views.kit.widgets import Drawing
from gameshelf.views.theme import COLOURS, NIGHT


def draw_face(painter: QPainter, rect: QRectF, character: BotCharacter) -> None:
    draw_picture(painter, rect, art(character.face))


def draw_player(painter: QPainter, rect: QRectF, player: Player) -> None:
    """A person's animal, or a bot's face in a ring of its colour with its animal pinned on."""
    if not (character := character_of(player)):
        draw_badge(painter, rect, player.colour)
        return
    side = rect.width()
    painter.fillPath(rounded(grown(rect, side * 0.04), side), QColor(COLOURS[player.colour]))
    draw_face(painter, rect, character)
    pin = square(rect.bottomRight() - QPointF(side, side) * 0.12, side * 0.46)
    painter.fillPath(rounded(grown(pin, side * 0.03), side), QColor(NIGHT))
    draw_badge(painter, pin, player.colour)


def portrait(player: Player, side: float) -> Drawing:
    """`draw_player` as a widget, whose tooltip describes a bot's character."""
    drawing = Drawing(side, side, lambda painter, rect: draw_player(painter, grown(rect, -rect.width() / 8), player))
    if character := character_of(player):
        _describe(drawing, character)
    return drawing


class BotFace(Drawing):
    """Introduces a bot. For a person's seat it takes no room."""

    def __init__(self, side: float) -> None:
        super().__init__(side, side, self._draw_shown)
        self._shown: BotCharacter | None = None

    def _draw_shown(self, painter: QPainter, rect: QRectF) -> None:
        if self._shown:
            draw_face(painter, rect, self._shown)

    def introduce(self, character: BotCharacter | None) -> None:
        self._shown = character
        self.setVisible(character is not None)
        if character:
            _describe(self, character)
            self.update()


def _describe(face: Drawing, character: BotCharacter) -> None:
    face.setAccessibleName(translated(character.manner))
    face.setToolTip(tooltip(translated(character.manner)))
