"""The dialog that phones join by, and where the host says who plays each seat."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from gameshelf.controllers.session import Session
from gameshelf.phones.service import PhoneService
from gameshelf.views.kit.overlay import Dialog, DialogButton, ask
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.two_column_list import TwoColumnList
from gameshelf.views.kit.widgets import STRETCH, Wide, add, button, column, dropdown, label, row, scrolling
from gameshelf.views.phones.network_text import network_advice, network_name
from gameshelf.views.phones.new_address import new_address_button
from gameshelf.views.phones.qr_code import QrCode
from gameshelf.views.phones.seat_row import SeatRow
from gameshelf.views.phones.watcher_list import WatcherList
from gameshelf.views.theme import GOLD, px

_ADVICE_AFTER_MS = 25_000  # With no phone by then, something is probably in the way.
_NETWORK_CHECK_MS = 3000
_SHORT_LIST = 6


class InvitationDialog(Dialog):
    def __init__(self, shell: Shell, session: Session, service: PhoneService, stop: Callable[[], object]) -> None:
        super().__init__(shell, width=1180, dim=0.92)  # Dark, or what a game opens with would peep out.
        self._session, self._seating, self._phone_seats = session, session.seating, service.seats
        self.setObjectName("invitation")
        self.set_title(tr("Play on your phone"))
        self._shell, self._service, self._stop = shell, service, stop

        self._code = QrCode(264)
        self._address = label("", "won", centred=True)
        self._address.setObjectName("address")
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._networks = dropdown(tr("The network that phones are on"), [], 0, self._choose_network)
        self._networks.setObjectName("network")
        self._seats: list[SeatRow] = []
        self._list = TwoColumnList(_SHORT_LIST, narrowest=340)
        self._watchers = WatcherList(service.seats)
        self._note = label("", "muted", wrap=True)
        self._advice = label(wrap=True)
        self._advice.setObjectName("advice")
        self._advice.setStyleSheet(f"#advice {{ color: {GOLD}; padding-bottom: 6px; }}")
        self._help = button(tr("Trouble joining?"), self._advise, "quiet", glyph="help", name="trouble")
        self._go_on = button(
            tr("Back to the game") if self._seating.has_begun else tr("Start the game"),
            self.dismiss,
            "primary",
            name="play",
        )
        how = label(tr("Scan it with the camera, or type:"), "muted", centred=True)
        joining = column(row(STRETCH, self._code, STRETCH), 4, how, self._address, self._networks, STRETCH, gap=4)
        # The seats scroll by themselves, so that the code stays in sight however many there are.
        area = scrolling(column(self._list, self._watchers, STRETCH, gap=0))
        area.setMinimumHeight(px(62 * _SHORT_LIST))
        seats = column(self._advice, Wide(area), self._note, gap=8)
        add(self.body, row(joining, Wide(seats), gap=24))
        leave = button(tr("Stop using phones"), self._confirm_stop, name="stop-phones")
        add(
            self.footer, leave, new_address_button(shell, service, self._show_address), self._help, STRETCH, self._go_on
        )

        self.advice_timer = QTimer(self, singleShot=True, interval=_ADVICE_AFTER_MS)
        self.advice_timer.timeout.connect(self._advise_if_alone)
        self.advice_timer.start()
        network_check = QTimer(self, interval=_NETWORK_CHECK_MS)
        network_check.timeout.connect(self._refresh_networks)
        network_check.start()
        self.dismissed.connect(network_check.stop)
        service.hub.seats_changed.connect(self._show_seats)
        self._advice.hide()
        self._refresh_networks()
        self._show_address()
        self._show_seats()

    def present(self, focus: QWidget | None = None) -> None:
        super().present(focus or self._go_on)

    def _show_address(self) -> None:
        service = self._service
        self._code.set_text(service.address)
        self._code.setAccessibleName(tr("QR code of {address}").format(address=service.short_address))
        self._address.setText(service.short_address)
        self._networks.clear()
        self._networks.addItems([network_name(each) for each in service.choices])
        hosts = [each.address for each in service.choices]
        self._networks.setCurrentIndex(hosts.index(service.host) if service.host in hosts else -1)
        self._networks.setVisible(len(hosts) > 1)
        if service.has_network:
            self._advice.hide()
            self._help.show()
        elif not self._shell.listen:
            self._advise()

    def _choose_network(self, index: int) -> None:
        self._shell.attempt(lambda: self._service.choose(self._service.choices[index].address))
        self._show_address()

    def _refresh_networks(self) -> None:
        def look() -> None:
            if self._service.refresh_networks():
                self._show_address()

        self._shell.attempt(look)

    def _show_seats(self) -> None:
        if (count := len(self._seating.plan.players)) != len(self._seats):
            parts = self._shell, self._session, self._phone_seats
            self._seats = [SeatRow(*parts, seat, is_narrow=count > _SHORT_LIST) for seat in range(count)]
            self._list.fill(self._seats)
        for seat in self._seats:
            seat.refresh()
        self._watchers.refresh()
        if self._phone_seats.onlookers:
            note = tr("A phone is choosing its seat…")
        elif self._seating.has_begun:
            note = tr("Phones need the same Wi-Fi as this computer. A latecomer can ask to watch, or for a bot’s seat.")
        elif self._seating.can_add:
            note = tr("Whoever scans the code on the same Wi-Fi can join. Anyone without a phone plays here.")
        else:
            note = tr("Phones need the same Wi-Fi as this computer. Anyone without one plays here.")
        self._note.setText(note)

    def _advise_if_alone(self) -> None:
        if not self._phone_seats.phones:
            self._advise()

    def _advise(self) -> None:
        service, is_fixed = self._service, bool(self._shell.listen)
        self._advice.setText(network_advice(service.host, service.port, service.choices, is_from_command_line=is_fixed))
        self._advice.show()
        if self._help.hasFocus():
            self._go_on.setFocus()
        self._help.hide()

    def _confirm_stop(self) -> None:
        if not self._phone_seats.has_any_phone:
            self._stop()
            return
        choices = [DialogButton(tr("Keep them")), DialogButton(tr("Stop using phones"), self._stop, "danger", "stop")]
        text = tr("Everyone on a phone will play at this computer instead.")
        ask(self._shell, tr("Stop using phones?"), text, choices)
