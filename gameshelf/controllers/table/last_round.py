"""The wish to end a game when its current round is over. It is kept with the save, so it outlasts a restart."""

from typing import Any

from gameshelf.controllers.table.protocols import Callback
from gameshelf.engine.view import View
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.saved_notes import SavedNotes

_NOTE = "last_round"


class LastRound:
    def __init__(self, notes: SavedNotes, presenter: Presenter[Any], on_change: Callback) -> None:
        self._notes, self._presenter, self._on_change = notes, presenter, on_change

    @property
    def is_called(self) -> bool:
        return self._notes.note(_NOTE) is True

    def set_called(self, is_called: bool) -> None:
        self._notes.set_note(_NOTE, is_called)
        self._on_change()

    def can_be_called(self, room: View) -> bool:
        return not room.outcome and self._presenter.is_in_a_round(room)

    def is_over(self, room: View) -> bool:
        """Whether a round has ended and the game would go on."""
        return not room.outcome and not self._presenter.is_in_a_round(room)
