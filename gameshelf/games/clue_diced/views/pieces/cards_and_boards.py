"""The suspects' cards, and the table's boards, name plates, tokens and paper."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gameshelf.engine.clue_diced.rules import ClueRules, colour_of, role_of
from gameshelf.games.clue_diced.views import translated_names
from gameshelf.storage.plans import Player
from gameshelf.views.kit.card_painting import corner_radius
from gameshelf.views.kit.painting import (
    draw_glow,
    draw_glyph,
    draw_shadow,
    draw_text,
    grown,
    pen,
    rounded,
    square,
    text_width,
    vertical_gradient,
)
from gameshelf.views.kit.pawns_and_emblems import draw_badge, draw_emblem
from gameshelf.views.kit.pictures import Picture, art, draw_picture
from gameshelf.views.table.look import Look
from gameshelf.views.table.shared_looks import CardLook, Plate
from gameshelf.views.theme import COLOURS, CREAM, DEEP_GOLD, GOLD, INK, PAPER, Typeface, tint

WALNUT = "#3b2415"
SHADE = "#140a04"
RED_PENCIL = "#9c2a20"
BLUE_PENCIL = "#1f4fa3"


def draw_portrait(painter: QPainter, rect: QRectF, colour: str, portrait: Picture | None, radius: float) -> None:
    if not portrait or not draw_picture(painter, rounded(rect, radius), portrait):
        painter.fillPath(rounded(rect, radius), QColor(COLOURS[colour]))


def draw_rimmed_badge(painter: QPainter, rect: QRectF, colour: str) -> None:
    painter.fillPath(rounded(rect, rect.width() / 2), QColor(CREAM))
    draw_emblem(painter, grown(rect, -rect.width() * 0.07), colour)


def draw_role(painter: QPainter, rect: QRectF, role: str, text: str, face: Typeface, size: float, colour: str) -> None:
    """The role's emblem and some words, centred together."""
    side = rect.height()
    width = min(text_width(text, face, size), rect.width() - side * 1.15)
    left = rect.center().x() - (width + side * 1.15) / 2
    draw_picture(painter, QRectF(left, rect.top(), side, side), art(f"roles/{role}"))
    draw_text(painter, QRectF(left + side * 1.15, rect.top(), width, side), text, face, size, colour)


@dataclass(frozen=True)
class SuspectCard(CardLook):
    role: str = ""
    colour: str = ""
    title: str = ""

    @classmethod
    def of(cls, rules: ClueRules, card: str, width: float, *, ring: str = "", dimmed: bool = False) -> Self:
        colour = colour_of(card)
        portrait, name = art(f"portraits/{colour}"), translated_names.suspect_name(rules, colour)
        return cls(width, width * 1.5, portrait, ring, dimmed, role_of(card), colour, name)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        painter.save()
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 200, rect.height() / 300)
        card = QRectF(0, 0, 200, 300)
        painter.fillPath(rounded(card, corner_radius(card)), vertical_gradient(card, CREAM, PAPER))
        painter.fillPath(rounded(QRectF(7, 7, 186, 58), 7), QColor(WALNUT))
        draw_role(
            painter,
            QRectF(12, 12, 176, 46),
            self.role,
            translated_names.role_name(self.role),
            Typeface.DISPLAY,
            33,
            GOLD,
        )
        draw_portrait(painter, QRectF(7, 63, 186, 172), self.colour, self.picture, 3)
        painter.strokePath(rounded(grown(card, -7), 7), pen(DEEP_GOLD, 2))
        draw_rimmed_badge(painter, QRectF(12, 182, 48, 48), self.colour)
        draw_text(painter, QRectF(13, 238, 174, 52), self.title, Typeface.BOLD, 26, INK, wrap=" " in self.title[14:])
        painter.restore()


def card_back(width: float) -> CardLook:
    return CardLook(width, width * 1.5, art("backs/clue-diced"))


@dataclass(frozen=True)
class Mugshot(Look):
    """A character alone, with no role."""

    colour: str
    portrait: Picture
    chosen: bool = False
    dimmed: bool = False

    margin = 14

    @classmethod
    def of(cls, colour: str, side: float, *, chosen: bool = False, dimmed: bool = False) -> Self:
        return cls(side, side, colour, art(f"portraits/{colour}"), chosen, dimmed)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        radius = self.width * 0.13
        if self.chosen:
            draw_glow(painter, grown(rect, 2), radius, 10, GOLD, 0.8)
        painter.fillPath(rounded(grown(rect, 2 * self.chosen), radius), QColor(GOLD if self.chosen else CREAM))
        draw_portrait(painter, grown(rect, -3), self.colour, self.portrait, radius - 2)
        side = self.width * 0.32
        draw_rimmed_badge(painter, QRectF(rect.left() + 4, rect.bottom() - side - 4, side, side), self.colour)
        if self.dimmed:
            painter.fillPath(rounded(rect, radius), tint(SHADE, 0.45))


@dataclass(frozen=True)
class WoodenBoard(Look):
    """Walnut with a brass inlay."""

    title: str = ""

    margin = 18

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, 18, 12)
        painter.fillPath(rounded(rect, 18), QColor(WALNUT))
        draw_picture(painter, rounded(rect, 18), art("textures/walnut"))
        painter.fillPath(rounded(rect, 18), vertical_gradient(rect, tint(GOLD, 0.1), tint(SHADE, 0.25)))
        painter.strokePath(rounded(rect, 18), pen(tint(SHADE, 0.7), 1.5))
        painter.strokePath(rounded(grown(rect, -8), 11), pen(DEEP_GOLD, 1.6))
        if self.title:
            width = min(self.width - 60, text_width(self.title, Typeface.DISPLAY, 21) + 64)
            plaque = QRectF(rect.center().x() - width / 2, rect.top() - 4, width, 36)
            draw_shadow(painter, plaque, 7, 5)
            painter.fillPath(rounded(plaque, 7), vertical_gradient(plaque, "#ffe6a3", GOLD, DEEP_GOLD))
            for x in (plaque.left() + 13, plaque.right() - 13):
                painter.fillPath(rounded(square(QPointF(x, plaque.center().y()), 7), 3.5), tint(WALNUT, 0.65))
            draw_text(painter, plaque.adjusted(22, 2, -22, -2), self.title, Typeface.DISPLAY, 21, INK)


@dataclass(frozen=True)
class BrassPlate(Plate):
    fill: str = WALNUT

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        super().paint(painter, rect)
        if not self.lit:
            painter.strokePath(rounded(rect, 16), pen(QColor(DEEP_GOLD).darker(150), 2))


@dataclass(frozen=True)
class HandMat(Look):
    """A player's cards lie on it. Its hem has their colour, pawn and name."""

    text: str
    player: Player

    margin = 8

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, 12, 5)
        painter.fillPath(rounded(rect, 12), QColor(WALNUT))
        painter.strokePath(rounded(grown(rect, -1), 11), pen(COLOURS[self.player.colour], 2.5))
        width = min(text_width(self.text, Typeface.BOLD, 20), self.width - 60)
        words = QRectF(rect.center().x() - width / 2 + 15, rect.bottom() - 31, width, 28)
        draw_badge(painter, square(QPointF(words.left() - 18, words.center().y()), 25), self.player)
        draw_text(painter, words, self.text, Typeface.BOLD, 20, CREAM)


@dataclass(frozen=True)
class RoleLabel(Look):
    role: str
    text: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_role(painter, rect, self.role, self.text, Typeface.DISPLAY, self.height * 0.64, CREAM)


@dataclass(frozen=True)
class DieSocket(Look):
    """A hollow in the board, lined with baize."""

    inviting: bool = False

    margin = 12

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.inviting:
            draw_glow(painter, rect, 16, 10, GOLD, 0.7)
        painter.fillPath(rounded(rect, 16), vertical_gradient(rect, "#08200f", "#164a2e", "#1b5636"))
        painter.strokePath(rounded(rect, 16), pen(GOLD if self.inviting else DEEP_GOLD, 3))
        dashes = pen(tint(GOLD, 0.8 if self.inviting else 0.25), 2, Qt.PenStyle.DashLine)
        painter.strokePath(rounded(square(rect.center(), 62), 10), dashes)


@dataclass(frozen=True)
class BrassToken(Look):
    """A brass counter that carries a question round the table."""

    glyph: str

    margin = 9

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, self.width / 2, 6)
        painter.fillPath(rounded(rect, self.width / 2), vertical_gradient(rect, "#ffe6a3", DEEP_GOLD))
        painter.strokePath(rounded(grown(rect, -3), self.width / 2 - 3), pen(tint(WALNUT, 0.45), 1.2))
        draw_glyph(painter, grown(rect, -self.width * 0.2), self.glyph, INK)


@dataclass(frozen=True)
class PaperLook(Look):
    title: str = ""

    margin = 14

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, 6, 9)
        painter.fillPath(rounded(rect, 6), QColor(PAPER))
        draw_picture(painter, rounded(rect, 6), art("textures/paper"))
        if self.title:
            draw_text(
                painter,
                QRectF(rect.left() + 54, rect.top() + 6, self.width - 108, 44),  # A button may lie in the corner.
                self.title,
                Typeface.HAND,
                36,
                INK,
            )
