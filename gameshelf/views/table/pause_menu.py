"""The pause menu, where people also leave their seats and take them back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gameshelf.controllers.session import Session
from gameshelf.controllers.table.seating import Bot
from gameshelf.engine.moves import Seat
from gameshelf.presenters.seat_status import SeatStatus, status_of, status_text
from gameshelf.storage.plans import Player
from gameshelf.views.kit.button_picture import set_picture
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.overlay import Dialog
from gameshelf.views.kit.portrait import Portrait
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.two_column_list import TwoColumnList
from gameshelf.views.kit.widgets import STRETCH, ElidedLabel, Wide, add, button, column, panel, row
from gameshelf.views.table.end_game_dialog import ask_to_end_game
from gameshelf.views.table.take_seat_dialog import TakeSeatDialog

_SHORT_LIST = 6


class PauseMenu(Dialog):
    help_wanted = Signal()
    phones_wanted = Signal()
    bot_move_wanted = Signal()

    def __init__(self, shell: Shell, session: Session) -> None:
        is_long = len(session.host.plan.players) > _SHORT_LIST
        super().__init__(shell, width=1180 if is_long else 700, dim=0.9)  # Dark, or the curtain would peep out.
        self.set_title(tr("Paused"))
        self._host, self._screen = session.host, session.screen
        self._shell, self._session = shell, session
        self._seats = TwoColumnList(_SHORT_LIST, narrowest=480)
        self._bot_move = button(tr("Let a bot move"), self._ask_for_bot, "quiet", glyph="bot", name="stand-in")
        more = row(
            STRETCH,
            self._bot_move,
            button(tr("How to play"), self.help_wanted.emit, "quiet", glyph="help", name="pause-help"),
            button(tr("Phones"), self._show_phones, "quiet", glyph="phone", name="pause-phones"),
            button(tr("Settings"), shell.show_settings, "quiet", glyph="settings", name="pause-settings"),
            STRETCH,
        )
        leave = button(tr("Save and leave"), self._leave, glyph="back", name="leave")
        end = button(tr("End the game"), self._ask_to_end, glyph="moon", name="end-game")
        resume = button(tr("Back to the game"), self.dismiss, "primary", name="resume")
        set_picture(resume, "play")
        add(self.body, self._seats)
        add(self.footer, column(more, row(STRETCH, end, leave, resume, STRETCH), gap=16))  # Always in sight.
        end.setVisible(self._host.can_stop)
        session.seats_changed.connect(self._list_seats)
        if shell.phones:
            shell.phones.hub.seats_changed.connect(self._follow_phones)
        self._list_seats()

    def _leave(self) -> None:
        self.dismiss()
        self._shell.show_launcher()

    def _ask_to_end(self) -> None:
        ask_to_end_game(self._shell, self._session)  # First, so that play stays paused.
        self.dismiss()

    def _show_phones(self) -> None:
        self.dismiss()
        self.phones_wanted.emit()

    def _ask_for_bot(self) -> None:
        self.dismiss()
        self.bot_move_wanted.emit()

    def _statuses(self) -> list[SeatStatus]:
        phones, players = self._shell.phones, self._host.plan.players
        return [phones.seats.status(seat) if phones else status_of(each) for seat, each in enumerate(players)]

    def _follow_phones(self) -> None:
        if self._statuses() != self._listed:
            self._list_seats()

    def _list_seats(self) -> None:
        self._listed: list[SeatStatus] = self._statuses()
        self._seats.fill([self._seat_row(*each) for each in enumerate(self._host.plan.players)])
        self._bot_move.setVisible(bool(self._host.awaited))
        if self.isVisible():
            screen_changed(self)
            focus_within(self)

    def _seat_row(self, seat: Seat, player: Player) -> QWidget:
        status, change_seat = self._listed[seat], self._session.seating.change_seat
        act: Callable[[], object]
        if status is SeatStatus.BOT:
            deed, act = tr("Take this seat"), partial(TakeSeatDialog, self._shell, self._session, seat)
        elif status is SeatStatus.BOT_STANDING_IN:
            deed, act = tr("Take the seat back"), partial(self._session.seating.take_back, seat)
        else:
            deed, act = tr("Hand to a bot"), partial(change_seat, seat, Bot())
        content = row(
            Portrait(player, 44),
            Wide(
                column(ElidedLabel(player.name, "strong"), ElidedLabel(translated(status_text(status)), "muted"), gap=0)
            ),
            gap=8,
            margin=5,
        )
        hides_hands = self._screen.uses_curtain and self._session.presenter.has_hands
        if status is SeatStatus.AT_COMPUTER and hides_hands and not self._host.view(None).outcome:
            add(
                content,
                button(tr("See my cards"), partial(self._look_at_cards, seat), glyph="cards", name=f"visit-{seat}"),
            )
        change = button(deed, act, name=f"driver-{seat}")
        change.setAccessibleDescription(player.name)
        if not self._host.view(None).outcome:
            add(content, change)
        return panel(content, "row")

    def _look_at_cards(self, seat: Seat) -> None:
        self.dismiss()
        self._screen.pass_to(seat)
