"""A move that has been played: the views before and after it, and its events, for any seat or the room."""

from dataclasses import dataclass
from typing import Any

from gameshelf.engine.game import Game
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, Notice, Stopped, View


@dataclass(frozen=True)
class PlayedMove:
    _game: Game[Any]
    _before: object
    _after: object
    _notices: tuple[Notice, ...]

    @property
    def is_stop(self) -> bool:
        return any(isinstance(notice.public, Stopped) for notice in self._notices[:1])

    def view_before(self, seat: Seat | None) -> View:
        return self._game.view(self._before, seat)

    def view(self, seat: Seat | None) -> View:
        return self._game.view(self._after, seat)

    def events(self, seat: Seat | None) -> tuple[Event, ...]:
        return tuple(notice.seen_by(seat) for notice in self._notices)
