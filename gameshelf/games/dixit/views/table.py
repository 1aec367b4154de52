"""The Dixit table."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from gameshelf.decks.deck import cards_by_id
from gameshelf.decks.skins import back_for
from gameshelf.engine.dixit.view import DixitView, Explained, Revealed
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event, View
from gameshelf.games.dixit.presenters.card_strip import CardStrip, card_strip
from gameshelf.games.dixit.views import choreography, reveal_choreography
from gameshelf.games.dixit.views.best_moments import best_moments
from gameshelf.games.dixit.views.large_layout import LARGE_CARD, LargeLayout
from gameshelf.games.dixit.views.layout import DixitLayout
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.views.kit.animation import Script, Tween
from gameshelf.views.kit.pictures import art
from gameshelf.views.kit.translation import announce, translated
from gameshelf.views.table.look import Look
from gameshelf.views.table.piece import Pieces
from gameshelf.views.table.table import Table
from gameshelf.views.theme import Speed


class DixitTable(Table[DixitView]):
    lays_out_aside = True

    def __init__(self, presenter: Presenter[DixitView], notes: SavedNotes) -> None:
        super().__init__(presenter, notes)
        self._cards = cards_by_id(presenter.plan.decks)
        self._back = art(back_for("backs/dixit", presenter.plan.decks))
        self._on_show = ""  # In large print, the key of the card that is at full height.
        for key, by in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            arrow = QShortcut(QKeySequence(key), self, partial(self._leaf, by))
            arrow.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            self.drawn.connect(lambda arrow=arrow: arrow.setEnabled(self._strip(self.snapshot) is not None))

    def pieces(self, snapshot: Snapshot[DixitView]) -> Pieces:
        layout, strip = self._layout(snapshot), self._strip(snapshot)
        return LargeLayout(layout, strip, self._show, self._leaf, self._pick).pieces() if strip else layout.pieces()

    def forget_choices(self) -> None:
        super().forget_choices()
        self._on_show = ""

    def choreograph(self, event: Event, after: Snapshot[DixitView]) -> Script:
        if self._strip(after):
            return self._fade_to(self.pieces(after))
        if LARGE_CARD in self.stage.sprites:  # A reveal needs the whole table.
            self.stage.arrange(self._layout(self.snapshot).pieces())
            self.stage.lock()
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
            snapshot,
            self._cards,
            self.step_at(snapshot),
            self.draft.picks,
            self._choose,
            self.stage.zoom,
            self._back,
            self.guess,
        )

    def _strip(self, snapshot: Snapshot[DixitView]) -> CardStrip | None:
        if not self.presenter.has_large_cards(snapshot):
            return None
        return card_strip(snapshot.view, self.step_at(snapshot), self.draft, self._on_show)

    def _show(self, key: str) -> None:
        """The keyboard stays where it is, so that the next card can follow."""
        if strip := self._strip(self.snapshot):
            self._on_show = key
            self.redraft(strip.draft_showing(key))
            announce(self, self.stage.pieces[LARGE_CARD].name)

    def _leaf(self, by: int) -> None:
        self.stage.touched.emit()
        if LARGE_CARD in self.stage.pieces and (strip := self._strip(self.snapshot)):  # Not while the stage is locked.
            self._show(strip.neighbour(by))

    def _pick(self) -> None:
        if strip := self._strip(self.snapshot):
            self.change_draft(strip.draft_picking())

    def _fade_to(self, pieces: Pieces) -> Script:
        gone = [key for key in self.stage.sprites if key not in pieces]
        yield [*self.stage.fade(gone), *self.stage.morph(pieces, Speed.FADE)]
        yield Tween(Speed.BEAT)

    def _choose(self, key: str) -> None:
        button = next((each for each in self.step.buttons if each.key == key), None)
        if not button:
            self.toggle(key)
        elif self.controls.is_armed:
            self.press(button)
