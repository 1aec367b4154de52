"""Which tips each player has yet to see. They go by name, so they follow a player from the computer to a phone."""

from PySide6.QtCore import QTimer

from gameshelf.presenters.panel import Tip
from gameshelf.storage.household import Household
from gameshelf.storage.settings import Settings

_STORE_AFTER_MS = 2000  # Writing the file at once would hold a move up on its way to the phones.


class SeenTips:
    def __init__(self, settings: Settings, household: Household) -> None:
        self._settings, self._household = settings, household
        self._storing = QTimer(singleShot=True, interval=_STORE_AFTER_MS)
        self._storing.timeout.connect(household.save)

    def close(self) -> None:
        if self._storing.isActive():
            self._storing.stop()
            self._household.save()

    def due(self, player: str, *tips: Tip | None) -> Tip | None:
        """The first of these that the player has not seen. The room as a whole has no name."""
        unseen = (tip for tip in tips if tip and not self._household.has_read(player, tip.key))
        return next(unseen, None) if self._settings.show_tips else None

    def learnt(self, player: str, tip: Tip | None) -> None:
        """The tip has been dismissed, or its step has been done."""
        if tip and self.due(player, tip):
            self._household.mark_read(player, tip.key)
            self._storing.start()
