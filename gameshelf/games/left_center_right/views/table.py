"""The Left Center Right table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from gameshelf.engine.left_center_right.state import Phase
from gameshelf.engine.left_center_right.view import LcrView
from gameshelf.engine.view import Event
from gameshelf.games.left_center_right.views.choreography import LcrChoreography
from gameshelf.games.left_center_right.views.layout import LcrLayout
from gameshelf.games.left_center_right.views.piece_looks import Pot, SeatHighlight, Tick
from gameshelf.presenters.panel import PanelStep
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.kit import sound
from gameshelf.views.kit.animation import Script
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.dice import DiceInHand
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Piece, Pieces
from gameshelf.views.table.table import Table


class LcrTable(Table[LcrView]):
    def __init__(self, presenter: Presenter[LcrView], notes: SavedNotes) -> None:
        super().__init__(presenter, notes)
        self._handful = DiceInHand()

    def pieces(self, snapshot: Snapshot[LcrView]) -> Pieces:
        view, layout, step = snapshot.view, LcrLayout(snapshot), self.step_at(snapshot)
        pieces = layout.pieces()
        if view.phase is Phase.THROW and snapshot.prompts:
            name = translated(step.headline)
            return pieces | self._handful.offered(layout.waiting_dice(), view.turn, name, self._confirm)
        if view.phase in (Phase.THROW, Phase.ROLL):
            shaking_place = layout.shaking_place() if view.phase is Phase.ROLL else None
            return pieces | self._handful.held(layout.waiting_dice(), view.turn, shaking_place)
        return pieces | self._targets(layout, step, pieces)

    def choreograph(self, event: Event, after: Snapshot[LcrView]) -> Script:
        return self._choreography(after).script(event)

    def looks_to_preload(self, events: Sequence[Event], after: Snapshot[LcrView]) -> Iterable[Look]:
        passing = (look for event in events for look in self._choreography(after).passing_looks(event))
        return [*super().looks_to_preload(events, after), *passing]

    def prize(self) -> Look:
        return Pot.holding(self.snapshot.view.pot, 240)

    def _choreography(self, after: Snapshot[LcrView]) -> LcrChoreography:
        return LcrChoreography(self.stage, self._handful, LcrLayout(self.snapshot), LcrLayout(after))

    def _targets(self, layout: LcrLayout, step: PanelStep, seats: Pieces) -> Pieces:
        """The players to take from. The picked one gets a tick, which stands in for the button's words."""
        pieces = {}
        for option in step.options:
            piece, is_picked = seats[option.key], option.key in self.draft.picks
            if option.barred:
                pieces[option.key] = replace(piece, tip=translated(option.barred))
                continue
            look = SeatHighlight(piece.look.width, piece.look.height, is_offered=True, is_picked=is_picked)
            pieces[option.key] = replace(piece, look=look, tab_stop=True, on_click=partial(self._pick, option.key))
            if is_picked and option.seat is not None:
                pose, name = layout.places[option.seat].at(66, -48), translated(option.button)
                pieces["tick"] = Piece(Tick(76, 76), pose, 40, name, tab_stop=False, on_click=self._confirm)
        return pieces

    def _pick(self, key: str) -> None:
        """A second click does not put the pick back, since small children click twice."""
        sound.play("token")
        self.change_draft(self.draft.with_pick(self.step, key))

    def _confirm(self) -> None:
        self.controls.press_primary()
        screen_changed(self)  # Or the second half of a double click would skip what the first began.
