"""The picture files in a deck's folder, whatever its index lists.

Removing a card leaves an empty marker file beside its picture, and only a marked picture is ever deleted. One that is
neither listed nor marked is a stray, as after an older index has won a sync conflict.
"""

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from gameshelf.decks.integrity import IMPORTED_NAME

UNDO_SECONDS = 24 * 60 * 60
_MARKER = ".removed"
_STORED_NAME = re.compile(rf"{IMPORTED_NAME}|[\w-]{{1,100}}\.webp", re.ASCII)


def unlisted_pictures(folder: Path, listed: Iterable[Path] = ()) -> list[Path]:
    """The oldest first. It leaves out files that other programs put there."""
    found = []
    with suppress(OSError):
        for name in {file.name for file in folder.iterdir()} - {picture.name for picture in listed}:
            with suppress(OSError):
                if _STORED_NAME.fullmatch(name):
                    found.append(((folder / name).stat().st_mtime, name))
    return [folder / name for _, name in sorted(found)]


def mark_removed(pictures: Iterable[Path]) -> None:
    for picture in pictures:
        _marker(picture).touch()


def unmark(pictures: Iterable[Path]) -> None:
    for picture in pictures:
        _marker(picture).unlink(missing_ok=True)


def is_removed(picture: Path) -> bool:
    return os.path.lexists(_marker(picture))


def removed_long_ago(folder: Path) -> list[Path]:
    """The pictures whose removal can no longer be undone."""
    return [marker.with_suffix("") for marker in folder.glob(f"*{_MARKER}") if is_old(marker)]


def is_old(path: Path) -> bool:
    try:
        return time.time() - path.stat().st_mtime > UNDO_SECONDS
    except OSError:
        return False


def _marker(picture: Path) -> Path:
    return picture.with_name(picture.name + _MARKER)
