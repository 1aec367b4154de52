"""Finds the built-in decks: each folder of `card_art/` with a `deck.toml`. card_art/README.md describes the files."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from gameshelf import paths

ENGLISH = "en"


@dataclass(frozen=True, eq=False)
class BuiltInFolder:
    path: Path
    order: int  # Decks are listed by it, and the first is the default.
    name: Mapping[str, str]  # By language.
    back: str = ""  # The name of its own card back in `resources/art/`.


def built_in_folders() -> Mapping[str, BuiltInFolder]:
    """By deck id, in their order."""
    return _folders(paths.shipped("card_art"))


def built_in_pictures() -> Mapping[str, Path]:
    """By card id. An id may come from anybody's record, so it is looked up here, and never made into a path."""
    return _pictures(paths.shipped("card_art"))


def stored_words(card_id: str, language: str = ENGLISH) -> Mapping[str, Any]:
    """Empty for a card that is not built in, or has no words in this language."""
    if (picture := built_in_pictures().get(card_id)) is None:
        return {}
    return dict(_read_words(picture.with_suffix(".json")).get(language, {}))


@cache
def _folders(root: Path) -> dict[str, BuiltInFolder]:
    import tomllib  # Not at start-up, which needs no deck.

    manifests = sorted(root.glob("*/deck.toml"))
    found = [BuiltInFolder(file.parent, **tomllib.loads(file.read_text(encoding="utf-8"))) for file in manifests]
    return {folder.path.name: folder for folder in sorted(found, key=lambda folder: folder.order)}


@cache
def _pictures(root: Path) -> dict[str, Path]:
    pictures: dict[str, Path] = {}
    for folder in _folders(root).values():
        for picture in sorted(folder.path.glob("*.webp"), key=lambda picture: picture.stem):
            # Records name cards by id alone, so a later deck must never take over an earlier one's.
            if (earlier := pictures.setdefault(picture.stem, picture)) != picture:
                raise ValueError(f"{picture} has the same card id as {earlier}")
    return pictures


@cache
def _read_words(file: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(file.read_bytes()))
    except (OSError, ValueError):
        return {}  # A card plays without its words.
