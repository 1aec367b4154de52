"""The user's settings."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from gameshelf.i18n import say
from gameshelf.paths import home
from gameshelf.storage.files import NewerFormat
from gameshelf.storage.json_files import JsonFormat

TEXT_SIZES = (100, 115, 130, 150)  # Those that are offered.
LARGEST_TEXT = 150
_RANGES = {"speed": (50, 300), "text_size": (100, LARGEST_TEXT), "volume": (0, 100)}


@dataclass
class Settings:
    speed: int = 100  # Of animations. This, text size and volume are percentages.
    reduced_motion: bool = False
    text_size: int = 100
    full_screen: bool = False
    volume: int = 60
    muted: bool = False
    read_aloud: bool = False
    auto_throw: bool = False
    show_tips: bool = True
    last_tables: dict[str, dict[str, Any]] = field(default_factory=dict)  # By game: an encoded plan.
    bots_remark: bool = True  # Whether a bot may say why it played as it did.
    bots_look: str = ""  # At pictures: "yes", even if their model must be fetched; "no"; or empty until that is asked.
    clue_language: str = ""  # The last table's, if it was not the window's.
    language: str = ""  # The window's, as a code. Empty follows the system.

    def __post_init__(self) -> None:
        self._unchanged: dict[str, Any] = {}  # The values when they were last loaded or saved.

    @staticmethod
    def load() -> "Settings":
        """A missing or unusable value is the default: bad settings must never keep the app shut."""
        settings = _FORMAT.load(_settings_file())
        for name, (lowest, highest) in _RANGES.items():
            setattr(settings, name, min(max(getattr(settings, name), lowest), highest))
        settings._unchanged = asdict(settings)
        return settings

    def save(self) -> None:
        """Writes what has changed here into the file as it is now, since another copy of the app may be running.

        Raises OSError or `UnreadableFile`, and a later call makes up for it. Leaves a newer Gameshelf's settings alone.
        """
        path, now = _settings_file(), asdict(self)

        def merge(stored: Settings) -> Settings:
            if not path.exists() or _FORMAT.read(path).problem:
                return self  # It has all that the file has lost since it was loaded.
            values = {name: _merged(getattr(stored, name), self._unchanged.get(name), now[name]) for name in now}
            return Settings(**values)

        with suppress(NewerFormat):
            _FORMAT.update(path, merge)
            self._unchanged = now


_FORMAT = JsonFormat(
    Settings,
    version=1,
    loss=say("Some settings are back to their defaults."),
    remedy=say("You can choose them again in Settings."),
)


def _settings_file() -> Path:
    return home() / "settings.json"


def _merged(stored: Any, before: Any, now: Any) -> Any:
    """The stored value, with the change from `before` to `now` made to it."""
    if not type(stored) is type(before) is type(now):
        return now
    if isinstance(now, dict):
        kept = {key: value for key, value in stored.items() if key in now or key not in before}
        return kept | {key: value for key, value in now.items() if value != before.get(key)}
    return stored if now == before else now
