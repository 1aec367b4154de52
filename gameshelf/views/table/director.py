"""Plays cues one after another, so that the table tells one thing at a time."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractAnimation, QObject, QRect, QTimer, Signal
from PySide6.QtWidgets import QWidget

from gameshelf.controllers.table.cue_queue import CueQueue
from gameshelf.controllers.table.cues import (
    AskTypedAnswer,
    CallRoom,
    Chime,
    ConfirmDraft,
    Cue,
    DrawPosition,
    HideCurtain,
    PlayEvents,
    ShowCurtain,
    ShowSecret,
    SkipQueued,
)
from gameshelf.engine.view import Stopped
from gameshelf.presenters.attendance import is_unattended
from gameshelf.views.kit import sound
from gameshelf.views.kit.animation import Animator, Script, Tween, time_to_read
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.audience import call_room
from gameshelf.views.table.controls import Action
from gameshelf.views.table.curtain import CurtainOverlay
from gameshelf.views.table.table import Table
from gameshelf.views.theme import Speed, ms


class Director(QObject):
    busy_changed = Signal(bool)
    curtain_made = Signal(object)
    skipped = Signal()
    secrets_read = Signal(object)  # A ShowSecret, once its last secret has been put away.
    event_began = Signal(object, int)  # A RoomMove, and the index of one of its events.
    event_ended = Signal(object, int)
    move_ended = Signal(object)
    room_called = Signal(object)

    def __init__(self, table: Table[Any], page: QWidget, *, lingers: bool) -> None:
        super().__init__(page)
        self.busy = False
        self.is_stalled = False  # The next cue waits for a pause or the voice to end.
        self.curtain: CurtainOverlay | None = None
        self.lingers = lingers
        self._table = table
        self._page = page
        self._cues = CueQueue()
        self._playing: PlayEvents | None = None
        self._unprepared: PlayEvents | None = None  # The one that is playing, until its pictures are asked for.
        self._are_phones_waiting = False
        self._waiting_for: Overlay | None = None
        self._animator = Animator(self)
        table.stage.touched.connect(self.skip)

    def cue(self, cue: Cue) -> None:
        if isinstance(cue, SkipQueued):
            self._skip_queued()
            return
        self._cues.add(cue)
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
        self._cues.is_paused = paused
        if self._animator.state() is not QAbstractAnimation.State.Stopped:
            self._animator.setPaused(paused)
        if self.is_stalled and not paused:
            self._next()

    def wait_for_voice(self, is_speaking: bool) -> None:
        self._cues.is_voice_speaking = is_speaking
        if self.is_stalled and not is_speaking:
            self._next()

    def yield_to_phones(self, are_waiting: bool) -> None:
        """Laying an animation out would take the interpreter from the thread that is sending them the move."""
        self._are_phones_waiting = are_waiting
        self._prepare()

    def close_down(self) -> None:
        self._cues.clear()
        self.is_stalled = False
        self._playing = None
        self._animator.cancel()

    def _skip_queued(self) -> None:
        self._animator.cancel()
        if playing := self._playing:
            self._playing = None
            self._cues.interrupt(playing, self._table.snapshot)
        self._cues.skip()
        if overlay := self._waiting_for:
            self._waiting_for = None
            overlay.dismiss()
        self._next()

    def _next(self) -> None:
        self.is_stalled = False
        while cue := self._cues.take():
            match cue:
                case DrawPosition():
                    self._table.draw(cue.snapshot)
                case ShowCurtain():
                    self._show_curtain(cue)
                case AskTypedAnswer():
                    self._hide_curtain()
                    self._table.ask_blind(cue.seat, cue.others, cue.snapshot)
                case HideCurtain():
                    self._table.ballot.put_away()
                    self._hide_curtain()
                case ConfirmDraft():
                    self._table.confirm(cue.draft)
                case Chime():
                    sound.play("chime")
                case CallRoom():
                    self._call_room(cue)
                    return
                case PlayEvents():
                    self._play(cue)
                    return
                case ShowSecret():
                    if self._show_secret(cue):
                        return
        self.is_stalled = bool(self._cues)
        self._set_busy(self.is_stalled)

    def _set_busy(self, busy: bool) -> None:
        if busy != self.busy:
            self.busy = busy
            self.busy_changed.emit(busy)

    def _play(self, play: PlayEvents) -> None:
        self._playing = self._unprepared = play
        screen_changed(self._page)
        self._table.begin_playing(play.snapshot)
        QTimer.singleShot(0, self, self._prepare)

    def _prepare(self) -> None:
        if (play := self._unprepared) and play is self._playing and not self._are_phones_waiting:
            self._unprepared = None
            looks = self._table.looks_to_preload(play.events, play.snapshot)
            self._table.stage.preload(looks, partial(self._animate, play))

    def _animate(self, play: PlayEvents) -> None:
        if self._playing is not play:
            return
        if self._cues.is_paused:
            self._playing = None
            self._cues.put_back(play)
            self._next()
        else:
            self._animator.play(self._script(play), partial(self._played, play))

    def _script(self, play: PlayEvents) -> Script:
        for index, event in enumerate(play.events):
            if isinstance(event, Stopped):  # Nothing moves: the final position tells it.
                continue
            if story := self._table.presenter.narrate(event, play.snapshot.view):
                self._table.said.emit(translated(story))
            if play.for_voice:
                self.event_began.emit(play.for_voice, index)
            yield from self._table.choreograph(event, play.snapshot)
            if play.for_voice:
                self.event_ended.emit(play.for_voice, index)
            while self._cues.is_voice_speaking and ms(Speed.FADE):
                yield Tween(Speed.FADE)

    def _played(self, play: PlayEvents) -> None:
        self._playing = None
        was_asked = bool(self._table.snapshot.prompts)
        self._table.draw(play.snapshot)
        if play.for_voice:
            self.move_ended.emit(play.for_voice)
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

        self._table.controls.offer([Action("go-on", text, go_on, "primary", glyph="next")])
        self._table.take_focus()
        screen_changed(self._page)
        if is_unattended(self._table.snapshot.players):
            self._animator.play([Tween(Speed.LINGER), time_to_read(translated(self._table.panel.aside))], go_on)

    def _show_secret(self, cue: ShowSecret) -> bool:
        """False if there is none left to show."""
        table = self._table
        secret_of = table.presenter.paper_secret if cue.is_for_paper else table.presenter.secret
        for index, event in enumerate(cue.events):
            if secret := secret_of(event, cue.snapshot.view):
                self._cues.put_back(replace(cue, events=cue.events[index + 1 :]))
                self._wait_for(table.reveal_for_paper(secret) if cue.is_for_paper else table.reveal(secret))
                return True
        self.secrets_read.emit(cue)
        return False

    def _call_room(self, cue: CallRoom) -> None:
        self._wait_for(call := call_room(self._page, cue))
        self.room_called.emit(cue)
        if not cue.waits:
            self._animator.play([Tween(Speed.RECAP if cue.recap else Speed.READ)], call.dismiss)
        elif is_unattended(self._table.snapshot.players):
            self._animator.play([Tween(Speed.GATHER)], call.dismiss)

    def _wait_for(self, overlay: Overlay) -> None:
        self._waiting_for = overlay
        overlay.dismissed.connect(self._put_away)

    def _put_away(self) -> None:
        if self._waiting_for:
            self._waiting_for = None
            self._animator.cancel()
            self._table.take_focus()
            self._next()

    def _show_curtain(self, cue: ShowCurtain) -> None:
        self._table.ballot.put_away()
        if not self.curtain:
            self.curtain = CurtainOverlay(self._page)
            self.curtain_made.emit(self.curtain)
            sound.play("turn")
        self.curtain.ask_for(cue, partial(self._table.public_log_in, self._page) if cue.keeps_log else QRect)

    def _hide_curtain(self) -> None:
        if curtain := self.curtain:
            self.curtain = None
            curtain.dismissed.connect(self._table.take_focus)
            curtain.open()
