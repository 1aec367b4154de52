"""The shipped portraits and card backs, and the pictures that a user has put in their place.

Names look like "portraits/red" and "backs/dixit". Start-up imports this, so Pillow loads only to replace one.
"""

import re
from pathlib import Path

from gameshelf import paths


def picture(name: str) -> Path:
    """The picture to show. A replacement's path changes with its content, so a cache may go by the path."""
    replacements = _replacements(name)
    return replacements[-1] if replacements else paths.resource("art", f"{name}.webp")


def is_replaced(name: str) -> bool:
    return bool(_replacements(name))


def _folder(name: str) -> Path:
    if not re.fullmatch(r"[\w-]+(/[\w-]+)*", name):
        raise ValueError(f"{name!r} is not the name of a picture")
    return paths.home() / "skins" / name


def _replacements(name: str) -> list[Path]:
    return sorted(_folder(name).glob("*.jpg"))
