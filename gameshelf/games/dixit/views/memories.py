"""What Dixit adds to Memories: the last cards told, the album, and what the bots remember."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from gameshelf.controllers.memories import PastGame
from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import Card
from gameshelf.engine.dixit.view import DixitView
from gameshelf.games.dixit.views.album_viewer import AlbumViewer
from gameshelf.games.dixit.views.bot_memory_bar import BotMemoryBar
from gameshelf.views.game.memory_parts import CARDS_ON_A_TILE, MemoryParts
from gameshelf.views.kit.pictures import Picture
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import button


class DixitMemories(MemoryParts):
    def pictures(self, game: PastGame, cards: Mapping[str, Card]) -> Sequence[Picture]:
        assert isinstance(game.room, DixitView)
        told = [Picture.of(cards[each.card]) for each in game.room.rounds[-CARDS_ON_A_TILE:] if each.card in cards]
        return [*super().pictures(game, cards), *told][-CARDS_ON_A_TILE:]

    def buttons(self, shell: Shell, game: PastGame) -> Sequence[QPushButton]:
        assert isinstance(game.room, DixitView)
        if not game.room.rounds:
            return []
        return [button(tr("Album"), partial(AlbumViewer, shell, game), glyph="book", name="album")]

    def footer(self, shell: Shell, worker: Worker, *, played: bool) -> QWidget:
        return BotMemoryBar(shell, worker, played=played)
