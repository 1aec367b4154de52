"""The names that a family has given to a game's characters. They lie over the shipped rules, and under house rules."""

import logging
from collections import Counter
from pathlib import Path
from typing import Any

from gameshelf import paths
from gameshelf.engine.catalogue import GAMES
from gameshelf.engine.rulefile.rulebook import merged
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.errors import BadInput
from gameshelf.i18n import say
from gameshelf.storage.files import NewerFormat, Unreadable, read_document, set_aside, write_document
from gameshelf.storage.rulebooks import rulebook

FORMAT_VERSION = 1
LONGEST_NAME = 40


def rules_with_cast(game: str, variant: str, player_count: int | None, house: Rules | None = None) -> dict[str, Any]:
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
    """A file that cannot be read stops no game: the shipped names serve."""
    try:
        return _read(game)
    except BadInput as problem:
        logging.getLogger(__name__).warning("The characters keep their shipped names. %s", problem)
        return {}


def tidy_name(name: str) -> str:
    return " ".join(name.replace("\0", " ").encode(errors="ignore").decode().split())[:LONGEST_NAME].strip()


def rename(game: str, colour: str, name: str) -> None:
    """An empty name brings back the shipped one. A damaged file is set aside, and one that may be good stays."""
    try:
        names = _read(game)
    except (Unreadable, NewerFormat):
        raise
    except BadInput:
        set_aside(_file(game))
        names = {}
    names[colour], shipped = tidy_name(name), shipped_names(game)
    own = {each: name for each, name in names.items() if name not in ("", shipped[each])}
    write_document(_file(game), FORMAT_VERSION, {"names": own})


def _read(game: str) -> dict[str, str]:
    if not GAMES[game].characters_key or not _file(game).exists():
        return {}
    names = read_document(_file(game), FORMAT_VERSION).get("names")
    if not isinstance(names, dict) or not all(isinstance(name, str) for name in names.values()):
        raise BadInput(say("is damaged: it has no names"), file=_file(game))
    return {colour: name for colour in shipped_names(game) if (name := tidy_name(names.get(colour, "")))}


def _file(game: str) -> Path:
    return paths.home() / "skins" / f"names-{game}.json"
