"""Plays cues one after another, so that the table tells one thing at a time."""

from collections import deque
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QAbstractAnimation, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from gameshelf.controllers.table.cues import (
    AskTypedAnswer,
    CallRoom,
    Cue,
    DrawPosition,
    HideCurtain,
    PlayEvents,
    ShowCurtain,
    ShowSecret,
    SkipQueued,
)
from gameshelf.storage.plans import Driver
from gameshelf.views.kit import sound
from gameshelf.views.kit.animation import Animator, Script, Tween, time_to_read
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.audience import gather
from gameshelf.views.table.controls import Action
from gameshelf.views.table.curtain import CurtainOverlay
from gameshelf.views.table.table import Table
from gameshelf.views.theme import Speed

_PHONES_FIRST_MS = 12  # Laying the table out would take the interpreter from the thread that sends them the move.


class Director(QObject):
    busy_changed = Signal(bool)
    curtain_made = Signal(object)
    skipped = Signal()
    confided = Signal(object)  # A Confide, once its last secret has been put away.

    def __init__(self, table: Table[Any], page: QWidget) -> None:
        super().__init__(page)
        self.busy = False
        self.curtain: CurtainOverlay | None = None
        self.lingers = True  # Whether to wait where the table asks for it.
        self._table = table
        self._page = page
        self._cues: deque[Cue] = deque()
        self._playing: PlayEvents | None = None
        self._waiting_for: Overlay | None = None
        self._is_paused = False
        self.is_stalled = False  # The next cue waits for the pause to end.
        self._animator = Animator(self)
        table.stage.touched.connect(self.skip)

    def cue(self, cue: Cue) -> None:
        if isinstance(cue, SkipQueued):
            self._cut()
            return
        self._cues.append(cue)
        if not self.busy:
            self._set_busy(True)
            self._next()

    def skip(self) -> bool:
        """Ends the animation that is playing. False if there is none."""
        if playing := self._playing:
            self.skipped.emit()
            self._animator.cancel()
            self._played(playing)
        return playing is not None

    def set_paused(self, paused: bool) -> None:
        """Nothing is acted out behind a dialog. Positions are still drawn, since one may take a hand off the screen."""
        self._is_paused = paused
        if self._animator.state() is not QAbstractAnimation.State.Stopped:
            self._animator.setPaused(paused)
        if self.is_stalled and not paused:
            self._next()

    def _cut(self) -> None:
        self._animator.cancel()
        pending = [self._playing, *self._cues] if self._playing else self._cues
        if self._playing and self._is_kept(self._playing):
            pending = [DrawPosition(self._table.snapshot), *pending]  # It starts again.
        self._playing = None
        unplayed = [
            DrawPosition(cue.snapshot) if isinstance(cue, PlayEvents) and not self._is_kept(cue) else cue
            for cue in pending
        ]
        self._cues = deque(cue for cue in unplayed if not isinstance(cue, ShowSecret | CallRoom))
        if overlay := self._waiting_for:
            self._waiting_for = None
            overlay.dismiss()
        self._next()

    def _is_kept(self, play: PlayEvents) -> bool:
        """What the room is owed outlasts whatever is done in a dialog."""
        return self._is_paused and play.snapshot.view.seat is None

    def close_down(self) -> None:
        self._cues.clear()
        self.is_stalled = False
        self._playing = None
        self._animator.cancel()

    def _next(self) -> None:
        self.is_stalled = False
        while self._cues:
            if self._is_paused and isinstance(self._cues[0], PlayEvents | CallRoom):
                self.is_stalled = True
                return
            match cue := self._cues.popleft():
                case DrawPosition():
                    self._table.draw(cue.snapshot)
                case ShowCurtain():
                    self._drop_curtain(cue)
                case AskTypedAnswer():
                    self._lift_curtain()
                    self._table.ask_blind(cue.seat, cue.others, cue.snapshot)
                case HideCurtain():
                    self._table.ballot.put_away()
                    self._lift_curtain()
                case CallRoom():
                    self._gather(cue)
                    return
                case PlayEvents():
                    self._play(cue)
                    return
                case ShowSecret():
                    if self._confide(cue):
                        return
        self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        if busy != self.busy:
            self.busy = busy
            self.busy_changed.emit(busy)

    def _play(self, play: PlayEvents) -> None:
        def begin() -> None:
            if self._playing is play and self._is_paused:
                self._playing = None
                self._cues.appendleft(play)
                self._next()
            elif self._playing is play:
                self._animator.play(self._script(play), lambda: self._played(play))

        def preload() -> None:
            if self._playing is play:
                self._table.stage.preload(self._table.looks_to_preload(play.events, play.snapshot), begin)

        self._playing = play
        screen_changed(self._page)
        self._table.begin_playing(play.snapshot)
        QTimer.singleShot(_PHONES_FIRST_MS if play.snapshot.has_phones else 0, self, preload)

    def _script(self, play: PlayEvents) -> Script:
        for event in play.events:
            if story := self._table.presenter.narrate(event, play.snapshot.view):
                self._table.said.emit(translated(story))
            yield from self._table.choreograph(event, play.snapshot)

    def _played(self, play: PlayEvents) -> None:
        self._playing = None
        was_asked = bool(self._table.snapshot.prompts)
        self._table.draw(play.snapshot)
        if play.snapshot.prompts and not was_asked:
            sound.play("turn")
        if self.lingers and (text := translated(self._table.presenter.go_on_button(play.snapshot))):
            self._linger(text)
        else:
            self._next()

    def _linger(self, text: str) -> None:
        def go_on() -> None:
            self._animator.cancel()
            self._table.controls.offer([])
            self._next()

        self._table.controls.offer([Action("go-on", text, go_on, "primary")])
        self._table.take_focus()
        screen_changed(self._page)
        if self._is_unattended():
            self._animator.play([Tween(Speed.LINGER), time_to_read(translated(self._table.panel.aside))], go_on)

    def _confide(self, cue: ShowSecret) -> bool:
        for index, event in enumerate(cue.events):
            if secret := self._table.presenter.secret(event, cue.snapshot.view):
                self._cues.appendleft(replace(cue, events=cue.events[index + 1 :]))
                self._wait_for(self._table.reveal(secret))
                return True
        self.confided.emit(cue)
        return False

    def _gather(self, cue: CallRoom) -> None:
        self._wait_for(call := gather(self._page, translated(cue.reason)))
        if self._is_unattended():
            self._animator.play([Tween(Speed.GATHER)], call.dismiss)

    def _is_unattended(self) -> bool:
        """Nobody need be near the mouse."""
        drivers = {player.driver for player in self._table.snapshot.players}
        return Driver.ON_PHONE in drivers or Driver.AT_COMPUTER not in drivers

    def _wait_for(self, overlay: Overlay) -> None:
        self._waiting_for = overlay
        overlay.dismissed.connect(self._put_away)

    def _put_away(self) -> None:
        if self._waiting_for:
            self._waiting_for = None
            self._animator.cancel()
            self._table.take_focus()
            self._next()

    def _drop_curtain(self, drop: ShowCurtain) -> None:
        self._table.ballot.put_away()
        if not self.curtain:
            self.curtain = CurtainOverlay(self._page)
            self.curtain_made.emit(self.curtain)
            sound.play("turn")
        reason = translated(self._table.presenter.curtain_reason(drop.snapshot.view, drop.seat))
        self.curtain.ask_for(drop.seat, drop.others, drop.snapshot.players, reason)

    def _lift_curtain(self) -> None:
        if curtain := self.curtain:
            self.curtain = None
            curtain.dismissed.connect(self._table.take_focus)
            curtain.open()
