"""The gentle timer. It only counts: whether a bot then moves for someone is for the people to say."""

from PySide6.QtCore import QObject, QTimer, Signal

from gameshelf.controllers.table.host import Host


class TurnTimer(QObject):
    """Starts again with every move, so that nobody is charged for the time in which others had the screen."""

    changed = Signal()
    ran_out = Signal()

    def __init__(self, host: Host, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._host = host
        self.allowed = self.left = host.plan.timer  # Seconds.
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self.tick)
        if self.allowed:
            host.moved.connect(self._start_again)
            host.seats_changed.connect(self._start_again)
            self._clock.start()

    def tick(self) -> None:
        """No time passes during a pause, or while the table is acting something out."""
        if self.left and self._host.awaited and not self._host.is_held:
            self.left -= 1
            self.changed.emit()
            if not self.left:
                self.ran_out.emit()

    def close(self) -> None:
        self._clock.stop()

    def _start_again(self) -> None:
        self.left = self.allowed
        self.changed.emit()
