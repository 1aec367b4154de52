"""A bot's remark, in a speech bubble that lies wherever the table has room."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QPushButton

from gameshelf.bots.characters import BotRemark
from gameshelf.controllers.session import Session
from gameshelf.engine.view import View
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import Player
from gameshelf.views.kit.animation import Animator, Tween, between, ease_out
from gameshelf.views.kit.painting import (
    LEFT,
    draw_shadow,
    draw_text,
    grown,
    rounded,
    smooth_painter,
    square,
    text_width,
)
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.translation import announce, tooltip, tr, translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import TABLE_HEIGHT, TABLE_WIDTH, Piece
from gameshelf.views.table.shared_looks import Plate
from gameshelf.views.table.table import Table
from gameshelf.views.theme import INK, PAPER, Speed, Typeface, tuning

_HEIGHT = 68
_TEXT_SIZE = 21
_LARGEST_TEXT = 24  # Of which two lines fit.
_TAIL = 16
_PADDING = 16
_WIDEST_TEXT = 480
_UPRIGHT_WIDTH = 204  # Fits under a column of name plates.
_UPRIGHT_FACE = 44
_STEP = 6  # Between the places that are tried.


@dataclass(frozen=True)
class RemarkLook(Look):
    """The speaker's face, and its words beside it."""

    player: Player
    text: str

    margin = 8

    @classmethod
    def fitting(cls, player: Player, text: str) -> "RemarkLook":
        size = min(_TEXT_SIZE * tuning.text, _LARGEST_TEXT)
        words = min(_WIDEST_TEXT, text_width(text, Typeface.TEXT, size, grows=False) / 2 + 50)  # On two lines.
        return cls(_HEIGHT + _TAIL + words + 2 * _PADDING, _HEIGHT, player, text)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        body = rect.adjusted(self.height + _TAIL, 0, 0, 0)
        mouth, tail = QPointF(body.left() + 1, body.center().y()), QPainterPath()
        tail.addPolygon(QPolygonF([mouth - QPointF(0, 12), mouth - QPointF(_TAIL - 1, -4), mouth + QPointF(0, 8)]))
        draw_shadow(painter, body, 18, 7)
        painter.fillPath(rounded(body, 18).united(tail), QColor(PAPER))
        words = body.adjusted(_PADDING, 4, -_PADDING, -4)
        draw_text(painter, words, self.text, Typeface.TEXT, _TEXT_SIZE, INK, align=LEFT, wrap=True)
        draw_badge(painter, QRectF(rect.left(), rect.top(), self.height, self.height), self.player)


@dataclass(frozen=True)
class UprightRemarkLook(RemarkLook):
    """For the room beside the cards: the face sits on top of a narrow bubble."""

    @classmethod
    def fitting(cls, player: Player, text: str) -> "RemarkLook":
        lines = min(7, 1 + math.ceil(text_width(text, Typeface.TEXT, _TEXT_SIZE - 3) / (_UPRIGHT_WIDTH - _PADDING)))
        return cls(_UPRIGHT_WIDTH, _UPRIGHT_FACE + 8 + lines * (_TEXT_SIZE + 2), player, text)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        body = rect.adjusted(0, _UPRIGHT_FACE / 2, 0, 0)
        draw_shadow(painter, body, 18, 7)
        painter.fillPath(rounded(body, 18), QColor(PAPER))
        words = body.adjusted(_PADDING / 2, _UPRIGHT_FACE / 2, -_PADDING / 2, -8)
        draw_text(painter, words, self.text, Typeface.TEXT, _TEXT_SIZE, INK, wrap=True)
        draw_badge(painter, square(QPointF(body.center().x(), body.top()), _UPRIGHT_FACE), self.player)


class SpeechBubble(QPushButton):
    """Shows only over a position that the table has finished drawing. Pressing it puts it away."""

    def __init__(self, table: Table[Any], session: Session) -> None:
        super().__init__(table.stage)
        self._table, self._session = table, session
        self._view: View | None = None
        self._remark: BotRemark | None = None
        self._speech: RemarkLook | None = None
        self._grown = 1.0
        self._animator = Animator(self)
        self.setObjectName("remark")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setToolTip(tooltip(tr("Click to put this away. Settings can switch remarks off.")))
        self.hide()
        self.clicked.connect(self.hide)
        table.drawn.connect(self._drawn)
        table.moving_on.connect(self._moving_on)
        table.stage.rescaled.connect(self._place)
        session.remarks_changed.connect(self._refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        if speech := self._speech:
            rect = QRectF(self.rect())
            scale = between(0.8, 1, self._grown) * rect.width() / (speech.width + 2 * speech.margin)
            with smooth_painter(self) as painter:
                painter.setOpacity(self._grown)
                speech.paint_at(painter, rect.center(), scale)

    def _drawn(self) -> None:
        self._view = self._table.snapshot.view
        self._refresh()

    def _moving_on(self, after: Snapshot[View]) -> None:
        if not self._due(after.view):
            self._view = None
            self._refresh()

    def _due(self, view: View | None) -> BotRemark | None:
        if view is None or not self._session.screen.may_draw_attention:
            return None
        return self._session.remarks.remark_at(view)

    def _refresh(self) -> None:
        remark = self._due(self._view)
        is_new, self._remark = remark != self._remark, remark
        self._place()
        if not remark:
            self.setAccessibleName("")
            self.hide()
        elif is_new:
            self.setAccessibleName(translated(remark.attributed(self._table.snapshot.view)))
            self.show()
            self._animator.play([Tween(Speed.FADE, self._grow, easing=ease_out)])
            announce(self, self.accessibleName())

    def _grow(self, progress: float) -> None:
        self._grown = progress
        self.update()

    def _place(self) -> None:
        if remark := self._remark:
            player, stage = self._table.snapshot.players[remark.seat], self._table.stage
            text = translated(remark.attributed(self._table.snapshot.view))
            self._speech, place = clearest_bubble(player, text, list(stage.pieces.values()))
            self.setGeometry(stage.on_screen(grown(place, RemarkLook.margin)).toAlignedRect())
            self.raise_()


def clearest_bubble(player: Player, text: str, pieces: Sequence[Piece]) -> tuple[RemarkLook, QRectF]:
    """It stands upright only where lying down would cover a card, and standing hides less."""
    wide, upright = RemarkLook.fitting(player, text), UprightRemarkLook.fitting(player, text)
    place, cost = _clearest_place(wide, pieces)
    if any(piece.zooms and piece.rect.intersects(place) for piece in pieces):
        upright_place, upright_cost = _clearest_place(upright, pieces)
        if upright_cost < cost:
            return upright, upright_place
    return wide, place


def _clearest_place(speech: RemarkLook, pieces: Sequence[Piece]) -> tuple[QRectF, float]:
    """Where it hides least, and of such places the one nearest to the speaker's name plate, with the cost of that.

    It keeps to the lower half, so that words which come after it, such as an explanation, do not push it about.
    """
    import numpy as np  # Slow to import, and most tables never need it.

    width, height, edge = speech.width, speech.height, speech.margin
    left = np.arange(edge, TABLE_WIDTH - width - edge, _STEP)
    top = np.arange(TABLE_HEIGHT / 2, TABLE_HEIGHT - height - edge, _STEP)
    cost = np.zeros((len(top), len(left)))
    for piece in pieces:
        taken = grown(piece.rect, 3)
        across = (np.minimum(left + width, taken.right()) - np.maximum(left, taken.left())).clip(0)
        down = (np.minimum(top + height, taken.bottom()) - np.maximum(top, taken.top())).clip(0)
        # The edge of a picture is less missed than a word or a pawn, and the scenery least of all.
        cost += np.outer(down, across) * (0.05 if not piece.z else 1 if piece.zooms else 5)
        if isinstance(piece.look, Plate) and piece.look.player == speech.player:
            cost += np.hypot(left + width / 2 - piece.pose.x, (top - piece.pose.y)[:, None])
    row, column = divmod(int(cost.argmin()), len(left))
    return QRectF(left[column], top[row], width, height), float(cost.min())
