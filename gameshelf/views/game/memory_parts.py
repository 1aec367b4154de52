"""What a game may add to Memories."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QPushButton, QWidget

from gameshelf.controllers.memories import PastGame
from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import Card
from gameshelf.views.kit.pictures import Picture, art
from gameshelf.views.kit.shell import Shell

CARDS_ON_A_TILE = 3


class MemoryParts:
    """A default that a game may extend. A tile's words come from the game's `Summary`."""

    def pictures(self, game: PastGame, cards: Mapping[str, Card]) -> Sequence[Picture]:
        """To fan out on the game's tile. `cards` are those of every deck, by id."""
        return [art(f"backs/{game.room.game}")] * CARDS_ON_A_TILE

    def buttons(self, shell: Shell, game: PastGame) -> Sequence[QPushButton]:
        """For a finished game, beside Replay."""
        return ()

    def replay_buttons(self, shell: Shell, record: Path) -> Sequence[QPushButton]:
        """For the top bar of a finished game's replay."""
        return ()

    def footer(self, shell: Shell, worker: Worker, *, played: bool) -> QWidget | None:
        """A line at the foot of the page. `played` says whether any saved game is of this game."""
        return None


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()
