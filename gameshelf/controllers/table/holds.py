"""The reasons for which bots and chance must wait."""

from collections.abc import Callable
from enum import Enum, auto


class Hold(Enum):
    LOBBY = auto()  # The game has not been started, and phones sit down as they like.
    DIALOG = auto()  # A pause: a dialog lies over the table.
    PAGE_FADE = auto()  # Cards that flew while the last page faded would stutter.
    PROLOGUE = auto()
    ANIMATION = auto()
    VOICE = auto()  # Something is being read aloud.
    LOOKING_AT_CARDS = auto()  # Someone has the screen, or is being passed it, though no secret move is theirs.
    CLOSED = auto()


class Holds:
    def __init__(self, on_change: Callable[[Hold], object]) -> None:
        self._active: set[Hold] = set()
        self._on_change = on_change

    def __contains__(self, hold: Hold) -> bool:
        return hold in self._active

    @property
    def is_any(self) -> bool:
        return bool(self._active)

    @property
    def is_paused(self) -> bool:
        return Hold.DIALOG in self._active

    def set(self, hold: Hold, is_active: bool) -> None:
        if is_active != (hold in self._active):
            self._active ^= {hold}
            self._on_change(hold)
