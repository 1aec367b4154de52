"""One game in play. It wires the state machines of `controllers/table/` to each other, and to Qt."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from gameshelf.controllers.evening import Evening
from gameshelf.controllers.hints import Hints
from gameshelf.controllers.seen_captions import SeenCaptions
from gameshelf.controllers.seen_tips import SeenTips
from gameshelf.controllers.table.autoplay import Autoplay
from gameshelf.controllers.table.autosave import Autosave
from gameshelf.controllers.table.bot_remarks import BotRemarks
from gameshelf.controllers.table.bot_runner import BotRunner
from gameshelf.controllers.table.holds import Hold, Holds
from gameshelf.controllers.table.host import Host
from gameshelf.controllers.table.last_round import LastRound
from gameshelf.controllers.table.move_scheduler import MoveScheduler
from gameshelf.controllers.table.narrator import Narrator, Speaker
from gameshelf.controllers.table.played_move import PlayedMove
from gameshelf.controllers.table.seating import SeatEvent, Seating
from gameshelf.controllers.table.shared_screen import SharedScreen
from gameshelf.controllers.table.turn_timer import TurnTimer
from gameshelf.controllers.table.watcher_guesses import WatcherGuesses
from gameshelf.controllers.worker import Worker
from gameshelf.presenters.entry import GameEntry
from gameshelf.storage.household_file import Need
from gameshelf.storage.saves import Save
from gameshelf.storage.settings import Settings


class Session(QObject):
    """All that the window and the phones share. It holds the signals and timers, and decides nothing."""

    moved = Signal(object)  # A PlayedMove, once it is on disk.
    reseated = Signal(object)  # A SeatEvent, before anything is redrawn: for whoever keeps data by seat.
    seats_changed = Signal()
    prompts_changed = Signal()  # Who must answer has changed, without a move or a change of seats.
    holds_changed = Signal()
    last_round_changed = Signal()
    paused_changed = Signal(bool)
    cued = Signal(object)
    display_changed = Signal()  # The window has drawn a position, or the end screen.
    remarks_changed = Signal()
    timer_changed = Signal()
    timer_expired = Signal()
    troubled = Signal(object)  # A Refusal that stops nothing: the save failed, or the bots are in trouble.
    save_mended = Signal()
    bots_loading = Signal(int, int)  # Their download, or their first reading of the cards: so far, and in all.

    def __init__(
        self, entry: GameEntry, save: Save, settings: Settings, evening: Evening, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.entry, self.evening, self._settings = entry, evening, settings
        self._is_resumed = save.is_resumed
        self.tips = SeenTips(settings, evening.household)
        self.presenter = presenter = entry.presenter(save.plan)
        presenter.has_need = evening.household.has_need
        self.seen = SeenCaptions(self)
        self._bot_worker = Worker()
        self._move_timer = QTimer(self, singleShot=True)
        self._seconds = QTimer(self, interval=1000)

        self.holds = holds = Holds(self._hold_changed)
        self.autosave = autosave = Autosave(save, self.troubled.emit, self.save_mended.emit)
        self.seating = Seating(entry, save, holds, evening, self._seats_changed)
        has_child = evening.household.has_need(Need.CHILD, *save.plan.people)
        make_bots = partial(entry.bots, save.plan, remember=True, seats_a_child=has_child)
        self.bots = bots = BotRunner(make_bots, self._bot_worker, self.troubled.emit, self.bots_loading.emit)
        self.autoplay = autoplay = Autoplay(save, presenter, bots, self._prompts_changed, self._skipping_began)
        self.last_round = LastRound(autosave, presenter, self.last_round_changed.emit)
        self.host = host = Host(save, autosave, holds, autoplay, bots, self.last_round, self._moved)
        self.scheduler = MoveScheduler(save, host, holds, autoplay, bots, self._move_timer)
        self.screen = SharedScreen(
            host, holds, autoplay, presenter, autosave, self.cued.emit, self.display_changed.emit
        )
        self.turn_timer = TurnTimer(host, holds, autoplay, self.timer_changed.emit, self.timer_expired.emit)
        self.remarks = BotRemarks(presenter, self.remarks_changed.emit)
        self.guesses = WatcherGuesses(presenter)
        self.hints = Hints(host, presenter)

        self._move_timer.timeout.connect(self.scheduler.advance)
        self._seconds.timeout.connect(self.turn_timer.tick)

    def start(self) -> None:
        self.apply_settings()
        self._tell_evening()
        self.autosave.write()
        self.scheduler.wake()
        self.screen.start()
        if self.turn_timer.allowed:
            self._seconds.start()

    def apply_settings(self) -> None:
        self.remarks.set_enabled(self._settings.bots_remark)
        self.autoplay.set_auto_throw(self._settings.auto_throw)

    def narrator(self, voice: Speaker) -> Narrator:
        return Narrator(
            self.entry, self.presenter, self.host, self.holds, self.screen, self.remarks, self.tips.due, voice
        )

    def close(self) -> None:
        self.holds.set(Hold.CLOSED, True)
        self._seconds.stop()
        self._bot_worker.close()
        self.hints.close()
        self.seen.close()
        self.tips.close()
        self.screen.results.save()
        self.autosave.close()

    def _moved(self, move: PlayedMove) -> None:
        self.autoplay.follow_move()
        self.scheduler.wake()
        self.moved.emit(move)  # Before the screen, so that phones never wait for it.
        self.screen.follow_move(move)
        self.turn_timer.restart()
        self.bots.watch(move.view(None), self.host.plan, self.remarks.add)

    def _seats_changed(self, event: SeatEvent | None) -> None:
        self.autoplay.stop_skipping()
        if event:
            self.reseated.emit(event)
        self._tell_evening()
        self.autosave.write()
        self.scheduler.wake()
        self.screen.follow_seat_change()
        self.turn_timer.restart()
        self.seats_changed.emit()

    def _tell_evening(self) -> None:
        """Not in the lobby, where a name may yet be a slip."""
        if self.seating.has_begun:
            self.evening.follow_table(self.host.plan, is_new_game=not (self.host.has_moves or self._is_resumed))

    def _prompts_changed(self) -> None:
        self.scheduler.wake()
        self.screen.refresh()
        self.turn_timer.restart()
        self.prompts_changed.emit()

    def _skipping_began(self) -> None:
        self.scheduler.stop_waiting()

    def _hold_changed(self, hold: Hold) -> None:
        if hold not in self.holds:
            self.scheduler.wake()
        if hold is Hold.DIALOG:
            self.screen.results.follow_screen(self.screen.displayed)
            self.paused_changed.emit(self.holds.is_paused)
        elif hold is Hold.LOBBY:
            self.autosave.write()
            self._tell_evening()
            self.seats_changed.emit()  # Which seats are open to phones has changed.
        self.holds_changed.emit()
