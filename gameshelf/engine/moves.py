"""Moves, and their form as lines of a record."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, TypeAlias, get_args, get_origin

from gameshelf.engine.refusals import Common, MalformedMove
from gameshelf.errors import excerpt
from gameshelf.i18n import Message, say

Seat: TypeAlias = int
CHANCE = "chance"


@dataclass(frozen=True, slots=True)
class Move:
    @classmethod
    def verb(cls) -> str:
        """What the record calls this kind of move."""
        return cls.__name__.lower()


@dataclass(frozen=True, slots=True)
class PlayerMove(Move):
    by: Seat


@dataclass(frozen=True, slots=True)
class ChanceMove(Move):
    pass


@dataclass(frozen=True, slots=True)
class Stop(PlayerMove):
    """Ends any game as it stands. Every seat may make it at any moment, so no prompt lists it."""


def encode_move(move: Move) -> dict[str, Any]:
    """A field that is None is left out."""
    values = {field.name: _listed(value) for field in fields(move) if (value := getattr(move, field.name)) is not None}
    return {"by": CHANCE, "do": move.verb(), **values}


def decode_move(line: object, kinds: Iterable[type[Move]]) -> Move:
    """Checks only shape and types: the game decides whether the move is legal. Unknown keys are ignored."""
    if not isinstance(line, dict) or "by" not in line or "do" not in line:
        raise MalformedMove(Common.NOT_AN_OBJECT)
    by, do = line["by"], line["do"]
    kind = next((kind for kind in kinds if kind.verb() == do), None)
    if kind is None:
        raise MalformedMove(Common.UNKNOWN_MOVE, do=excerpt(do))
    if issubclass(kind, ChanceMove) and by != CHANCE:
        raise MalformedMove(Common.CHANCE_ONLY, do=do)
    if issubclass(kind, PlayerMove) and type(by) is not int:
        raise MalformedMove(Common.PLAYERS_ONLY, do=do, by=excerpt(by))

    values = {}
    for field in fields(kind):
        if field.default is None:  # Optional, and annotated `X | None`.
            if line.get(field.name) is not None:
                values[field.name] = typed(field.name, line[field.name], get_args(field.type)[0])
        elif field.name in line:
            values[field.name] = typed(field.name, line[field.name], field.type)
        else:
            raise MalformedMove(Common.MISSING_FIELD, do=do, field=field.name)
    return kind(**values)


_TYPE_NAMES: dict[object, Message] = {
    int: say("a whole number"),
    str: say("text"),
    tuple[int, ...]: say("a list of whole numbers"),
    tuple[str, ...]: say("a list of texts"),
    tuple[tuple[int, ...], ...]: say("a list of lists of whole numbers"),
    tuple[tuple[str, ...], ...]: say("a list of lists of texts"),
}


def typed(name: str, value: object, annotation: object) -> Any:
    """A JSON value as the annotated type, with lists frozen into tuples."""

    def convert(part: object, wanted: object) -> object:
        if type(part) is wanted:  # Not isinstance: JSON's true is no seat number.
            return part
        if isinstance(part, list) and get_origin(wanted) is tuple:
            item_type = get_args(wanted)[0]
            return tuple([convert(item, item_type) for item in part])
        raise MalformedMove(Common.WRONG_TYPE, field=name, expected=_TYPE_NAMES[annotation], value=excerpt(value))

    return convert(value, annotation)


def _listed(value: object) -> object:
    return [_listed(item) for item in value] if isinstance(value, tuple) else value
