"""Brings a replay's cues to the director without ever decoding a picture on the window's thread."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from gameshelf.controllers.replay import Replay
from gameshelf.controllers.table.cues import Cue, DrawPosition, SkipQueued
from gameshelf.engine.view import View
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.table.director import Director
from gameshelf.views.table.table import Table

_TURNS_AHEAD = 20  # By then a game has shown the whole of an ordinary deck.


class CueFeed:
    def __init__(self, replay: Replay, table: Table[Any], director: Director) -> None:
        self._table, self._director = table, director
        self._waiting: list[Cue] = []  # A jump whose pictures are not ready, and whatever came after it.
        self._loading = False
        # While there is nothing else to do, the pictures that a jump will most likely want are made ready.
        self._likely: Iterator[Snapshot[View]] = map(replay.snapshot, islice(replay.turn_starts(), _TURNS_AHEAD))

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or self._director.busy

    def cue(self, cue: Cue) -> None:
        """A jump replaces all that waits, so that a dragged slider builds up no queue."""
        if isinstance(cue, DrawPosition):
            self._waiting = [cue]
            self._director.cue(SkipQueued())
            self._load()
        elif self._waiting:
            self._waiting.append(cue)
        else:
            self._director.cue(cue)

    def _load(self) -> None:
        if self._loading:
            return
        jump = self._waiting[0] if self._waiting else None
        if snapshot := jump.snapshot if isinstance(jump, DrawPosition) else next(self._likely, None):
            self._loading = True
            self._table.stage.preload(self._table.looks_to_preload((), snapshot), partial(self._loaded, jump))

    def _loaded(self, jump: Cue | None) -> None:
        self._loading = False
        if jump and jump is self._waiting[0]:
            while self._waiting:
                self._director.cue(self._waiting.pop(0))
        elif jump:
            self._director.cue(jump)  # The slider has gone on, but the table should be seen to follow it.
        self._load()
