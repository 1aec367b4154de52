"""The sides of Clue Diced's dice."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gameshelf.engine.clue_diced.rules import ClueRules, Face
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import draw_portrait, draw_rimmed_badge
from gameshelf.views.kit.painting import draw_glyph, grown, pen, rounded, vertical_gradient
from gameshelf.views.kit.pictures import Picture, art
from gameshelf.views.table.dice import CORNER, EDGE, Die
from gameshelf.views.table.look import Look
from gameshelf.views.theme import CREAM, GOLD, tint

_LACQUER = "#8a1f2b"


@dataclass(frozen=True)
class SuspectSide(Look):
    colour: str
    portrait: Picture

    margin = 0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillPath(rounded(rect, CORNER), QColor(CREAM))
        draw_portrait(painter, grown(rect, -6), self.colour, self.portrait, 9)
        draw_rimmed_badge(painter, QRectF(rect.left() + 3, rect.bottom() - 30, 27, 27), self.colour)


@dataclass(frozen=True)
class BonusSide(Look):
    face: Face

    margin = 0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillPath(rounded(rect, CORNER), vertical_gradient(rect, "#b8343f", _LACQUER))
        painter.strokePath(rounded(grown(rect, -6), 8), pen(tint(GOLD, 0.7), 1.6))
        draw_glyph(painter, grown(rect, -15), f"bonus-{self.face}", "#ffe6a3")


def suspect_die(rules: ClueRules, colour: str, *, lit: bool = False) -> Die:
    sides = [SuspectSide(EDGE, EDGE, each, art(f"portraits/{each}")) for each in rules.colours]
    return Die.showing(sides, rules.colours.index(colour), lit=lit)


def bonus_die(rules: ClueRules, face: Face, *, lit: bool = False) -> Die:
    sides = [BonusSide(EDGE, EDGE, each) for each in rules.bonus_die]
    return Die.showing(sides, rules.bonus_die.index(face), _LACQUER, lit=lit)
