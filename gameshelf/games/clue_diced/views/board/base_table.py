"""The table that a real game and the lesson share. Each adds its own sheet, and a real game its log."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from gameshelf.engine.clue_diced.rules import Face
from gameshelf.engine.clue_diced.view import ClueView, Rolled
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.accusation import NAMING, named_cards
from gameshelf.games.clue_diced.presenters.case_stories import case_of
from gameshelf.games.clue_diced.presenters.picking import Picking
from gameshelf.games.clue_diced.views.board import choreography
from gameshelf.games.clue_diced.views.board.advice_note import AdviceNote
from gameshelf.games.clue_diced.views.board.layout import ClueLayout
from gameshelf.games.clue_diced.views.board.secret_reveal import SecretReveal
from gameshelf.games.clue_diced.views.board.throw_and_pull import ThrowAndPull
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import SuspectCard
from gameshelf.games.clue_diced.views.pieces.line_up import WAX
from gameshelf.games.clue_diced.views.scene_overlay import LAMPLIGHT, SceneOverlay
from gameshelf.presenters.panel import Draft
from gameshelf.presenters.presenter import Presenter, Secret
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.kit.animation import Script
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.page import Backdrop
from gameshelf.views.kit.translation import on_one_line, translated
from gameshelf.views.table.controls import Action
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Pieces
from gameshelf.views.table.table import Table
from gameshelf.views.theme import Speed, tuning

W = TypeVar("W", bound=QWidget)


class BaseClueTable(Table[ClueView]):
    def __init__(self, presenter: Presenter[ClueView], notes: SavedNotes) -> None:
        super().__init__(presenter, notes)
        self.case = case_of(presenter.plan)
        self.held: int | None = None  # A die that has been picked up, and has no place yet.
        self.advice = AdviceNote(self.stage)
        self._gestures = ThrowAndPull(self.stage, self._trigger_chance)

    def pieces(self, snapshot: Snapshot[ClueView]) -> Pieces:
        return self._gestures.pieces(snapshot.view, self.step_at(snapshot)) | self._layout(snapshot).pieces()

    def choreograph(self, event: Event, after: Snapshot[ClueView]) -> Script:
        if isinstance(event, Rolled) and (shake := self._gestures.dice.rattle(self.stage, after.view.turn - 1)):
            yield shake
        yield from choreography.script(event, self.stage, self._layout(after), self.said.emit)

    def looks_to_preload(self, events: Sequence[Event], after: Snapshot[ClueView]) -> Iterable[Look]:
        passing = (
            look for event in events for look in choreography.transient_looks(event, self.stage, self._layout(after))
        )
        return [*super().looks_to_preload(events, after), *passing]

    def reveal(self, secret: Secret) -> SceneOverlay:
        return self._show_secret(secret, self.uncovered)

    def reveal_for_paper(self, secret: Secret) -> SceneOverlay:
        def see_sheet() -> None:
            self.screen_wanted.emit()
            scene.dismiss()

        scene = self._show_secret(
            secret, None, Action("see-sheet", translated(labels.SEE_SHEET), see_sheet, glyph="sheet")
        )
        return scene

    def _show_secret(self, secret: Secret, uncovered: QWidget | None, *to_sheet: Action) -> SceneOverlay:
        light = WAX if secret.key == "accused" else LAMPLIGHT
        scene = SceneOverlay(self.ancestor(Backdrop), self.stage, light=light, uncovered=uncovered)
        reveal = SecretReveal(
            secret, self.snapshot.view.rules, not to_sheet, self.presenter.has_large_cards(self.snapshot)
        )
        scene.setObjectName("secret")
        scene.setAccessibleName(on_one_line(secret.title, secret.text))
        got_it = Action("got-it", translated(labels.GOT_IT), scene.dismiss, "primary", glyph="check")
        scene.play(reveal.pieces(), reveal.script, [*to_sheet, got_it])
        if secret.key == "exposed" and tuning.pace:  # It tells its reader nothing new, so it closes by itself.
            scene.leave_after(2 * Speed.READ)
        return scene

    def pick_looks(self) -> Sequence[Look]:
        rules = self.snapshot.view.rules
        named = named_cards(self.snapshot.view, self.step, self.draft)
        return [
            SuspectCard.of(rules, card, 170 if self.presenter.has_large_cards(self.snapshot) else 110) for card in named
        ]

    def forget_choices(self) -> None:
        super().forget_choices()
        self.held = None

    def change_draft(self, draft: Draft, held: int | None = None) -> None:
        self.held = held
        super().change_draft(draft)

    def focus_next_choice(self) -> None:
        step, picked = self.step, self.draft.picked(self.step)
        free_roles = [role for role in self.snapshot.view.rules.roles if all(each.place != role for each in picked)]
        if self.held is not None:
            keys = [f"socket:{role}" for role in free_roles]
        elif len(picked) == step.most or not step.options:
            self.focus_controls()
            return
        elif step.key in (NAMING, Face.FINGER):
            keys = [option.key for option in step.options if option.place in free_roles]
        else:
            placed = [f"die:{option.thing}" for option in picked]
            choosable = (key for key, piece in self.stage.pieces.items() if piece.on_click and piece.tab_stop)
            keys = [key for key in choosable if key not in placed]
        focus_within(self, self.stage.spots[keys[0]] if keys else None)

    def refreshed(self) -> None:
        super().refreshed()
        self.advice.fit()

    def ancestor(self, kind: type[W]) -> W:
        widget = self.parentWidget()
        while widget and not isinstance(widget, kind):
            widget = widget.parentWidget()
        assert isinstance(widget, kind)
        return widget

    @property
    def uncovered(self) -> QWidget | None:
        """The widget that can still be used while a secret is shown."""
        return None

    def _trigger_chance(self) -> None:
        if self.controls.is_armed and self.step.buttons:
            self.press(self.step.buttons[0])

    def _layout(self, snapshot: Snapshot[ClueView]) -> ClueLayout:
        picking = Picking(self.step_at(snapshot), self.draft, self.held, self.change_draft)
        return ClueLayout(snapshot, picking, self.case, self.presenter.has_large_cards(snapshot))
