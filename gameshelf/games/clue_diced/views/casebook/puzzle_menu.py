"""The casebook's first screen: the detective's rank, and today's three folders."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from gameshelf.games.clue_diced.detective_profiles import MOST_STARS, Detective
from gameshelf.games.clue_diced.presenters.casebook.casebook import LevelOffer
from gameshelf.games.clue_diced.presenters.casebook.levels import PuzzleId
from gameshelf.games.clue_diced.presenters.casebook.ranks import rank_of
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import RED_PENCIL, SHADE, WALNUT, WoodenBoard
from gameshelf.games.clue_diced.views.pieces.case_papers import TAB, draw_folder, draw_photograph, draw_stamp
from gameshelf.views.kit.painting import LEFT, draw_glyph, draw_text, grown, pen, rounded, square, vertical_gradient
from gameshelf.views.kit.pawns_and_emblems import shape
from gameshelf.views.kit.pictures import Picture, art
from gameshelf.views.kit.translation import on_one_line, translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import TABLE_WIDTH, Piece, Pieces, Pose, spread
from gameshelf.views.table.shared_looks import Tag
from gameshelf.views.theme import CREAM, DEEP_GOLD, GOLD, INK, PENCIL, Typeface, tint

_MIDDLE = TABLE_WIDTH / 2


def draw_stars(painter: QPainter, centre: QPointF, side: float, earned: int) -> None:
    for index, x in enumerate(spread(MOST_STARS, centre.x(), side * 1.15)):
        star = shape("yellow", square(QPointF(x, centre.y()), side))
        painter.fillPath(star, QColor("#ffc928") if index < earned else tint(WALNUT, 0.14))
        painter.strokePath(star, pen(tint(WALNUT, 0.9 if index < earned else 0.4), side / 18))


@dataclass(frozen=True)
class FolderLook(Look):
    label: str
    picture: Picture
    title: str
    meaning: str
    stars: int
    stamp: str

    margin = 18

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_folder(painter, rect, self.label)
        photograph = QRectF(rect.left() + 30, rect.top() + TAB + 24, self.width - 60, (self.width - 60) / 1.5)
        draw_photograph(painter, photograph, self.picture)
        title = QRectF(rect.left() + 18, photograph.bottom() + 12, self.width - 36, 46)
        draw_text(painter, title, self.title, Typeface.DISPLAY, 30, INK)
        draw_text(
            painter, QRectF(title.left(), title.bottom(), title.width(), 34), self.meaning, Typeface.TEXT, 21, INK
        )
        draw_stars(painter, QPointF(rect.center().x(), rect.bottom() - 44), 40, self.stars)
        if self.stamp:
            stamp = QRectF(photograph.right() - 210, photograph.bottom() - 84, 220, 72)
            draw_stamp(painter, stamp, self.stamp, RED_PENCIL if self.stars else PENCIL)


@dataclass(frozen=True)
class RankPlate(Look):
    rank: int
    title: str
    record: str
    outlook: str
    progress: float

    margin = WoodenBoard.margin

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        WoodenBoard(self.width, self.height).paint(painter, rect)
        self._draw_medal(painter, QPointF(rect.left() + 74, rect.center().y()))
        words = QRectF(rect.left() + 144, rect.top() + 16, self.width / 2 - 150, 50)
        draw_text(painter, words, self.title, Typeface.DISPLAY, 38, GOLD, align=LEFT)
        draw_text(
            painter, QRectF(words.left(), words.bottom(), words.width(), 32), self.record, Typeface.TEXT, 22, align=LEFT
        )
        bar = QRectF(rect.center().x() + 20, rect.top() + 72, self.width / 2 - 60, 18)
        draw_text(
            painter, QRectF(bar.left(), rect.top() + 22, bar.width(), 42), self.outlook, Typeface.BOLD, 22, align=LEFT
        )
        painter.fillPath(rounded(bar, 9), tint(SHADE, 0.7))
        if self.progress:
            filled = QRectF(bar.left(), bar.top(), max(18, bar.width() * self.progress), bar.height())
            painter.fillPath(rounded(filled, 9), vertical_gradient(bar, "#ffe6a3", DEEP_GOLD))
        painter.strokePath(rounded(bar, 9), pen(DEEP_GOLD, 1.5))

    def _draw_medal(self, painter: QPainter, centre: QPointF) -> None:
        """It gains a star with each rank."""
        disc = square(centre, 92)
        painter.fillPath(rounded(disc, 46), vertical_gradient(disc, "#ffe6a3", DEEP_GOLD))
        painter.fillPath(rounded(grown(disc, -19), 27), QColor(WALNUT))
        draw_glyph(painter, square(centre, 36), "bonus-magnifier", GOLD)
        for turn in spread(self.rank, 0, 0.56):
            star = square(centre + QPointF(math.sin(turn), -math.cos(turn)) * 36.5, 15)
            painter.fillPath(shape("yellow", star), QColor(WALNUT))


def menu_pieces(detective: Detective, offers: Sequence[LevelOffer], choose: Callable[[PuzzleId], object]) -> Pieces:
    rank = rank_of(detective)
    title, outlook = translated(rank.title), translated(rank.outlook)
    record = on_one_line(detective.name, rank.record)
    plate = RankPlate(1100, 120, rank.number, title, record, outlook, rank.progress)
    pieces = {"rank": Piece(plate, Pose(_MIDDLE, 66), name=on_one_line(title, record, outlook), tab_stop=False)}
    for offer, x in zip(offers, spread(len(offers), _MIDDLE, 510), strict=True):
        level, name = offer.today.difficulty, translated(offer.accessible_name)
        tag = Tag(400, 52, translated(offer.another_text), fill=WALNUT, ink=CREAM)
        pieces[f"today:{level}"] = Piece(_folder(offer), Pose(x, 412), name=name, on_click=partial(choose, offer.today))
        pieces[f"another:{level}"] = Piece(tag, Pose(x, 720), name=tag.text, on_click=partial(choose, offer.another))
    return pieces


def _folder(offer: LevelOffer) -> FolderLook:
    label, title, meaning, stamp = map(translated, (offer.label, offer.story.title, offer.meaning, offer.stamp))
    return FolderLook(460, 530, label, art(offer.story.picture), title, meaning, offer.stars, stamp)
