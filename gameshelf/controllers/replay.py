"""A recorded game that can be wound to any move, and seen from any side."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import Any, TypeAlias

from PySide6.QtCore import QObject, Signal

from gameshelf.controllers.table.cues import DrawPosition, PlayEvents
from gameshelf.engine.match import Match
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, Notice, View
from gameshelf.presenters.entry import GameEntry
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import Plan, Player
from gameshelf.storage.seat_history import players_at, read_handovers


class Onlooker(Enum):
    OPEN = auto()  # All cards face up.
    ROOM = auto()


Viewpoint: TypeAlias = Seat | Onlooker


class Replay(QObject):
    """Keeps every position, so that seeking costs the same anywhere. Positions share most of their parts."""

    cued = Signal(object)
    moved = Signal()

    def __init__(self, entry: GameEntry, match: Match, plan: Plan, notes: dict[str, Any]) -> None:
        super().__init__()
        self.plan = plan
        self._handovers = read_handovers(notes, len(self.plan.players))
        self.outcome = match.outcome
        self.summary = entry.summary(match.view(None))
        self.rules = match.game.resolved_rules
        self._game = match.game
        self._states = [match.game.start()]
        self._notices: list[tuple[Notice, ...]] = []
        for move in match.moves:
            state, notices = match.game.apply(self._states[-1], move)
            self._states.append(state)
            self._notices.append(notices)
        self.length = len(match.moves)
        self.turns = self.turn_at(self.length)
        self.viewpoint = self.viewpoints[0]
        # A finished game opens with the cards dealt, and any other where it was left.
        self.position = 1 if self.outcome else self.length

    @property
    def viewpoints(self) -> tuple[Viewpoint, ...]:
        """The secrets of an unfinished game are still secrets."""
        return (*Onlooker, *self._game.seats) if self.outcome else (Onlooker.ROOM,)

    @property
    def at_end(self) -> bool:
        return self.position == self.length

    def turn_at(self, position: int) -> int:
        return max(1, self._game.view(self._states[position], None).turn)

    def turn_starts(self) -> Iterator[int]:
        return map(self._start_of, range(1, self.turns + 1))

    def snapshot(self, position: int) -> Snapshot[View]:
        state = self._states[position]
        if self.viewpoint is Onlooker.OPEN:
            view = self._game.open_view(state)
        else:
            view = self._game.view(state, None if self.viewpoint is Onlooker.ROOM else self.viewpoint)
        players = self.players_at(position)
        return Snapshot(replace(view, prompt=None, players=tuple(each.name for each in players)), players)

    def players_at(self, position: int) -> tuple[Player, ...]:
        """Those who made the last move; or at the very end, those who are there now."""
        return players_at(position + (position == self.length), self.plan.players, self._handovers)

    def seek(self, position: int) -> None:
        self.position = max(0, min(position, self.length))
        self.cued.emit(DrawPosition(self.snapshot(self.position)))
        self.moved.emit()

    def step(self) -> None:
        """Acts out the next move."""
        if not self.at_end:
            events = tuple(map(self._seen, self._notices[self.position]))
            self.position += 1
            self.cued.emit(PlayEvents(events, self.snapshot(self.position)))
            self.moved.emit()

    def next_turn(self) -> None:
        self.seek(self._start_of(self.turn_at(self.position) + 1))

    def previous_turn(self) -> None:
        """To the start of this turn, or from there to the start of the one before."""
        self.seek(self._start_of(self.turn_at(max(0, self.position - 1))))

    def look_as(self, viewpoint: Viewpoint) -> None:
        if viewpoint in self.viewpoints:
            self.viewpoint = viewpoint
            self.seek(self.position)

    def note(self, key: str) -> Any:
        """A player's own marks are stored only as they last stood, which would be untrue of any earlier move."""
        return None

    def set_note(self, key: str, value: object) -> None:
        """A replay changes nothing."""

    def _start_of(self, turn: int) -> int:
        return bisect_left(range(self.length + 1), turn, key=self.turn_at)

    def _seen(self, notice: Notice) -> Event:
        if self.viewpoint is Onlooker.OPEN:
            # A deal tells each seat something else, and no one seat's part may pass for the onlooker's own.
            event = notice.seen_openly()
            return event if all(each == event for each in notice.private.values()) else notice.public
        return notice.seen_by(None if self.viewpoint is Onlooker.ROOM else self.viewpoint)
