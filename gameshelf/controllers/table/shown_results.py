"""How many results the big screen has shown. One that is still to come is kept with the save, for the next table."""

from typing import Any

from gameshelf.controllers.table.holds import Holds
from gameshelf.controllers.table.host import Host
from gameshelf.controllers.table.played_move import PlayedMove
from gameshelf.engine.view import View
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.saved_notes import SavedNotes

_NOTE = "results_shown"  # None when all have been.


class ShownResults:
    def __init__(self, host: Host, holds: Holds, presenter: Presenter[Any], notes: SavedNotes) -> None:
        self._host, self._holds, self._presenter, self._notes = host, holds, presenter, notes
        noted = notes.note(_NOTE)
        self.count = noted if type(noted) is int and 0 <= noted < self._total else self._total

    def follow_screen(self, view: View | None) -> None:
        """What is drawn behind a dialog, or for one of several people, does not count."""
        if view and not self._holds.is_paused and (view.seat is None or not self._host.plan.is_screen_shared):
            self.count = max(self.count, self._presenter.reveals(view))
            if self._notes.note(_NOTE) is not None:
                self.save()

    def missed_moves(self) -> list[PlayedMove]:
        """All the moves since the last position whose results were shown."""
        moves = self._host.moves_so_far() if self.count < self._total else ()
        return [move for move in moves if self._presenter.reveals(move.view(None)) > self.count]

    def save(self) -> None:
        if (note := self.count if self.count < self._total else None) != self._notes.note(_NOTE):
            self._notes.set_note(_NOTE, note)

    @property
    def _total(self) -> int:
        return self._presenter.reveals(self._host.view(None))
