"""The Dixit table."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QWidget

from gameshelf.decks.deck import cards_by_id
from gameshelf.decks.skins import back_for
from gameshelf.engine.dixit.view import DixitView, Explained, Revealed
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, View
from gameshelf.games.dixit.views import choreography, reveal_choreography
from gameshelf.games.dixit.views.best_moments import best_moments
from gameshelf.games.dixit.views.layout import DixitLayout
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.kit.animation import Script
from gameshelf.views.kit.pictures import art
from gameshelf.views.kit.translation import announce, translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Pieces
from gameshelf.views.table.table import Table


class DixitTable(Table[DixitView]):
    lays_out_aside = True

    def __init__(self, presenter: Presenter[DixitView], notes: SavedNotes) -> None:
        super().__init__(presenter, notes)
        self._cards = cards_by_id(presenter.plan.decks)
        self._back = art(back_for("backs/dixit", presenter.plan.decks))

    def pieces(self, snapshot: Snapshot[DixitView]) -> Pieces:
        return self._layout(snapshot).pieces()

    def choreograph(self, event: Event, after: Snapshot[DixitView]) -> Script:
        if isinstance(event, Revealed):
            return reveal_choreography.script(
                event.round, self.stage, self._layout(after), lambda text: self.said.emit(translated(text))
            )
        if isinstance(event, Explained) and event.text:
            announce(self, translated(self.presenter.panel(after).aside))
        return choreography.script(event, self.stage, self._layout(after))

    def looks_to_preload(self, events: Sequence[Event], after: Snapshot[DixitView]) -> Iterable[Look]:
        layout = self._layout(after)
        backs = [
            layout.back(),
            layout.flying_back(),
            layout.back(layout.table.size),
            layout.back(layout.positions.grid(after.view.rules.hand_size).size),
        ]
        return [*super().looks_to_preload(events, after), *backs]

    def end_screen_extra(self, view_of: Callable[[Seat], View]) -> QWidget | None:
        return best_moments(self.snapshot.view, self._cards)

    def _layout(self, snapshot: Snapshot[DixitView]) -> DixitLayout:
        return DixitLayout(
            snapshot, self._cards, self.step_at(snapshot), self.draft.picks, self._choose, self.stage.zoom, self._back
        )

    def _choose(self, key: str) -> None:
        button = next((each for each in self.step.buttons if each.key == key), None)
        if not button:
            self.toggle(key)
        elif self.controls.is_armed:
            self.press(button)
