"""What each player could have known, turn by turn: for the end screen, Memories and the replay."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget
from shiboken6 import isValid

from gameshelf.bots.clue_diced.player_help import best_guess_chances
from gameshelf.controllers.worker import Worker
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import View
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.knowledge_chart import OUT, SUBTITLE, TITLE, line_in_words, turn_label
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import RED_PENCIL, PaperLook
from gameshelf.i18n import percent
from gameshelf.presenters.game_summary import Summary
from gameshelf.storage.plans import Player
from gameshelf.storage.saves import read_saved
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.painting import LEFT, draw_text, pen, smooth_painter, square
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.translation import translated
from gameshelf.views.theme import COLOURS, INK, PENCIL, Typeface, px, tint, tuning

_HEIGHT = 330
_MOST_TICKS = 10


class KnowledgeChart(QWidget):
    def __init__(self, players: Sequence[Player], view_of: Callable[[Seat], View], worker: Worker) -> None:
        super().__init__()
        views = [view for view in map(view_of, range(len(players))) if isinstance(view, ClueView)]
        self._out = views[0].out
        self.series: Sequence[Sequence[float]] = ()
        self._players = players
        self.setObjectName("knowledge")
        self.setAccessibleName(translated(TITLE))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        worker.run(partial(best_guess_chances, views), lambda series: self._plot(series) if isValid(self) else None)

    def sizeHint(self) -> QSize:
        return QSize(px(460), px(_HEIGHT))

    def _plot(self, series: Sequence[Sequence[float]]) -> None:
        """For each seat, the chance of its best guess after the deal and after each turn."""
        self.series = series
        self.setAccessibleDescription(" ".join(map(self._summary, range(len(series)))))
        self.update()

    def _summary(self, seat: Seat) -> str:
        return translated(line_in_words(self._players[seat].name, self.series[seat], is_out=seat in self._out))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.scale(tuning.zoom, tuning.zoom)
            page = QRectF(0, 0, self.width() / tuning.zoom, self.height() / tuning.zoom)
            PaperLook(page.width(), page.height(), self.accessibleName()).paint(painter, page)
            about = translated(SUBTITLE)
            draw_text(painter, QRectF(12, 53, page.width() - 24, 20), about, Typeface.TEXT, 14, PENCIL)
            if self.series:
                plot = page.adjusted(54, 86, -26, -66)
                self._draw_axes(painter, plot)
                for seat, player in enumerate(self._players):
                    self._draw_line(painter, plot, seat)
                    share = (page.width() - 28) / len(self._players)
                    key = QRectF(18 + seat * share, page.bottom() - 34, share, 24)
                    draw_badge(painter, QRectF(key.left(), key.top() + 2, 20, 20), player)
                    draw_text(painter, key.adjusted(25, 0, -4, 0), player.name, Typeface.BOLD, 15, INK, align=LEFT)

    @property
    def _turns(self) -> int:
        return max(1, max(map(len, self.series)) - 1)

    def _draw_axes(self, painter: QPainter, plot: QRectF) -> None:
        painter.setPen(pen(tint(PENCIL, 0.3), 1))
        for share in (0, 0.25, 0.5, 0.75, 1):
            y = plot.bottom() - share * plot.height()
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            draw_text(painter, QRectF(6, y - 9, 40, 18), translated(percent(share)), Typeface.TEXT, 13, PENCIL)
        for turn in range(0, self._turns + 1, math.ceil(self._turns / _MOST_TICKS)):
            tick = QRectF(plot.left() + plot.width() * turn / self._turns - 18, plot.bottom() + 6, 36, 18)
            draw_text(painter, tick, translated(turn_label(turn)), Typeface.TEXT, 13, PENCIL)

    def _draw_line(self, painter: QPainter, plot: QRectF, seat: int) -> None:
        colour = self._players[seat].colour
        apart = 2.5 * (seat - (len(self._players) - 1) / 2)  # So that equal lines do not hide each other.
        points = [
            QPointF(plot.left() + plot.width() * turn / self._turns, plot.bottom() - chance * plot.height() + apart)
            for turn, chance in enumerate(self.series[seat])
        ]
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(QColor(COLOURS[colour]).darker(165 if colour == "white" else 135), 2.6))
        painter.drawPolyline(QPolygonF(points))
        every = len(self._players) * math.ceil(len(points) / 20)
        is_out = seat in self._out
        for point in points[max(0, len(points) - 1 - (0 if is_out else seat)) :: -every]:
            draw_badge(painter, square(point, 17), self._players[seat])
        if is_out:
            is_high = points[-1].y() < plot.top() + 20  # Above it is the subtitle.
            label = square(points[-1] + QPointF(0, 19 if is_high else -19), 20)
            draw_text(painter, label.adjusted(-24, 0, 24, 0), translated(OUT), Typeface.HAND, 22, RED_PENCIL)


def show_chart(window: QWidget, record: Path) -> None:
    """Of a finished game. Raises `BadInput`."""
    match, plan, _ = read_saved(record)
    dialog, worker = Dialog(window, translated(Summary(match.view(None)).result()), width=680), Worker()
    dialog.body.addWidget(KnowledgeChart(plan.players, match.view, worker))
    dialog.dismissed.connect(worker.close)
    offer(dialog, [DialogButton(translated(labels.CLOSE), kind="primary", name="close-chart")])
    dialog.present()
