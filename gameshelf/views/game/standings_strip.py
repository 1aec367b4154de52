"""The night's standings in one line, for the end screen and the shelf."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gameshelf.presenters.night_standings import NightWinner
from gameshelf.views.kit.crown import draw_crown
from gameshelf.views.kit.pawns_and_emblems import draw_pawn
from gameshelf.views.kit.translation import tooltip, tr, translated
from gameshelf.views.kit.widgets import STRETCH, Drawing, FittedLabel, column, label, panel, row

_MOST_CROWNS = 4  # More wins than this are a number.
_MOST_WITH_WORDS = 5  # With more winners than this, names and games are only in the tooltips.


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
        name, games = (
            FittedLabel(winner.player.name, "strong", widest=260),
            FittedLabel(translated(winner.text), "muted", widest=260),
        )
        words = column(STRETCH, row(*crowns, 2, name, gap=1), games, STRETCH, gap=0)
        widget.setLayout(row(pawn, words, gap=6))
    else:
        widget.setLayout(row(pawn, column(STRETCH, *crowns, STRETCH, gap=0), gap=0))
    return widget


def _in_words(winner: NightWinner) -> str:
    return tr("{name}: {text}").format(name=winner.player.name, text=translated(winner.text))
