"""The names that a family has given to a game's characters. They override the shipped names, but not house rules."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gameshelf import paths
from gameshelf.engine.catalogue import GAMES
from gameshelf.engine.rulefile.rulebook import merged
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.i18n import say
from gameshelf.storage.json_files import JsonFormat
from gameshelf.storage.rulebooks import rulebook

LONGEST_NAME = 40


@dataclass
class NamesFile:
    names: dict[str, str]  # By colour.


_FORMAT = JsonFormat(
    NamesFile,
    version=1,
    default=lambda: NamesFile({}),
    loss=say("Some suspects are back to their usual names."),
    remedy=say("You can name them again in the studio."),
)


def rules_with_own_names(
    game: str, variant: str, player_count: int | None, house: Rules | None = None
) -> dict[str, Any]:
    """The rules for a new game. An own name gives way if house rules give it to another character."""
    key, own = GAMES[game].characters_key, own_names(game)
    while key and own:
        rules = rulebook(game).resolve(variant, player_count, merged({key: own}, house or {}))
        uses = Counter(name.casefold() for name in rules[key].values())
        unique = {colour: name for colour, name in own.items() if uses[name.casefold()] < 2}
        if unique == own:
            return rules
        own = unique
    return rulebook(game).resolve(variant, player_count, house)


def shipped_names(game: str) -> dict[str, str]:
    """By colour. Empty for a game without characters."""
    book, key = rulebook(game), GAMES[game].characters_key
    return dict(book.resolve(book.variants[0])[key]) if key else {}


def house_names(game: str, variant: str, player_count: int, house: Rules) -> dict[str, str]:
    """Those that these house rules give."""
    if not (key := GAMES[game].characters_key):
        return {}
    unnamed = {key: dict.fromkeys(shipped_names(game), "")}
    names = rulebook(game).resolve(variant, player_count, merged(unnamed, house))[key]
    return {colour: name for colour, name in names.items() if name}


def own_names(game: str) -> dict[str, str]:
    """By colour, for those that the family has renamed."""
    names = _FORMAT.load(_file(game)).names
    return {colour: name for colour in shipped_names(game) if (name := tidy_name(names.get(colour, "")))}


def tidy_name(name: str) -> str:
    return " ".join(name.replace("\0", " ").encode(errors="ignore").decode().split())[:LONGEST_NAME].strip()


def rename(game: str, colour: str, name: str) -> None:
    """An empty name brings back the shipped one."""
    shipped = shipped_names(game)

    def change(stored: NamesFile) -> NamesFile:
        names = stored.names | {colour: tidy_name(name)}
        return NamesFile({each: name for each, name in names.items() if name not in ("", shipped.get(each))})

    _FORMAT.update(_file(game), change)


def _file(game: str) -> Path:
    return paths.home() / "skins" / f"names-{game}.json"
