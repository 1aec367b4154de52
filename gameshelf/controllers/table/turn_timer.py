"""The gentle timer. It only counts down: whether a bot then moves for someone is for the people to say."""

from gameshelf.controllers.table.autoplay import Autoplay
from gameshelf.controllers.table.holds import Holds
from gameshelf.controllers.table.host import Host
from gameshelf.controllers.table.protocols import Callback


class TurnTimer:
    """Restarts with every move, so that nobody is charged for the time in which others had the screen."""

    def __init__(self, host: Host, holds: Holds, autoplay: Autoplay, on_change: Callback, on_expiry: Callback) -> None:
        self.allowed = self.left = host.plan.timer  # Seconds. None are allowed when the timer is off.
        self._host, self._holds, self._autoplay = host, holds, autoplay
        self._on_change, self._on_expiry = on_change, on_expiry

    @property
    def is_shown(self) -> bool:
        return self._awaits_absentee or (self.left < self.allowed and bool(self._host.awaited))

    @property
    def offers_bot(self) -> bool:
        """When time is up, or at once for someone whose last move a bot made."""
        return self._awaits_absentee or not self.left

    def tick(self) -> None:
        """Call it once a second. No time passes during a pause or an animation."""
        if self.left and self._host.awaited and not self._holds.is_any:
            self.left -= 1
            self._on_change()
            if not self.left:
                self._on_expiry()

    def restart(self) -> None:
        if self.allowed:
            self.left = self.allowed
            self._on_change()

    @property
    def _awaits_absentee(self) -> bool:
        return not self._autoplay.absent.isdisjoint(self._host.awaited)
