"""One seat in the invitation: who has it, and whom it can be given to."""

from functools import partial

from PySide6.QtWidgets import QFrame

from gameshelf.controllers.session import Session
from gameshelf.controllers.table.seating import OCCUPANTS
from gameshelf.engine.moves import Seat
from gameshelf.phones.phone_seats import PhoneSeats
from gameshelf.presenters.seat_status import SeatStatus, status_text
from gameshelf.storage.plans import Driver
from gameshelf.views.kit.painting import grown
from gameshelf.views.kit.pawns_and_emblems import draw_badge
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tooltip, tr, translated
from gameshelf.views.kit.widgets import Drawing, ElidedLabel, Wide, button, column, row
from gameshelf.views.table.take_seat_dialog import TakeSeatDialog
from gameshelf.views.theme import ALARM, GOOD, MUTED, px

_GLYPHS = {Driver.ON_PHONE: "phone", Driver.AT_COMPUTER: "screen", Driver.BOT: "bot"}
_COLOURS = {SeatStatus.ON_PHONE: GOOD, SeatStatus.AWAY: ALARM, SeatStatus.WAITING_FOR_PHONE: ALARM}


class SeatRow(QFrame):
    """Changed in place as phones come and go, so that the keyboard's focus stays where it is."""

    def __init__(self, shell: Shell, session: Session, seats: PhoneSeats, seat: Seat, *, is_narrow: bool) -> None:
        super().__init__()
        self.setProperty("kind", "row")
        self._shell, self._session, self._seating, self._seats, self._seat = (
            shell,
            session,
            session.seating,
            seats,
            seat,
        )
        self._is_narrow = is_narrow
        self._name, self._status = ElidedLabel("", "strong"), ElidedLabel("", "muted")
        self._status.setObjectName(f"status-{seat}")
        texts = {Driver.ON_PHONE: tr("Phone"), Driver.AT_COMPUTER: tr("Computer"), Driver.BOT: tr("Bot")}
        self._buttons = {
            driver: button(
                text,
                partial(self._give, driver),
                "icon" if is_narrow else "",
                glyph=_GLYPHS[driver] if is_narrow else "",
                name=f"to-{driver}-{seat}",
            )
            for driver, text in texts.items()
        }
        remove = partial(shell.attempt, partial(session.seating.remove_seat, seat))
        self._remove = button("", remove, "icon", glyph="close", name=f"remove-{seat}")
        self._player = self._seating.plan.players[seat]
        self._badge = Drawing(44, 44, lambda painter, rect: draw_badge(painter, grown(rect, -px(5)), self._player))
        words = Wide(column(self._name, self._status, gap=0))
        self.setLayout(row(self._badge, words, *self._buttons.values(), self._remove, gap=5, margin=6))

    def refresh(self) -> None:
        player, has_phone = self._seating.plan.players[self._seat], self._seats.has_phone(self._seat)
        status = self._seats.status(self._seat)
        self._player = player
        self._badge.update()
        self._name.setText(player.name)
        self._status.setText(translated(status_text(status)))
        self._status.setStyleSheet(f"color: {_COLOURS.get(status, MUTED)}")
        deeds = {
            self._buttons[Driver.ON_PHONE]: tr("Keep {name}’s seat for a new phone"),
            self._buttons[Driver.AT_COMPUTER]: tr("Play {name}’s seat at this computer"),
            self._buttons[Driver.BOT]: tr("Let a bot play {name}’s seat"),
            self._remove: tr("Take {name}’s seat away"),
        }
        for each, deed in deeds.items():
            each.setAccessibleName(deed.format(name=player.name))
            each.setToolTip(tooltip(each.accessibleName()))
        self._remove.setVisible(self._seating.can_remove)
        for driver, each in self._buttons.items():
            is_so = driver is player.driver and not has_phone
            if self._is_narrow:
                each.setVisible(not is_so)
            else:
                each.setCheckable(True)
                each.setChecked(is_so)
        if not self._is_narrow:
            self._buttons[Driver.ON_PHONE].setText(tr("New phone") if has_phone else tr("Phone"))

    def _give(self, driver: Driver) -> None:
        player = self._seating.plan.players[self._seat]
        if driver is Driver.AT_COMPUTER and not player.is_person:
            TakeSeatDialog(self._shell, self._session, self._seat)
        elif driver is Driver.ON_PHONE and self._seats.has_phone(self._seat):
            self._seats.keep_for_new_phone(self._seat)
        else:
            self._seating.change_seat(self._seat, OCCUPANTS[driver])
        self.refresh()
