"""How the pieces that only Dixit has are painted."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from gameshelf.storage.plans import Player
from gameshelf.views.kit.card_painting import draw_card
from gameshelf.views.kit.painting import (
    LEFT,
    draw_glow,
    draw_shadow,
    draw_text,
    grown,
    pen,
    rounded,
    square,
    text_width,
    vertical_gradient,
)
from gameshelf.views.kit.pawns_and_emblems import PawnOwner, colour_of_pawn, draw_badge, draw_pawn
from gameshelf.views.kit.pictures import Picture
from gameshelf.views.table.look import Look
from gameshelf.views.table.shared_looks import CardLook
from gameshelf.views.theme import COLOURS, CREAM, DEEP_GOLD, GOLD, INK, LINE, MUTED, NIGHT, PANEL, PAPER, Typeface, tint


@dataclass(frozen=True)
class VoteToken(Look):
    """A vote that is still secret. It shows only whose it is."""

    owner: PawnOwner

    margin = 10

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        radius, base = self.width * 0.22, QColor(COLOURS[colour_of_pawn(self.owner)])
        draw_shadow(painter, rect, radius, 7)
        painter.fillPath(rounded(rect, radius), vertical_gradient(rect, base.lighter(115), base.darker(110)))
        painter.strokePath(rounded(rect, radius), pen(CREAM, 2.5))
        draw_badge(painter, square(rect.center(), self.width * 0.8), self.owner)


@dataclass(frozen=True)
class SlotNumber(Look):
    number: int

    margin = 9

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, self.width / 2, 6)
        painter.fillPath(rounded(rect, self.width / 2), vertical_gradient(rect, GOLD, DEEP_GOLD))
        painter.fillPath(rounded(grown(rect, -3), self.width / 2), QColor(PANEL))
        draw_text(painter, grown(rect, -4), str(self.number), Typeface.DISPLAY, self.height * 0.56, GOLD)


@dataclass(frozen=True)
class ScoreReasons(Look):
    """Why a player scored, a line for each reason."""

    lines: tuple[str, ...]
    has_scored: bool

    margin = 9
    _SIZE = 18

    @classmethod
    def fitting(cls, lines: tuple[str, ...], widest: float, *, has_scored: bool) -> Self:
        width = max(text_width(line, Typeface.BOLD, cls._SIZE) for line in lines) + 24
        return cls(min(width, widest), 30 if len(lines) == 1 else 48, lines, has_scored)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        fill, ink = (CREAM, INK) if self.has_scored else (PANEL, MUTED)
        draw_shadow(painter, rect, 14, 6)
        painter.fillPath(rounded(rect, 14), QColor(fill))
        height = (self.height - 4) / len(self.lines)
        for index, line in enumerate(self.lines):
            box = QRectF(rect.left() + 8, rect.top() + 2 + index * height, self.width - 16, height)
            draw_text(painter, box, line, Typeface.BOLD, self._SIZE, ink)


@dataclass(frozen=True)
class ExplanationBubble(Look):
    """What the storyteller says of the clue."""

    text: str
    player: Player

    margin = 10
    _SIZE = 23

    @classmethod
    def fitting(cls, text: str, player: Player, widest: float, height: float) -> Self:
        return cls(min(text_width(text, Typeface.TEXT, cls._SIZE) + 96, widest), height, text, player)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, 18, 7)
        painter.fillPath(rounded(rect, 18), QColor(PAPER))
        draw_badge(painter, square(QPointF(rect.left() + 30, rect.center().y()), 38), self.player)
        draw_text(painter, rect.adjusted(60, 2, -20, -2), self.text, Typeface.TEXT, self._SIZE, INK, wrap=True)


@dataclass(frozen=True)
class PawnWithCards(Look):
    """A player's pawn before a fan of face-down cards, and their name. It is two wide to three high."""

    name: str
    owner: PawnOwner
    cards: int
    back: Picture
    is_picked: bool = False

    margin = 18

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        width = self.width
        if self.is_picked:
            draw_glow(painter, rect, 20, 12, GOLD, 0.4)
            painter.strokePath(rounded(rect, 20), pen(GOLD, 3))
        card = QRectF(-width * 0.2, -width * 0.86, width * 0.4, width * 0.6)
        for index in range(self.cards):
            painter.save()
            painter.translate(0, rect.top() + width * 1.02)
            painter.rotate((index - (self.cards - 1) / 2) * min(8, 40 / max(self.cards - 1, 1)))
            draw_shadow(painter, card, width * 0.03, 5)
            draw_card(painter, card, self.back)
            painter.restore()
        draw_pawn(painter, QRectF(-width / 2, rect.top() + width * 0.46, width, width * 0.78), self.owner)
        name = QRectF(rect.left() + 6, rect.top() + width * 1.26, width - 12, width * 0.2)
        draw_text(painter, name, self.name, Typeface.DISPLAY, width * 0.13, GOLD if self.is_picked else CREAM)


@dataclass(frozen=True)
class DeckPlate(Look):
    """The name plate of the pair's opponent."""

    name: str
    figure: str
    back: Picture

    margin = 12

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, 16, 7)
        painter.fillPath(rounded(rect, 16), QColor(NIGHT))
        painter.strokePath(rounded(rect, 16), pen(LINE, 1.2))
        height = self.height - 16
        draw_card(painter, QRectF(rect.left() + 16, rect.top() + 8, height / 1.5, height), self.back)
        draw_text(painter, rect.adjusted(self.height + 2, 0, -60, 0), self.name, Typeface.BOLD, 21, align=LEFT)
        figure = rect.adjusted(self.width - 18 - text_width(self.figure, Typeface.DISPLAY, 30), 0, -12, 0)
        draw_text(painter, figure, self.figure, Typeface.DISPLAY, 30, CREAM)


@dataclass(frozen=True)
class HandTray(Look):
    """Holds an open hand together with its owner's name."""

    colour: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillPath(rounded(rect, 16), tint(NIGHT, 0.5))
        painter.strokePath(rounded(rect, 16), pen(tint(COLOURS[self.colour], 0.7), 2))


@dataclass(frozen=True)
class SmallCard(CardLook):
    """Has a narrower shadow, so that dozens can be animated at once."""

    margin = 6
