"""What Clue Diced adds to Memories: the gang that was in the envelope, and the chart."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPushButton

from gameshelf.controllers.memories import PastGame
from gameshelf.decks.deck import Card
from gameshelf.engine.clue_diced.rules import colour_of
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.views.knowledge_chart import show_chart
from gameshelf.views.game.memory_parts import MemoryParts
from gameshelf.views.kit.pictures import Picture, art
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import translated
from gameshelf.views.kit.widgets import button


class ClueMemories(MemoryParts):
    def pictures(self, game: PastGame, cards: Mapping[str, Card]) -> Sequence[Picture]:
        assert isinstance(game.room, ClueView)
        return [art(f"portraits/{colour_of(card)}") for card in game.room.envelope] or super().pictures(game, cards)

    def buttons(self, shell: Shell, game: PastGame) -> Sequence[QPushButton]:
        return [_chart_button(shell, game.path, "")]

    def replay_buttons(self, shell: Shell, record: Path) -> Sequence[QPushButton]:
        return [_chart_button(shell, record, "icon")]


def _chart_button(shell: Shell, record: Path, kind: str) -> QPushButton:
    show = partial(shell.attempt, partial(show_chart, shell, record))
    return button(translated(labels.CHART), show, kind, glyph="chart", name="chart")
