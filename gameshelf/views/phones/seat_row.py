"""One seat in the invitation: who has it, and whom it can be given to."""

from functools import partial

from PySide6.QtWidgets import QFrame

from gameshelf.controllers.session import Session
from gameshelf.engine.moves import Seat
from gameshelf.phones.phone_seats import PhoneSeats
from gameshelf.storage.plans import Driver
from gameshelf.views.kit.bot_faces import draw_player
from gameshelf.views.kit.painting import grown
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tooltip, tr
from gameshelf.views.kit.widgets import Drawing, ElidedLabel, Wide, button, column, row
from gameshelf.views.table.take_seat_dialog import TakeSeatDialog
from gameshelf.views.theme import ALARM, GOOD, MUTED, px

_GLYPHS = {Driver.ON_PHONE: "phone", Driver.AT_COMPUTER: "screen", Driver.BOT: "bot"}


class SeatRow(QFrame):
    """Changed in place as phones come and go, so that the keyboard's focus stays where it is."""

    def __init__(self, shell: Shell, session: Session, joining: PhoneSeats, seat: Seat, *, is_narrow: bool) -> None:
        super().__init__()
        self.setProperty("kind", "row")
        self._shell, self._session, self._host, self._joining, self._seat = shell, session, session.host, joining, seat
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
        remove = partial(shell.attempt, partial(joining.remove, seat))
        self._remove = button("", remove, "icon", glyph="close", name=f"remove-{seat}")
        self._player = self._host.plan.players[seat]
        self._badge = Drawing(44, 44, lambda painter, rect: draw_player(painter, grown(rect, -px(5)), self._player))
        words = Wide(column(self._name, self._status, gap=0))
        self.setLayout(row(self._badge, words, *self._buttons.values(), self._remove, gap=5, margin=6))

    def refresh(self) -> None:
        player, has_phone = self._host.plan.players[self._seat], self._joining.has_phone(self._seat)
        status, colour = self._standing(player.driver, has_phone)
        self._player = player
        self._badge.update()
        self._name.setText(player.name)
        self._status.setText(status)
        self._status.setStyleSheet(f"color: {colour}")
        deeds = {
            self._buttons[Driver.ON_PHONE]: tr("Keep {name}’s seat for a new phone"),
            self._buttons[Driver.AT_COMPUTER]: tr("Play {name}’s seat at this computer"),
            self._buttons[Driver.BOT]: tr("Let a bot play {name}’s seat"),
            self._remove: tr("Take {name}’s seat away"),
        }
        for each, deed in deeds.items():
            each.setAccessibleName(deed.format(name=player.name))
            each.setToolTip(tooltip(each.accessibleName()))
        self._remove.setVisible(not self._host.has_begun and self._host.plan.can_shrink)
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
        player = self._host.plan.players[self._seat]
        if driver is Driver.ON_PHONE:
            self._joining.free(self._seat)
        elif driver is Driver.AT_COMPUTER and not player.is_person:
            TakeSeatDialog(self._shell, self._session, self._seat)
        elif driver is not player.driver:
            self._host.set_driver(self._seat, driver)
        self.refresh()

    def _standing(self, driver: Driver, has_phone: bool) -> tuple[str, str]:
        if driver is Driver.BOT:
            return tr("A bot is playing"), MUTED
        if driver is Driver.AT_COMPUTER:
            return tr("At this computer"), MUTED
        if not has_phone:
            return tr("Waiting for a phone"), ALARM
        return (tr("On a phone"), GOOD) if self._seat in self._joining.present else (tr("Away"), ALARM)
