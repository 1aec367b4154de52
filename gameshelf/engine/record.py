"""The record format: UTF-8 JSON Lines, a header and then a move a line."""

import codecs
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from gameshelf.engine.moves import typed
from gameshelf.errors import BadInput, excerpt
from gameshelf.i18n import AnyText, say
from gameshelf.safe_json import NestedTooDeeply, parse_json

FORMAT_VERSION = 1
SUFFIX = ".gameshelf"

# JSON allows these raw, but editors take them for the end of a line.
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


@dataclass(frozen=True)
class Header:
    game: str
    variant: str
    players: tuple[str, ...]
    rules: Mapping[str, Any] = field(default_factory=dict)
    extras: Mapping[str, Any] = field(default_factory=dict)  # A game's own keys (deck, first) and optional ones.

    def encode(self) -> dict[str, Any]:
        line = {"gameshelf": FORMAT_VERSION, "game": self.game, "variant": self.variant, "players": list(self.players)}
        return line | dict(self.extras) | ({"rules": self.rules} if self.rules else {})

    @classmethod
    def decode(cls, line: object) -> Self:
        if not isinstance(line, dict) or "gameshelf" not in line:
            raise BadInput(
                say('this is not a Gameshelf record: its first line is not a header with a "gameshelf" version')
            )
        version = typed("gameshelf", line["gameshelf"], int)
        if version > FORMAT_VERSION:
            raise BadInput(
                say("this record has format version {version}, and needs a newer Gameshelf", version=version)
            )
        if version < 1:
            raise BadInput(say("there is no format version {version}", version=version))
        rules = line.get("rules")
        if not isinstance(rules, dict | None):
            raise BadInput(say('"rules" must be an object, not {value}', value=excerpt(rules)))
        own_keys = ("gameshelf", "game", "variant", "players", "rules")
        return cls(
            game=required(line, "game", str),
            variant=required(line, "variant", str),
            players=required(line, "players", tuple[str, ...]),
            rules=rules or {},
            extras={key: value for key, value in line.items() if key not in own_keys},
        )


def required(header: Mapping[str, Any], key: str, annotation: object) -> Any:
    if key not in header:
        raise BadInput(say('the header needs "{key}"', key=key))
    return typed(key, header[key], annotation)


def encode_line(value: Mapping[str, Any]) -> bytes:
    text = json.dumps(value, ensure_ascii=False).translate(_LINE_BREAKS)
    return text.encode("utf-8", "backslashreplace") + b"\n"  # A lone surrogate becomes its JSON escape.


def read_lines(data: bytes) -> Iterator[tuple[int, object]]:
    """Each line's number and value, overlooking what editors and crashes leave behind."""
    if (encoding := json.detect_encoding(data)) not in ("utf-8", "utf-8-sig"):
        data = data.decode(encoding, "replace").encode()
    # Each line is decoded alone, so that damage is told with its line, and a crash may tear the last character.
    lines = data.removeprefix(codecs.BOM_UTF8).rstrip(b"\0").splitlines(keepends=True)
    found_header = False
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            value = parse_json(line.decode())
        except ValueError as error:
            if not found_header:
                cause = say("this is not a Gameshelf record: {damage}", damage=_damage(error))
                raise BadInput(cause, line=number) from error
            if not _is_torn(b"".join(lines[number - 1 :])):
                raise BadInput(say("the record is damaged: {damage}", damage=_damage(error)), line=number) from error
            return
        found_header = True
        yield number, value
    if not found_header:
        raise BadInput(say("this is not a Gameshelf record: the file is empty"), line=1)


def _is_torn(rest: bytes) -> bool:
    """A crash tears only the last line, and leaves it with no line end. An editor may have added one since."""
    text = rest.strip(b"\0 \t\r\n")
    if len(text.splitlines()) > 1:
        return False
    return not text or not rest.endswith((b"\n", b"\r")) or (text.startswith(b"{") and not text.endswith(b"}"))


def _damage(error: Exception) -> AnyText:
    match error:
        case UnicodeDecodeError():
            return say("the line is not UTF-8 text")
        case json.JSONDecodeError():
            return say("the line is not JSON, from column {column} on", column=error.colno)
        case NestedTooDeeply():
            return say("the line is nested too deeply")
        case _:
            return say("the line holds a number that is too long")
