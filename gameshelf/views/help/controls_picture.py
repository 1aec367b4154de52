"""The pictures in every manual's last chapter, on how to work the table."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gameshelf.i18n import say
from gameshelf.presenters.manual_chapter import EXAMPLE_NAMES
from gameshelf.views.game.illustration_layout import MIDDLE, at
from gameshelf.views.kit.painting import draw_shadow, draw_text, pen, rounded, vertical_gradient
from gameshelf.views.kit.pictures import Picture, art, draw_picture
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, spread
from gameshelf.views.table.shared_looks import Caption, GlyphButton, Pawn, Tag
from gameshelf.views.theme import CREAM, DEEP_GOLD, INK, PAPER, PENCIL, Typeface


@dataclass(frozen=True)
class Keycap(Look):
    text: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect.translated(0, 5), 10, 8)
        painter.fillPath(rounded(rect.translated(0, 6), 10), QColor(PENCIL))
        painter.fillPath(rounded(rect, 10), vertical_gradient(rect, CREAM, PAPER))
        draw_text(painter, rect.adjusted(4, 0, -4, 0), self.text, Typeface.BOLD, 22, INK)


@dataclass(frozen=True)
class FramedPicture(Look):
    picture: Picture

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, 14, 12)
        draw_picture(painter, rounded(rect, 14), self.picture)
        painter.strokePath(rounded(rect, 14), pen(DEEP_GOLD, 2))


def card_game_controls(card: Look) -> list[Piece]:
    """`card` is one of the game's cards, about 200 wide."""
    return [
        at(card, 140, 205, -4, 0.95),
        at(GlyphButton(64, 64, "zoom"), 226, 190),
        at(FramedPicture(330, 250, art("tables/curtain")), 445, 205),
        at(Pawn(64, 96, "yellow"), 445, 175),
        at(Tag.fitting(translated(say("Pass to {name}", name=EXAMPLE_NAMES[1])), 290, 46), 445, 262),
        *keys_row(tr("look, skip")),
    ]


def keys_row(use_of_space: str) -> list[Piece]:
    keys = {tr("Tab"): tr("move on"), tr("Enter"): tr("choose"), tr("Space"): use_of_space, tr("Esc"): tr("menu")}
    pieces = []
    for (key, use), x in zip(keys.items(), spread(len(keys), MIDDLE, 148), strict=True):
        pieces += [at(Keycap(120, 62, key), x, 455), at(Caption(140, 32, use, size=22), x, 520)]
    return pieces
