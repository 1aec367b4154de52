"""A player's figures as a tile."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from gameshelf.controllers.figures import Figures
from gameshelf.i18n import AnyText, dotted, say, say_n, shortened, wording
from gameshelf.presenters.game_summary import Share
from gameshelf.views.kit.painting import rounded, smooth_painter
from gameshelf.views.kit.pawns_and_emblems import draw_pawn
from gameshelf.views.kit.translation import on_one_line, tooltip, translated
from gameshelf.views.kit.widgets import STRETCH, Drawing, ElidedLabel, Part, Wide, column, label, panel, row
from gameshelf.views.theme import COLOURS, LINE, px

_RIVALS_SHOWN = 3


def player_tile(figures: Figures) -> QWidget:
    player = figures.player
    games = say_n("{count} game", "{count} games", figures.games)
    subtitle = translated(games) if player.is_person else on_one_line(games, say("bot"))
    name = column(ElidedLabel(player.name, "heading"), ElidedLabel(subtitle, "muted"), gap=0)
    parts: list[Part] = [row(Drawing(38, 57, partial(draw_pawn, owner=player)), Wide(name))]
    spoken = [player.name, subtitle]
    for heading, share in {say("Wins"): Share(figures.wins, figures.games), **figures.shares}.items():
        if share.whole:
            amount = say("{part} of {whole}", part=share.part, whole=share.whole)
            line = row(ElidedLabel(translated(heading)), label(translated(amount), "strong"))
            parts.append(column(line, _Bar(share.part / share.whole, player.colour), gap=2))
            spoken.append(_spoken(heading, amount))
    for heading, rivals in figures.rivals.items():
        if rivals:
            parts.append(_rivals(translated(heading), rivals))
            spoken.append(_spoken(heading, _ranking(rivals, _RIVALS_SHOWN)))
    tile = panel(column(*parts, STRETCH, gap=8, margin=16))
    tile.setAccessibleName(". ".join(spoken))
    return tile


def _spoken(heading: AnyText, figure: AnyText) -> str:
    return translated(say("{heading}: {figure}", heading=heading, figure=figure))


def _rivals(heading: str, rivals: Counter[Figures]) -> QLayout:
    line = ElidedLabel(translated(_ranking(rivals, _RIVALS_SHOWN)), "strong")
    line.setToolTip(tooltip(translated(_ranking(rivals, 12))))
    return column(ElidedLabel(heading, "muted"), line, gap=0)


def _ranking(rivals: Counter[Figures], most: int) -> AnyText:
    entry = wording("{name} ×{times}")
    return dotted(
        [entry(name=shortened(each.player.name, 12), times=times) for each, times in rivals.most_common(most)]
    )


class _Bar(QWidget):
    def __init__(self, share: float, colour: str) -> None:
        super().__init__()
        self._share, self._colour = share, colour

    def sizeHint(self) -> QSize:
        return QSize(px(60), px(7))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for share, colour in ((1, LINE), (self._share, COLOURS[self._colour])):
                painter.fillPath(rounded(QRectF(0, 0, self.width() * share, px(7)), px(3)), QColor(colour))
