"""Who may watch on a phone, in the invitation. Each can be sent away."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from gameshelf.phones.phone_seats import PhoneSeats
from gameshelf.presenters.seat_status import SeatStatus, status_text
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.two_column_list import TwoColumnList
from gameshelf.views.kit.widgets import ElidedLabel, Wide, button, column, label, row
from gameshelf.views.theme import GOOD, MUTED


class WatcherList(QWidget):
    """Rows are kept as phones come and go, so that the keyboard's focus stays where it is."""

    def __init__(self, seats: PhoneSeats) -> None:
        super().__init__()
        self.setObjectName("watchers")
        self._seats = seats
        self._rows: dict[str, WatcherRow] = {}
        self._list = TwoColumnList(1, narrowest=340)
        self.setLayout(column(8, label(tr("Watchers"), "strong"), self._list, gap=4))

    def refresh(self) -> None:
        names, connected = self._seats.watchers, self._seats.watching.values()
        if set(names) != set(self._rows):
            self._rows = {name: self._rows.get(name) or WatcherRow(self._seats, name) for name in names}
            self._list.fill(list(self._rows.values()))
        for name, each in self._rows.items():
            each.set_connected(name in connected)
        self.setVisible(bool(names))


class WatcherRow(QFrame):
    def __init__(self, seats: PhoneSeats, name: str) -> None:
        super().__init__()
        self.setProperty("kind", "row")
        self._status = ElidedLabel("", "muted")
        send_away = button(tr("Send away"), partial(seats.send_away, name), name="send-away")
        send_away.setAccessibleName(tr("Send {name} away").format(name=name))
        self.setLayout(
            row(8, Wide(column(ElidedLabel(name, "strong"), self._status, gap=0)), send_away, gap=5, margin=6)
        )

    def set_connected(self, is_connected: bool) -> None:
        self._status.setText(tr("Watching") if is_connected else translated(status_text(SeatStatus.AWAY)))
        self._status.setStyleSheet(f"color: {GOOD if is_connected else MUTED}")
