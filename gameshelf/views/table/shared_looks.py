"""The looks that more than one game uses."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gameshelf.bots.characters import character_of
from gameshelf.storage.plans import Driver, Player
from gameshelf.views.kit.card_painting import corner_radius, draw_card
from gameshelf.views.kit.painting import (
    LEFT,
    draw_glow,
    draw_glyph,
    draw_shadow,
    draw_text,
    grown,
    pen,
    rounded,
    size_to_fit,
    square,
    text_width,
)
from gameshelf.views.kit.pawns_and_emblems import PawnOwner, draw_badge, draw_pawn
from gameshelf.views.kit.pictures import Picture
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Pieces
from gameshelf.views.theme import CREAM, GOLD, LINE, MUTED, NIGHT, PANEL, Typeface, tint


@dataclass(frozen=True)
class CardLook(Look):
    picture: Picture | None
    ring: str = ""  # The colour of a glow that marks it out.
    dimmed: bool = False

    margin = 20

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        radius = corner_radius(rect)
        if self.ring:
            draw_glow(painter, grown(rect, 4), radius, 15, self.ring, 0.75)
            painter.fillPath(rounded(grown(rect, 5), radius + 5), QColor(self.ring))
        else:
            draw_shadow(painter, rect, radius, min(14, self.width / 9))
        self.paint_face(painter, rect)
        if self.dimmed:
            painter.fillPath(rounded(rect, radius), tint(NIGHT, 0.42))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        draw_card(painter, rect, self.picture)


@dataclass(frozen=True)
class Outline(Look):
    """An empty place for a card."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        path = rounded(grown(rect, -1), corner_radius(rect))
        painter.fillPath(path, tint(NIGHT, 0.25))
        painter.strokePath(path, pen(tint(GOLD, 0.4), 2, Qt.PenStyle.DashLine))


@dataclass(frozen=True)
class Caption(Look):
    text: str
    face: Typeface = Typeface.TEXT
    size: float = 20
    colour: str = CREAM
    wrap: bool = False
    grows: bool = True

    margin = 8

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        for place, colour in ((rect.translated(0, 2), tint(NIGHT, 0.7)), (rect, QColor(self.colour))):
            draw_text(painter, place, self.text, self.face, self.size, colour, wrap=self.wrap, grows=self.grows)


@dataclass(frozen=True)
class Tag(Look):
    """A pill with a few words, and perhaps a player's badge."""

    text: str
    badge: PawnOwner = ""
    fill: str = PANEL
    ink: str = CREAM

    margin = 9

    @classmethod
    def fitting(cls, text: str, widest: float, height: float = 34, **style: Any) -> "Tag":
        width = text_width(text, Typeface.BOLD, height * 0.56) + height * (1.45 if style.get("badge") else 0.8)
        return cls(min(widest, max(height, width)), height, text, **style)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        radius = self.height / 2
        draw_shadow(painter, rect, radius, 6)
        painter.fillPath(rounded(rect, radius), QColor(self.fill))
        painter.strokePath(rounded(rect, radius), pen(tint(self.ink, 0.3), 1.2))
        if self.badge:
            draw_badge(painter, square(QPointF(rect.left() + radius, rect.center().y()), self.height - 7), self.badge)
        inset = min(radius * 0.7, (self.width - self.height) / 2 + 2)
        words = rect.adjusted(self.height + 1 if self.badge else inset, 0, -inset, 0)
        draw_text(painter, words, self.text, Typeface.BOLD, self.height * 0.56, self.ink)


@dataclass(frozen=True)
class GlyphButton(Look):
    glyph: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillPath(rounded(rect, self.width / 2), tint(NIGHT, 0.66))
        draw_glyph(painter, grown(rect, -self.width * 0.2), self.glyph)


@dataclass(frozen=True)
class Pawn(Look):
    owner: PawnOwner

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_pawn(painter, rect, self.owner)


@dataclass(frozen=True)
class Plate(Look):
    """A seat's name plate."""

    player: Player
    status: str = ""
    figure: str = ""  # Such as the score.
    lit: bool = False  # The table is waiting for this seat.
    fill: str = PANEL

    margin = 12

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        radius = 16
        if self.lit:
            draw_glow(painter, rect, radius, 10, GOLD, 0.55)
        else:
            draw_shadow(painter, rect, radius, 7)
        painter.fillPath(rounded(rect, radius), QColor(self.fill))
        painter.strokePath(rounded(rect, radius), pen(GOLD if self.lit else LINE, 2 if self.lit else 1.2))

        side = self.height - 20
        badge = QRectF(rect.left() + 10, rect.top() + 10, side, side)
        draw_badge(painter, badge, self.player)
        if self.player.is_person and self.player.driver is not Driver.AT_COMPUTER:
            corner = square(badge.bottomRight() - QPointF(4, 5), side * 0.56)
            painter.fillPath(rounded(corner, corner.width() / 2), QColor(self.fill))
            draw_glyph(painter, grown(corner, -1.5), self.player.driver.value)

        figure_width = self._figure_width(rect.right() - badge.right() - 29) if self.figure else 0
        figure = QRectF(rect.right() - 12 - figure_width, rect.top(), figure_width, self.height)
        draw_text(painter, figure, self.figure, Typeface.DISPLAY, 30, GOLD)
        words = QRectF(QPointF(badge.right() + 12, rect.top() + 6), figure.bottomLeft() - QPointF(5, 6))
        split = words.height() * (0.44 if self.status else 0)
        draw_text(painter, words.adjusted(0, 0, 0, -split), self.player.name, Typeface.BOLD, 21, align=LEFT)
        below = words.adjusted(0, words.height() - split, 0, 0)
        if self.status:
            draw_text(painter, below, self.status, Typeface.TEXT, 17, GOLD if self.lit else MUTED, align=LEFT)

    def _figure_width(self, room: float) -> float:
        """It grows only into room that the words can spare."""
        spare = room - max(text_width(self.player.name, Typeface.BOLD, 21), text_width(self.status, Typeface.TEXT, 17))
        size = size_to_fit(spare - 6, self.figure, Typeface.DISPLAY, 30)
        return text_width(self.figure, Typeface.DISPLAY, size, grows=False) + 6


def introduced(pieces: Pieces) -> Pieces:
    """With each bot's manner as the tip of its name plate."""
    plates = {key: piece.look for key, piece in pieces.items() if isinstance(piece.look, Plate) and not piece.tip}
    characters = {key: character_of(plate.player) for key, plate in plates.items()}
    return pieces | {key: replace(pieces[key], tip=translated(each.manner)) for key, each in characters.items() if each}
