"""Recovers what is whole in damaged JSON: first from its text, then from its values."""

import json
import re
from contextlib import suppress
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

import msgspec

from gameshelf.safe_json import MAX_DEPTH, parse_json

_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[\[\]{},]', re.DOTALL)
_INVALID = (msgspec.ValidationError, UnicodeError)  # The second is for a lone surrogate in a key or a choice.
_CLOSERS = {"[": "]", "{": "}"}


def parse_up_to_damage(data: bytes) -> Any:
    """The values that end before the first fault in the text, or None. A number that may be cut short is left out."""
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = data[: error.start].decode(encoding, "ignore")
    text = _closed(text)
    try:
        return parse_json(text)
    except json.JSONDecodeError as error:
        text = _closed(text[: error.pos])
    except ValueError:
        return None
    with suppress(ValueError):
        return parse_json(text)
    return None


def _closed(text: str) -> str:
    """Cuts the text after its last complete value, and closes the brackets that are open there."""
    end, closers, closers_at_end = 0, "", ""
    for token in _TOKEN.finditer(text):
        if token[0] in _CLOSERS:
            closers = _CLOSERS[token[0]] + closers
        elif token[0] == ",":
            end, closers_at_end = token.start(), closers
        elif token[0] in "]}":
            closers = closers[1:]
            end, closers_at_end = token.end(), closers
        if not 0 < len(closers) <= MAX_DEPTH:
            break
    return text[:end] + closers_at_end


def without_invalid_parts(value: Any, annotation: Any) -> Any:
    """The value, less fields and entries that do not fit the type. Raises `ValidationError` if the rest is unfit."""
    with suppress(*_INVALID):
        msgspec.convert(value, annotation, str_keys=True)
        return value
    inner = _unwrapped(annotation)
    origin, arguments = get_origin(inner), get_args(inner)
    if isinstance(value, dict) and is_dataclass(inner):
        value = valid_fields(value, inner)
    elif isinstance(value, dict) and origin is dict:
        entries = _valid_entries(value, dict.fromkeys(value, arguments[1]))
        value = {key: each for key, each in entries.items() if _is_valid_key(key, arguments[0])}
    elif isinstance(value, list) and (origin in (list, set, frozenset) or arguments[1:] == (...,)):
        items = dict(enumerate(value))
        value = list(_valid_entries(items, dict.fromkeys(items, arguments[0])).values())
    msgspec.convert(value, annotation, str_keys=True)
    return value


def valid_fields(value: dict[str, Any], schema: Any) -> dict[str, Any]:
    """Keys that the dataclass does not know are kept."""
    named = {key: each for key, each in value.items() if key.isprintable()}
    return _valid_entries(named, get_type_hints(schema, include_extras=True))


def _valid_entries(entries: dict[Any, Any], annotations: dict[Any, Any]) -> dict[Any, Any]:
    valid = {}
    for key, value in entries.items():
        with suppress(*_INVALID):
            valid[key] = without_invalid_parts(value, annotations.get(key, Any))
    return valid


def _is_valid_key(key: str, annotation: Any) -> bool:
    with suppress(*_INVALID):
        return bool(msgspec.convert({key: None}, dict[annotation, None], str_keys=True))
    return False


def _unwrapped(annotation: Any) -> Any:
    """`X` for `Annotated[X, ...]` and for `X | None`."""
    origin, arguments = get_origin(annotation), [each for each in get_args(annotation) if each is not NoneType]
    if origin is Annotated or (origin in (Union, UnionType) and len(arguments) == 1):
        return _unwrapped(arguments[0])
    return annotation
