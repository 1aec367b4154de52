"""One moment of a game, as one reader sees it."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from gameshelf.engine.view import Prompt, View
from gameshelf.storage.plans import Driver, Player

V = TypeVar("V", bound=View, covariant=True)


@dataclass(frozen=True)
class Snapshot(Generic[V]):
    """All that a table or a phone needs to draw a position."""

    view: V
    players: tuple[Player, ...]
    prompts: tuple[Prompt, ...] = ()  # Those that may be answered on this screen now.

    @property
    def has_bots(self) -> bool:
        return any(player.driver is Driver.BOT for player in self.players)
