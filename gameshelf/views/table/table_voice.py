"""Connects a table to the voice: the narrator hears what is shown, and play waits for what is said."""

from PySide6.QtCore import QObject, QTimer

from gameshelf.controllers.session import Session
from gameshelf.controllers.table.holds import Hold
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.voice_button import CORNER_WIDTH
from gameshelf.views.table.directed_table import DirectedTable
from gameshelf.views.table.tip_bar import TipBar


class TableVoice(QObject):
    def __init__(self, shell: Shell, session: Session, directed: DirectedTable, tips: TipBar) -> None:
        super().__init__(directed)
        self._voice, self._session, self._holds = shell.voice, session, session.holds
        self._director, self._table, self._ballot = directed.director, directed.table, directed.table.ballot
        self.narrator = narrator = session.narrator(self._voice)
        self._settling = QTimer(self, singleShot=True, interval=0)  # Cues come in runs, and only the last counts.
        self._settling.timeout.connect(self._settled)

        for signal in (session.holds_changed, session.display_changed, shell.settings_applied, tips.clicked):
            signal.connect(self._settle)
        shell.settings_applied.connect(self._make_room)
        self._voice.changed.connect(self._voice_changed)
        self._director.event_began.connect(narrator.begin_event)
        self._director.event_ended.connect(narrator.end_event)
        self._director.move_ended.connect(narrator.end_move)
        self._director.room_called.connect(narrator.call_room)
        self._ballot.changed.connect(self._ballot_changed)
        session.remarks_changed.connect(narrator.follow_remarks)
        session.seats_changed.connect(self._follow_seats)
        self._table.drawn.connect(self._follow_step)
        self._table.redrafted.connect(self._follow_step)

    def begin(self) -> None:
        """Not when the page is made: the table before it has yet to close, and would turn the voice off."""
        self._follow_seats()

    def close(self) -> None:
        self._voice.changed.disconnect(self._voice_changed)
        self._settling.timeout.disconnect(self._settled)
        self._voice.is_needed = False
        self._voice.forget()

    def _follow_seats(self) -> None:
        self._voice.is_needed = any(map(self._session.presenter.cannot_read, self._session.host.plan.people))
        self._make_room()

    def _make_room(self) -> None:
        self._table.keep_corner_clear(CORNER_WIDTH if self._voice.is_on else 0)

    def _follow_step(self) -> None:
        if self.narrator.is_dictating != self._table.step.shows_no_secret:
            self.narrator.is_dictating = self._table.step.shows_no_secret
            self._settle()

    def _settle(self) -> None:
        self._settling.start()

    def _settled(self) -> None:
        self._follow_voice()
        self.narrator.follow_position()

    def _voice_changed(self) -> None:
        if self._voice.is_speaking:
            self._follow_voice()
        else:
            self._settle()  # Not at once: the click that cut it short has yet to reach the screen that it was for.

    def _follow_voice(self) -> None:
        self._holds.set(Hold.VOICE, self._voice.is_speaking)
        self._director.wait_for_voice(self._voice.is_speaking)

    def _ballot_changed(self) -> None:
        """Its refusal and its second question, which are made from the room's view."""
        if (question := self._ballot.question) and self._ballot.headline != question.headline:
            self._voice.say([self._ballot.headline])
