"""Which tips each player has yet to see. They go by name, so they follow a player from the computer to a phone."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from gameshelf.presenters.panel import Tip
from gameshelf.storage.names import name_key
from gameshelf.storage.settings import Settings

_STORE_AFTER_MS = 2000  # Writing the settings at once would hold a move up on its way to the phones.


class SeenTips:
    def __init__(self, settings: Settings, store: Callable[[], object]) -> None:
        self._settings, self._store = settings, store
        self._storing = QTimer(singleShot=True, interval=_STORE_AFTER_MS)
        self._storing.timeout.connect(store)

    def close(self) -> None:
        if self._storing.isActive():
            self._storing.stop()
            self._store()

    def due(self, player: str, *tips: Tip | None) -> Tip | None:
        """The first of these that the player has not seen. The room as a whole has no name."""
        settings = self._settings
        unseen = (tip for tip in tips if tip and _entry(player, tip) not in settings.tips_seen)
        return next(unseen, None) if settings.show_tips else None

    def learnt(self, player: str, tip: Tip | None) -> None:
        """The tip has been dismissed, or its step has been done."""
        if tip and self.due(player, tip):
            self._settings.tips_seen.append(_entry(player, tip))
            self._storing.start()


def _entry(player: str, tip: Tip) -> str:
    return f"{tip.key}/{name_key(player)}" if player else tip.key
