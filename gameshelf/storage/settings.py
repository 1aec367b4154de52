"""The user's settings."""

import logging
from dataclasses import asdict, dataclass, field, fields
from typing import Any, Self

from gameshelf.errors import BadInput
from gameshelf.paths import home
from gameshelf.storage.files import NewerFormat, read_document, write_document

FORMAT_VERSION = 1
_RANGES = {"speed": (50, 300), "text_size": (100, 150), "volume": (0, 100)}
_log = logging.getLogger(__name__)


@dataclass
class Settings:
    speed: int = 100  # Of animations. This, text size and volume are percentages.
    reduced_motion: bool = False
    text_size: int = 100
    full_screen: bool = False
    volume: int = 60
    muted: bool = False
    show_tips: bool = True
    tips_seen: list[str] = field(default_factory=list)
    last_tables: dict[str, Any] = field(default_factory=dict)  # By game: an encoded plan.

    @classmethod
    def load(cls) -> Self:
        """A missing or unusable value is the default: bad settings must never keep the app shut."""
        settings, path = cls(), home() / "settings.json"
        try:
            stored = read_document(path, FORMAT_VERSION) if path.exists() else {}
        except (BadInput, OSError) as error:
            _log.warning("%s", error)
            return settings
        for name in (each.name for each in fields(cls)):
            value: Any = stored.get(name)
            if type(value) is type(getattr(settings, name)):
                setattr(settings, name, sorted((value, *_RANGES[name]))[1] if name in _RANGES else value)
        return settings

    def save(self) -> None:
        """Raises OSError. Leaves the settings of a newer Gameshelf as they are."""
        path = home() / "settings.json"
        try:
            read_document(path, FORMAT_VERSION)
        except BadInput as error:
            if isinstance(error, NewerFormat):
                return
        write_document(path, FORMAT_VERSION, asdict(self))
