"""Where Gameshelf's own files and its user's files are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def shipped(*parts: str) -> Path:
    """A file under `resources/` or `card_art/`, in a checkout, a wheel or a PyInstaller bundle."""
    packed = _PACKAGE / "_data"
    return (packed if packed.is_dir() else _PACKAGE.parent).joinpath(*parts)


def resource(*parts: str) -> Path:
    return shipped("resources", *parts)


def home() -> Path:
    """The folder for all user data and settings. It may not exist yet."""
    if chosen := os.environ.get("GAMESHELF_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("Gameshelf", appauthor=False)
