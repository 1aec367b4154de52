"""A presenter's values as JSON, in one phone's language."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from json.encoder import encode_basestring_ascii as _string

from gameshelf.i18n import AnyText, Language
from gameshelf.presenters.panel import Button, PanelOption
from gameshelf.presenters.phone_blocks import Block


class Json(str):
    """Text that is JSON already, so that what many messages share is worded and encoded only once."""


def encoded(value: object, language: Language) -> str:
    """A block gains the key "block", its class's name in lower case."""
    if isinstance(value, AnyText):
        return value if isinstance(value, Json) else _string(language.say(value))
    if value is None:
        return "null"
    if isinstance(value, int):
        return str(value).lower()  # Also true and false.
    if isinstance(value, (tuple, list)):
        return f"[{','.join([encoded(item, language) for item in value])}]"
    if isinstance(value, (Block, PanelOption, Button)):
        return _part(value, language)
    if isinstance(value, Mapping):
        return _object(value.items(), language)
    return json.dumps(value) if isinstance(value, float) else _object(vars(value).items(), language)


@lru_cache(maxsize=1024)
def _part(part: Block | PanelOption | Button, language: Language) -> str:
    """Most of a screen is the same from one move to the next, and from one phone to the next."""
    kind = {"block": type(part).__name__.removesuffix("Block").lower()} if isinstance(part, Block) else {}
    return _object((kind | vars(part)).items(), language)


def _object(entries: Iterable[tuple[object, object]], language: Language) -> str:
    return "{" + ",".join([f"{_string(str(key))}:{encoded(item, language)}" for key, item in entries]) + "}"
