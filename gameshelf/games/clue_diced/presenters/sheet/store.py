"""Where a table's sheets are kept: the marks with the game, and the choice of help also under the player's name."""

import logging

from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.errors import BadInput
from gameshelf.games.clue_diced.detective_profiles import detective_named, update_detective
from gameshelf.games.clue_diced.presenters.sheet.marks import Marks, SheetHelp
from gameshelf.presenters.saved_notes import SavedNotes

_log = logging.getLogger(__name__)


class SheetStore:
    def __init__(self) -> None:
        self._usual: dict[str, SheetHelp] = {}

    def load(self, view: ClueView, notes: SavedNotes) -> Marks:
        assert view.seat is not None
        return Marks.load(notes, view.seat, self._usual_help(view.players[view.seat]))

    def save(self, view: ClueView, notes: SavedNotes, marks: Marks) -> None:
        assert view.seat is not None
        before = self.load(view, notes).help
        marks.store(notes, view.seat)
        if (chosen := self.load(view, notes).help) is before:  # Always so in a replay, which stores no notes.
            return
        try:
            update_detective(view.players[view.seat], lambda detective: detective.sheet.update(help=chosen.value))
        except (BadInput, OSError) as error:  # This game has the choice already, so play goes on.
            _log.warning("The help with the sheet is not remembered: %s", error)

    def _usual_help(self, name: str) -> SheetHelp:
        if name not in self._usual:
            try:
                self._usual[name] = Marks.decode(detective_named(name).sheet).help
            except BadInput:
                self._usual[name] = SheetHelp.SEEN
        return self._usual[name]
