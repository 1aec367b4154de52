"""YAML as a tree of text with line numbers.

`yaml.safe_load` would keep the last of two equal keys, read `No` as false and `010` as 8, and forget the lines.
Here every scalar stays text until the schema says what it is.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

import yaml

from gameshelf.errors import BadInput
from gameshelf.i18n import say
from gameshelf.text_encoding import decode_text

MOST_VALUES = 2000  # With aliases counted in full. A shipped file has about 70.
DEEPEST = 12
_CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "null", "map", "seq")} | {None, "!"}


@dataclass(frozen=True)
class Scalar:
    line: int
    text: str | None


@dataclass(frozen=True)
class Items:
    line: int
    items: tuple["Node", ...]


@dataclass(frozen=True)
class Entries:
    line: int
    entries: tuple[tuple["Node", "Node"], ...]


Node: TypeAlias = Scalar | Items | Entries


def parse(data: str | bytes) -> Node:
    text = data if isinstance(data, str) else decode_text(data)
    # Editors indent with tabs, and text pasted from a page has no-break spaces. YAML takes neither.
    text = re.sub("\r\n?", "\n", text).replace("\t", "  ").replace("\xa0", " ")
    try:
        documents = [node for node in _Composer(text).documents() if node != Scalar(node.line, None)]
    except yaml.MarkedYAMLError as error:
        # For an unclosed bracket or quote, where it began is of more use than where the file ran out.
        mark = error.context_mark if "stream" in str(error.problem) and error.context_mark else error.problem_mark
        cause = say("this is not valid YAML: {parser_message}", parser_message=str(error.problem))  # Always English.
        raise BadInput(cause, line=mark.line + 1 if mark else 1) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise BadInput(say("this is not a text file: it holds a control character"), line=line) from error
    except (ValueError, OverflowError) as error:  # PyYAML's own answer to an escape such as "\UFFFFFFFF".
        raise BadInput(say("this is not valid YAML: it holds an impossible escape or number"), line=1) from error
    if not documents:
        raise BadInput(say("the file is empty"), line=1)
    if len(documents) > 1:
        raise BadInput(say("a rules file holds one set of rules, and a second begins here"), line=documents[1].line)
    return documents[0]


def from_value(value: object, depth: int = 0) -> Node:
    """The tree for rules that came as JSON, which is all on line 1."""
    if depth > DEEPEST:
        raise BadInput(say("the rules are nested too deeply"), line=1)
    if isinstance(value, dict):
        return Entries(1, tuple((Scalar(1, str(key)), from_value(item, depth + 1)) for key, item in value.items()))
    if isinstance(value, list | tuple):
        return Items(1, tuple(from_value(item, depth + 1) for item in value))
    return Scalar(1, None if value is None else str(value))


class _Composer:
    """Builds nodes from the parser's events, and so can stop at the first value past a limit."""

    def __init__(self, text: str) -> None:
        self._events: Iterator[yaml.Event] = yaml.parse(text, yaml.SafeLoader)
        self._anchors: dict[str | None, tuple[Node, int]] = {}
        self._count = 0

    def documents(self) -> list[Node]:
        return [self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise BadInput(
                    say("the alias *{name} refers to nothing complete before it", name=event.anchor), line=line
                )
            node, size = self._anchors[event.anchor]
            self._count_values(size, line)
            return node
        if (tag := getattr(event, "tag", None)) not in _CORE_TAGS:
            raise BadInput(say("tags are not allowed in rules, and this is one: {tag}", tag=tag), line=line)
        if depth > DEEPEST:
            raise BadInput(say("the rules are nested too deeply"), line=line)

        count_before = self._count
        self._count_values(1, line)
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("", "~", "null", "Null", "NULL")
            node = Scalar(line, None if is_null else event.value)
        else:
            children = tuple(self._children(depth + 1))
            if isinstance(event, yaml.SequenceStartEvent):
                node = Items(line, children)
            else:
                node = Entries(line, tuple(zip(children[::2], children[1::2], strict=True)))
        self._anchors[event.anchor] = (node, self._count - count_before)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield self._node(event, depth)

    def _count_values(self, values: int, line: int) -> None:
        self._count += values
        if self._count > MOST_VALUES:
            cause = say("the rules hold more than {most:,} values, counting aliases in full", most=MOST_VALUES)
            raise BadInput(cause, line=line)
