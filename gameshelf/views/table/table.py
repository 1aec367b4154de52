"""How a game's table lays out and animates a position. What is said and offered comes from its presenter."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QToolTip, QWidget
from shiboken6 import isValid

from gameshelf.controllers.seen_captions import SeenCaptions
from gameshelf.decks.deck import Card
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, View
from gameshelf.i18n import AnyText, all_of, sentences
from gameshelf.presenters.panel import HINT, Button, Draft, Panel, PanelStep
from gameshelf.presenters.presenter import MoveHint, Presenter, Secret
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.kit.animation import Script
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.overlay import Dialog, DialogButton, Overlay, ask, top_overlay
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.widgets import STRETCH, column, label, row
from gameshelf.views.table.ballot import Ballot
from gameshelf.views.table.controls import Action, Controls
from gameshelf.views.table.look import Look, drawing_of
from gameshelf.views.table.piece import Pieces
from gameshelf.views.table.shared_looks import Plate, introduced
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import tuning

V = TypeVar("V", bound=View)


class Table(QWidget, Generic[V]):
    answered = Signal(object, str)  # A move, and the id of the prompt that it answers.
    hint_wanted = Signal(int)  # For this seat.
    curtain_wanted = Signal(int, object)  # For this seat, to confirm this draft in private.
    screen_wanted = Signal()  # Whoever is reading a secret will keep the screen afterwards.
    said = Signal(str)  # The one line that says who must do what, or what is happening.
    drawn = Signal()
    large_text_changed = Signal(bool)  # Before the position is drawn, since the text's size shapes the table.
    redrafted = Signal()
    typed = Signal()  # A clue or a vote is being typed, or has been wiped.
    moving_on = Signal(object)  # The snapshot at which the move that is about to be acted out ends.

    lays_out_aside = False  # The panel's aside is among the game's pieces, and not beside the buttons.

    def __init__(self, presenter: Presenter[V], notes: SavedNotes) -> None:
        super().__init__()
        self.presenter = presenter
        self.notes = notes
        self.stage = Stage()
        self.controls = Controls()
        self.controls.edited.connect(self._offer)
        self.ballot = Ballot(self.controls)
        self.controls.edited.connect(self.typed)
        self.ballot.entry.edited.connect(self.typed)
        self.ballot.text.textEdited.connect(self.typed)
        self.ballot.changed.connect(self._say_headline)
        self.draft = Draft()
        self.snapshot: Snapshot[V]  # Set by the first `draw`, as is the panel.
        self.panel: Panel
        self.watchers_verdict: Callable[[View], AnyText] = lambda _: ""  # It is shown beside the buttons.
        self._seen: SeenCaptions | None = None
        self._has_large_text = False
        self._question: object = None
        self._dialog: Dialog | None = None  # It belongs to the open question, and goes with it.
        self._away: frozenset[Seat] = frozenset()
        self._text_size = tuning.text  # For which the pieces were made.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setLayout(column(self.stage, self.controls, self.ballot, gap=0))

    # What a game provides.

    def pieces(self, snapshot: Snapshot[V]) -> Pieces:
        """Everything on the table, from the snapshot and the draft alone."""
        raise NotImplementedError

    def choreograph(self, event: Event, after: Snapshot[V]) -> Script:
        """Acts one event out on the stage. It may be cut short at any beat, since `draw` follows."""
        raise NotImplementedError

    def looks_to_preload(self, events: Sequence[Event], after: Snapshot[V]) -> Iterable[Look]:
        return [piece.look for piece in self.pieces(after).values()]

    def prologue(self) -> Overlay | None:
        """Shows what a new game opens with, if anything. The first move waits until it is dismissed."""
        return None

    def public_log_in(self, page: QWidget) -> QRect:
        """Where the log lies, at the table's right side. With notes on paper, the curtain leaves it in sight."""
        return QRect()

    def reveal(self, secret: Secret) -> Overlay:
        """Shows a secret to the one who holds the screen. Play waits until it is dismissed."""
        return ask(self.window(), translated(secret.title), translated(secret.text), pauses_play=False)

    def reveal_for_paper(self, secret: Secret) -> Overlay:
        """The same, to one who has the screen only to note the secret down."""
        return self.reveal(secret)

    def pick_looks(self) -> Sequence[Look]:
        """The draft's picks, for a step that asks whether they are final."""
        return ()

    def end_screen_extra(self, view_of: Callable[[Seat], View]) -> QWidget | None:
        """Something more for the end screen, when every seat's view may be shown."""
        return None

    def prize(self) -> Look | None:
        """What the winners stand beside on the end screen, in a game that is played for something."""
        return None

    def forget_choices(self) -> None:
        """Drops whatever was chosen but not confirmed: the question or the viewer has changed."""
        self.draft = Draft()
        screen_changed(self)
        QToolTip.hideText()
        if self._dialog and isValid(self._dialog):
            self._dialog.dismiss()
        self._dialog = None

    def focus_next_choice(self) -> None:
        """Takes the keyboard on, after the draft has changed."""
        if self.step.options and len(self.draft.picks) == self.step.most:
            self.focus_controls()

    def close_down(self) -> None:
        self.stage.close_down()

    # What a game is given.

    @property
    def step(self) -> PanelStep:
        return self.panel.step(self.draft.step)

    def step_at(self, snapshot: Snapshot[V]) -> PanelStep:
        return self.presenter.panel(snapshot).step(self.draft.step)

    def guess(self, card: Card) -> str:
        """What the bots saw in a card that has no words, for a screen reader."""
        return self._seen.guess(card, tuning.language) if self._seen else ""

    def toggle(self, option: str) -> None:
        self.change_draft(self.draft.toggled(self.step, option))

    def change_draft(self, draft: Draft) -> None:
        self.redraft(draft)
        self.focus_next_choice()

    def redraft(self, draft: Draft) -> None:
        self.draft = draft
        self._arrange(gently=True)
        self._offer()
        self.redrafted.emit()

    def focus_controls(self) -> None:
        """The choice is complete: on to typing, or to confirming."""
        focus_within(self, self.controls.entry if self.controls.entry.isVisible() else self.controls.primary)

    def go_on(self) -> None:
        """Presses the main button, or goes to the line for typing if the button is waiting for that."""
        if self.controls.primary and self.controls.primary.isEnabled():
            self.controls.press_primary()
        elif self.draft.picks and self.controls.entry.isVisible():
            self.controls.entry.setFocus()

    def press(self, button: Button) -> None:
        """Does what one of the step's buttons does. A piece may stand in for the button."""
        if button.key == HINT:
            self.hint_wanted.emit(self.snapshot.prompts[0].seat)
        elif not button.goes_to:
            self._answer(button)
        elif (step := self.panel.step(button.goes_to)).needs_curtain:
            self.curtain_wanted.emit(self.snapshot.prompts[0].seat, self.draft)
        elif step.last_word:
            self._ask_if_final(step)
        else:
            screen_changed(self)
            self.change_draft(self.draft.at(step))

    # What the director and the page call.

    @property
    def is_half_typed(self) -> bool:
        return self.ballot.is_begun or (self.controls.entry.hasFocus() and bool(self.controls.entry.text()))

    def draw(self, snapshot: Snapshot[V]) -> None:
        """Alone draws any position: skip, resume and replay all come down to this."""
        is_new = self._turn_to(snapshot)
        if self.presenter.has_large_text(snapshot) != self._has_large_text:
            self._has_large_text = not self._has_large_text
            self.stage.arrange({})  # Or the old pieces would all be drawn again at the new size.
            self.large_text_changed.emit(self._has_large_text)
        self.snapshot, self.panel = snapshot, self.presenter.panel_as_needed(snapshot)
        if is_new:
            self.draft = Draft.opening(self.step)
        self._arrange()
        self._offer()
        self.drawn.emit()
        if is_new or self.hasFocus():
            self.take_focus()

    def confirm(self, draft: Draft) -> None:
        """Takes up a draft that was begun in the room's view, at the step that asks whether it is final."""
        if final := next((step for step in self.panel.steps if step.last_word), None):
            self.change_draft(draft)
            self._ask_if_final(final)

    def begin_playing(self, after: Snapshot[V]) -> None:
        """A question that stays open stays usable while others' moves are acted out."""
        self.moving_on.emit(after)
        if not after.prompts or self._question != (after.view.seat, after.prompts):
            self.forget_choices()
            self._question = None
            self.stage.lock()
            self.controls.new_question()
            self.controls.offer([])
            self.controls.set_aside("")

    def show_hint(self, prompt_id: str, hint: MoveHint) -> None:
        # Not if the screen has been passed on meanwhile.
        if top_overlay(self.window()) or prompt_id not in (prompt.id for prompt in self.snapshot.prompts):
            return
        choices = []
        if hint.draft:
            take = DialogButton(
                tr("Set it up for me"), partial(self.change_draft, hint.draft), "primary", "take-hint", "check"
            )
            choices = [DialogButton(tr("I will choose"), name="close-hint", glyph="close"), take]
        self._dialog = ask(self.window(), tr("Hint"), translated(hint.text), choices, pauses_play=False)

    def use_captions(self, seen: SeenCaptions) -> None:
        self._seen = seen
        seen.ready.connect(self._rename_pieces)

    def set_away(self, seats: frozenset[Seat]) -> None:
        """Has the name plates say whose phone has lost touch."""
        if seats != self._away:
            self._away = seats
            for key, piece in self._with_away(self.pieces(self.snapshot)).items():
                if isinstance(piece.look, Plate) and key in self.stage.sprites:
                    self.stage.sprites[key].set_look(piece.look)

    def keep_corner_clear(self, width: int) -> None:
        """Of the bar under the table, at its left end."""
        if width != self.controls.inset:
            self.controls.inset = width
            self.controls.fit()
            self.ballot.fit()

    def refreshed(self) -> None:
        self.controls.fit()
        self.ballot.fit()
        if self.stage.pieces and self._text_size != tuning.text:  # Some pieces are as wide as their words.
            self._arrange()
        self.stage.redraw_sharp()

    def ask_blind(self, seat: Seat, others: Sequence[Seat], room: Snapshot[V]) -> None:
        question = self.presenter.typed_question(room, seat)
        assert question
        self.ballot.ask(seat, others, room.players, question)
        self._offer()
        self.take_focus()

    def take_focus(self) -> None:
        if self.ballot.question and not top_overlay(self.window()):
            self.ballot.field.setFocus()
        elif not (above := top_overlay(self.window())) or above.isAncestorOf(self):
            choosable = (spot for spot in self.stage.spots.values() if spot.piece.on_click and spot.piece.tab_stop)
            entry = self.controls.entry if self.controls.entry.isVisible() else None
            focus_within(self, self.controls.primary if self.step.ready_pick else next(choosable, None) or entry)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.keep_typing_after_click(event)

    def keep_typing_after_click(self, event: QFocusEvent) -> None:
        """A click on the table or the top bar must not leave what is typed next with nowhere to go."""
        field = self.ballot.field if self.ballot.question else self.controls.entry
        if event.reason() is Qt.FocusReason.MouseFocusReason and field.isVisible():
            field.setFocus()

    def _arrange(self, *, gently: bool = False) -> None:
        self._text_size = tuning.text
        self.stage.arrange(introduced(self._with_away(self.pieces(self.snapshot))), gently=gently)

    def _rename_pieces(self) -> None:
        if self.stage.pieces:  # If not, an animation is playing, and a `draw` will follow.
            self.stage.rename({key: piece.name for key, piece in self.pieces(self.snapshot).items()})

    def _with_away(self, pieces: Pieces) -> Pieces:
        away = [self.snapshot.players[seat] for seat in self._away]
        return {
            key: replace(piece, look=replace(piece.look, status=tr("Away")))
            if isinstance(piece.look, Plate) and piece.look.player in away
            else piece
            for key, piece in pieces.items()
        }

    def _turn_to(self, snapshot: Snapshot[V]) -> bool:
        question = (snapshot.view.seat, snapshot.prompts)
        if question == self._question:
            return False
        self._question = question
        self.forget_choices()
        self.stage.close_zoom()
        self.controls.new_question()
        return True

    def _offer(self) -> None:
        step, self.draft = self.step, replace(self.draft, text=self.controls.entry.text())
        self.controls.offer([self._action(step, button) for button in step.buttons], step.field)
        aside = "" if self.lays_out_aside else self.panel.aside
        self.controls.set_aside(translated(aside or self.watchers_verdict(self.snapshot.view)))
        spots = [spot for key in self.stage.pieces if (spot := self.stage.spots.get(key)) and spot.piece.tab_stop]
        for first, second in pairwise([*spots, self.controls.entry, *self.controls.buttons.values()]):
            QWidget.setTabOrder(first, second)
        self._say_headline()

    def _say_headline(self) -> None:
        self.said.emit(translated(self.ballot.headline or self.step.headline))

    def _action(self, step: PanelStep, button: Button) -> Action:
        text, is_ready = self.draft.face(step, button)
        text = translated(text)
        return Action(button.key, text, partial(self.press, button), button.kind, "" if is_ready else text, button.icon)

    def _answer(self, button: Button) -> None:
        move = self.presenter.move(self.snapshot, button.key, self.draft)
        if prompt := next((each for each in self.snapshot.prompts if each.seat == move.by), None):
            self.answered.emit(move, prompt.id)

    def _ask_if_final(self, step: PanelStep) -> None:
        choices = [
            DialogButton(
                translated(each.text),
                (lambda: None) if each.goes_to else partial(self._answer, each),
                each.kind,
                each.key,
                each.icon,
            )
            for each in step.buttons
        ]
        headline, last_word = translated(step.headline), translated(step.last_word)
        self._dialog = ask(self.window(), headline, last_word, choices, name="last-word", pauses_play=False)
        self._dialog.body.insertLayout(0, row(STRETCH, *map(drawing_of, self.pick_looks()), STRETCH, gap=0))
        picks = all_of([option.label for option in self.draft.picked(step)])
        if warning := sentences(*(option.warning for option in self.draft.picked(step))):
            self._dialog.body.insertWidget(1, label(translated(warning), "alarm", wrap=True, centred=True))
        self._dialog.setAccessibleDescription(translated(sentences(picks, warning, step.last_word)))
