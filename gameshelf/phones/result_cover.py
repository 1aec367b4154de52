"""Keeps phones from telling a result before the big screen has."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from gameshelf.controllers.table.holds import Hold, Holds
from gameshelf.controllers.table.host import Host
from gameshelf.controllers.table.played_move import PlayedMove
from gameshelf.controllers.table.shared_screen import SharedScreen
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import View
from gameshelf.presenters.presenter import Presenter


class ResultCover:
    """A result is sent at once, but covered. A move that is too frequent to cover, such as a roll, is held back.

    Watchers are sent nothing ahead of the big screen, covered or not.
    """

    def __init__(self, host: Host, holds: Holds, screen: SharedScreen, presenter: Presenter[Any]) -> None:
        self._host, self._holds, self._screen, self._presenter = host, holds, screen, presenter
        self._held_back: PlayedMove | None = None
        self._room_shown: View | None = None

    @property
    def is_holding_back(self) -> bool:
        return self._held_back is not None

    @property
    def state(self) -> object:
        """Phones must be updated whenever this changes."""
        screen = self._screen
        return screen.results.count, self.is_holding_back, screen.is_ending_shown, screen.private_seat

    def covers_reveal(self, view: View) -> bool:
        return self._presenter.reveals(view) > self._screen.results.count

    def covers_winner(self, view: View) -> bool:
        return view.outcome is not None and not self._screen.is_ending_shown

    def views(self, seats: Iterable[Seat]) -> dict[Seat | None, View]:
        """What phones may be sent now."""
        if move := self._held_back:
            return {seat: replace(move.view_before(seat), prompt=None, players=self._host.plan.names) for seat in seats}
        return self._host.views(seats)

    def room_view(self) -> View | None:
        """What watchers may be sent now: the last position that the big screen has shown to everyone."""
        return self._room_shown and replace(self._room_shown, players=self._host.plan.names)

    def follow_move(self, move: PlayedMove) -> None:
        if not self._held_back and any(map(self._presenter.is_watched, move.events(None))):
            self._held_back = move

    def follow_screen(self) -> None:
        """What is drawn behind a dialog, or for one seat alone, does not count as told."""
        view, progress = self._screen.displayed, self._presenter.progress
        if view and view.seat is None and not self._holds.is_paused:
            if Hold.LOBBY not in self._holds and not self.covers_winner(view):
                self._room_shown = view
            if self._held_back and progress(view) >= progress(self._held_back.view(None)):
                self._held_back = None
