"""The shipped portraits and card backs, and the pictures that a user has put in their place.

Names look like "portraits/red" and "backs/GAME". Start-up imports this, so all that replacing needs loads later.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from gameshelf import paths
from gameshelf.decks.built_in_files import built_in_folders


def picture(name: str) -> Path:
    """The picture to show, as it was framed. Its path changes with its content, so a cache may go by the path."""
    if (whole := original(name)) is None:
        return shipped(name)
    return max(whole.parent.glob(f"framed/{whole.stem}-*.jpg"), default=whole)


def back_for(usual: str, deck_ids: Sequence[str]) -> str:
    """The name of the back of every card at a table: backs that differed would give away whose card is which.

    It is a built-in deck's own if that deck is played alone, and the user has not replaced the game's `usual` back.
    """
    folder = built_in_folders().get(deck_ids[0]) if len(deck_ids) == 1 else None
    return folder.back if folder and folder.back and original(usual) is None else usual


@cache
def shipped(name: str) -> Path:
    return paths.resource("art", f"{name}.webp")


def original(name: str) -> Path | None:
    """The user's picture, uncropped."""
    own = folder(name)  # A table asks for dozens at every move, and most homes have none.
    return max(own.glob("*.jpg"), default=None) if own.is_dir() else None


def folder(name: str) -> Path:
    return _folder(paths.home(), name)


@lru_cache(maxsize=256)
def _folder(home: Path, name: str) -> Path:
    if not re.fullmatch(r"[\w-]+(/[\w-]+)*", name):
        raise ValueError(f"{name!r} is not the name of a picture")
    return home / "skins" / name
