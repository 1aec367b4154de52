"""The night's standings in one line, for the end screen and the shelf."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from gameshelf.presenters.night_standings import NightWinner
from gameshelf.views.kit.crown import draw_crown
from gameshelf.views.kit.pawns_and_emblems import draw_pawn
from gameshelf.views.kit.translation import tooltip, tr, translated
from gameshelf.views.kit.widgets import STRETCH, Drawing, ElidedLabel, column, label, panel, row
from gameshelf.views.theme import em

_MOST_CROWNS = 4  # More wins than this are a number.
_MOST_WITH_WORDS = 5  # With more winners than this, names and games are only in the tooltips.


class _FittedLabel(ElidedLabel):
    """Asks for the width of its text, and gives way if the line is full."""

    def __init__(self, text: str, kind: str) -> None:
        super().__init__(text, kind)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(
            min(self.fontMetrics().horizontalAdvance(self.text()) + em(8), em(260)), super().sizeHint().height()
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().sizeHint().height())


def standings_strip(winners: Sequence[NightWinner]) -> QLayout:
    """Centred."""
    has_words = len(winners) <= _MOST_WITH_WORDS
    strip = panel(
        row(6, label(tr("Tonight"), "won"), 4, *(_winner(each, has_words) for each in winners), margin=4), "row"
    )
    strip.setObjectName("tonight")
    strip.setAccessibleName(". ".join([tr("Tonight"), *map(_in_words, winners)]))
    return row(STRETCH, strip, STRETCH)


def _winner(winner: NightWinner, has_words: bool) -> QWidget:
    count, pawn = len(winner.games), Drawing(34, 51, partial(draw_pawn, owner=winner.player))
    as_number = count > (_MOST_CROWNS if has_words else 1)
    crowns: list[QWidget] = [Drawing(20, 15, draw_crown) for _ in range(1 if as_number else count)]
    if as_number:
        crowns.append(label(str(count), "won", centred=True))
    widget = QWidget()
    widget.setToolTip(tooltip(_in_words(winner)))
    if has_words:
        name, games = _FittedLabel(winner.player.name, "strong"), _FittedLabel(translated(winner.text), "muted")
        words = column(STRETCH, row(*crowns, 2, name, gap=1), games, STRETCH, gap=0)
        widget.setLayout(row(pawn, words, gap=6))
    else:
        widget.setLayout(row(pawn, column(STRETCH, *crowns, STRETCH, gap=0), gap=0))
    return widget


def _in_words(winner: NightWinner) -> str:
    return tr("{name}: {text}").format(name=winner.player.name, text=translated(winner.text))
