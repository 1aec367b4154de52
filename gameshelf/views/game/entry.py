"""A game's entry, as the window and its pages are handed it."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeAlias

from gameshelf.presenters.entry import GameEntry

if TYPE_CHECKING:
    from gameshelf.views.game.game_views import GameViews


class WindowEntry(GameEntry):
    # Imported one at a time before `views`, while the player is choosing a game. Parts come before what uses them.
    slow_modules: tuple[str, ...] = ()

    @abstractmethod
    def views(self) -> "GameViews": ...


Games: TypeAlias = Mapping[str, WindowEntry]  # By id, in the shelf's order.
