"""A case on paper: its folder, its photograph, and slips of writing."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from gameshelf.games.clue_diced.views.pieces.cards_and_boards import RED_PENCIL, PaperLook
from gameshelf.views.kit.painting import (
    LEFT,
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
from gameshelf.views.kit.pictures import Picture, draw_picture
from gameshelf.views.table.look import Look
from gameshelf.views.theme import DEEP_GOLD, INK, NIGHT, PENCIL, Typeface, tint, tuning

TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
TAB = 40
_MANILA = "#ecd096", "#d9b673"


def draw_folder(painter: QPainter, rect: QRectF, label: str) -> None:
    """Manila card, with a tab in the top `TAB` units."""
    cover = rect.adjusted(0, TAB - 4, 0, 0)
    tab = QRectF(rect.left(), rect.top(), min(rect.width(), text_width(label, Typeface.DISPLAY, 24) + 56), TAB + 14)
    draw_shadow(painter, cover, 12, 13)
    painter.fillPath(rounded(cover, 12).united(rounded(tab, 12)), vertical_gradient(rect, *_MANILA))
    painter.strokePath(rounded(grown(cover, -7), 7), pen(tint("#8a6426", 0.35), 1.5))
    draw_text(
        painter, QRectF(tab.left() + 12, tab.top() + 3, tab.width() - 24, TAB - 4), label, Typeface.DISPLAY, 24, INK
    )


def draw_photograph(painter: QPainter, rect: QRectF, picture: Picture, angle: float = -1.5) -> None:
    """With a white border, and a strip of tape."""
    painter.save()
    painter.translate(rect.center())
    painter.rotate(angle)
    rect = rect.translated(-rect.center())
    draw_shadow(painter, rect, 3, 7)
    painter.fillPath(rounded(rect, 3), QColor("#fffdf6"))
    inside = grown(rect, -max(6, rect.width() / 55))
    if not draw_picture(painter, rounded(inside, 1), picture):
        painter.fillRect(inside, QColor(NIGHT))
        draw_glyph(painter, square(inside.center(), inside.height() / 2), "bonus-magnifier", DEEP_GOLD)
    tape = QPainterPath()
    tape.addRect(QRectF(QPointF(-rect.width() / 10, rect.top() - 9), QPointF(rect.width() / 10, rect.top() + 13)))
    painter.fillPath(tape, tint("#f3e2a8", 0.8))
    painter.restore()


def draw_stamp(painter: QPainter, rect: QRectF, text: str, colour: str = RED_PENCIL) -> None:
    painter.save()
    painter.translate(rect.center())
    painter.rotate(-9)
    rect = rect.translated(-rect.center())
    painter.fillPath(rounded(rect, 8), tint("#fffdf6", 0.88))
    painter.strokePath(rounded(grown(rect, -4), 6), pen(colour, 3.5))
    draw_text(painter, grown(rect, -9), text, Typeface.DISPLAY, rect.height() * 0.5, colour)
    painter.restore()


@dataclass(frozen=True)
class Stamp(Look):
    text: str

    margin = 30

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_stamp(painter, rect, self.text)


@dataclass(frozen=True)
class ClosedFile(Look):
    picture: Picture
    title: str

    margin = 14

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_shadow(painter, rect, 8, 8)
        painter.fillPath(rounded(rect, 8), vertical_gradient(rect, *_MANILA))
        photograph = QRectF(rect.left() + 7, rect.top() + 7, 84, self.height - 14)
        draw_picture(painter, rounded(photograph, 4), self.picture)
        draw_text(painter, rect.adjusted(100, 5, -6, -5), self.title, Typeface.DISPLAY, 19, INK, align=LEFT, wrap=True)


@dataclass(frozen=True)
class PaperSlip(Look):
    """A few lines on paper, perhaps under a heading."""

    text: str
    heading: str = ""
    size: float = 22

    margin = PaperLook.margin

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        PaperLook(self.width, self.height).paint(painter, rect)
        inside = rect.adjusted(18, 8, -16, -10)
        if self.heading:
            heading = QRectF(inside.left(), inside.top(), inside.width(), 36)
            draw_text(painter, heading, self.heading, Typeface.HAND, 32, RED_PENCIL, align=LEFT)
            inside.setTop(heading.bottom())
        draw_text(painter, inside, self.text, Typeface.TEXT, self.size, INK, align=LEFT, wrap=True)


@dataclass(frozen=True)
class CaseCard(Look):
    """The case in little room: its photograph, with the story beside it."""

    picture: Picture
    where: str
    title: str
    story: str

    margin = 18

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_folder(painter, rect, self.where)
        title = QRectF(rect.left() + 22, rect.top() + TAB + 8, self.width - 44, 44)
        draw_text(painter, title, self.title, Typeface.DISPLAY, 30, INK, align=LEFT)
        photograph = QRectF(title.left(), title.bottom() + 14, 252, 172)
        draw_photograph(painter, photograph, self.picture)
        story = QRectF(QPointF(photograph.right() + 18, title.bottom()), rect.bottomRight() - QPointF(18, 14))
        draw_text(painter, story, self.story, Typeface.TEXT, 20, INK, align=LEFT, wrap=True)


@dataclass(frozen=True)
class CaseFile(Look):
    """The open file with which a game begins."""

    picture: Picture
    label: str
    where: str
    title: str
    story: str
    wanted: tuple[tuple[Picture, str, str], ...]  # Each role's emblem, name and question.
    goal: str

    margin = 18

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_folder(painter, rect, self.label)
        left = QRectF(rect.left() + 36, rect.top() + TAB + 34, 560, 380)
        draw_photograph(painter, left, self.picture)
        draw_text(
            painter, QRectF(left.left(), left.bottom() + 10, left.width(), 48), self.where, Typeface.HAND, 40, INK
        )
        goal = QRectF(QPointF(left.left(), left.bottom() + 62), QPointF(left.right(), rect.bottom() - 22))
        draw_text(painter, goal, self.goal, Typeface.BOLD, 24, "#6e1a12", wrap=True)

        page = QRectF(QPointF(left.right() + 36, rect.top() + TAB + 18), rect.bottomRight() - QPointF(26, 22))
        PaperLook(page.width(), page.height()).paint(painter, page)
        inside = page.adjusted(28, 14, -24, -14)
        title = QRectF(inside.left(), inside.top(), inside.width(), 64)
        draw_text(painter, title, self.title, Typeface.DISPLAY, 38, INK, align=LEFT)
        top = inside.bottom() - 92 * len(self.wanted)
        story = QRectF(title.bottomLeft(), QPointF(inside.right(), top - 8))
        size = min(29 * tuning.text, 36)  # Any larger, it would outweigh the title.
        draw_text(painter, story, self.story, Typeface.TEXT, size, INK, align=LEFT, wrap=True, grows=False)
        for index, (emblem, role, question) in enumerate(self.wanted):
            line = QRectF(inside.left(), top + 92 * index, inside.width(), 92)
            painter.fillRect(QRectF(line.left(), line.top(), line.width(), 1.5), tint(PENCIL, 0.3))
            draw_picture(painter, square(QPointF(line.left() + 32, line.center().y()), 62), emblem)
            draw_text(painter, line.adjusted(80, 8, 0, -52), role, Typeface.DISPLAY, 23, RED_PENCIL, align=LEFT)
            draw_text(
                painter, line.adjusted(80, 38, 0, -2), question, Typeface.TEXT, 23, INK, align=TOP_LEFT, wrap=True
            )
