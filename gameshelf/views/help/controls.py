"""The last chapter of every manual: how to work the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gameshelf.views.game.manual_chapter import MIDDLE, Chapter, Paragraph, at, example_names
from gameshelf.views.kit.painting import downward, draw_shadow, draw_text, pen, rounded
from gameshelf.views.kit.pictures import Picture, art, draw_picture
from gameshelf.views.kit.words import tr
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, spread
from gameshelf.views.table.shared_looks import Caption, GlyphButton, Pawn, Tag
from gameshelf.views.theme import CREAM, DEEP_GOLD, INK, PAPER, PENCIL, Face


@dataclass(frozen=True)
class Keycap(Look):
    text: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect.translated(0, 5), 10, 8)
        painter.fillPath(rounded(rect.translated(0, 6), 10), QColor(PENCIL))
        painter.fillPath(rounded(rect, 10), downward(rect, CREAM, PAPER))
        draw_text(painter, rect.adjusted(4, 0, -4, 0), self.text, Face.BOLD, 22, INK)


@dataclass(frozen=True)
class Framed(Look):
    picture: Picture

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, 14, 12)
        draw_picture(painter, rounded(rect, 14), self.picture)
        painter.strokePath(rounded(rect, 14), pen(DEEP_GOLD, 2))


def controls_chapter(card: Look, own: Sequence[Paragraph]) -> Chapter:
    """`card` is one of the game's cards, about 200 wide, and `own` is what only this game needs said."""
    paragraphs = [
        *own,
        Paragraph(
            tr(
                "Right-click a card, rest the pointer on it or press Space. "
                "The arrow keys go to the next card, and any other key or click puts it down."
            ),
            tr("A closer look"),
        ),
        Paragraph(
            tr(
                "When people share the screen, it closes before anything secret shows. While the screen has a"
                " coloured frame, only that player looks. It calls everyone back when there is something to see."
            ),
            tr("The curtain"),
        ),
    ]
    picture = [
        at(card, 140, 205, -4, 0.95),
        at(GlyphButton(64, 64, "zoom"), 226, 190),
        at(Framed(330, 250, art("tables/curtain")), 445, 205),
        at(Pawn(64, 96, "yellow"), 445, 175),
        at(Tag.fitting(tr("Pass to {name}").format(name=example_names()[1]), 290, 46), 445, 262),
    ]
    words = tr("A card under a magnifying glass, the curtain, and the four keys that work the table.")
    return plain_controls_chapter(paragraphs, picture, words, tr("look, skip"))


def plain_controls_chapter(own: Sequence[Paragraph], above: Sequence[Piece], in_words: str, space: str) -> Chapter:
    """For a game with no cards and no curtain. `above` is drawn over the keys, and `space` is what Space does."""
    paragraphs = [
        Paragraph(tr("The line at the top always says who must do what.")),
        *own,
        Paragraph(
            tr(
                "Tab moves on and Enter chooses. A click or Space skips an animation. F1 opens this book. Esc opens"
                " the menu, where you can leave: every move is saved."
            ),
            tr("Keys"),
        ),
    ]
    keys = {tr("Tab"): tr("move on"), tr("Enter"): tr("choose"), tr("Space"): space, tr("Esc"): tr("menu")}
    picture = list(above)
    for (key, use), x in zip(keys.items(), spread(len(keys), MIDDLE, 148), strict=True):
        picture += [at(Keycap(120, 62, key), x, 455), at(Caption(140, 32, use, size=22), x, 520)]
    return Chapter(tr("Controls"), tr("Finding your way round"), paragraphs, picture, in_words, on_phones=False)
