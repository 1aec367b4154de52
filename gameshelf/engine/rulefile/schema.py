"""Typed options. Each reads its part of a rules tree, and notes every mistake instead of stopping at the first."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, TypeAlias

from gameshelf.engine.rulefile.tree import Entries, Items, Node, Scalar
from gameshelf.errors import BadInput, excerpt

Rules: TypeAlias = Mapping[str, Any]
KeyPath: TypeAlias = tuple[str, ...]
INVALID: Any = object()  # What an option returns once it has noted a mistake.


@dataclass(frozen=True, order=True)
class Mistake:
    line: int
    message: str


class BadRules(BadInput):
    def __init__(self, mistakes: Collection[Mistake]) -> None:
        self.mistakes = sorted(set(mistakes))
        super().__init__(self.mistakes[0].message, line=self.mistakes[0].line)

    def __str__(self) -> str:
        return "\n".join(str(BadInput(each.message, file=self.file, line=each.line)) for each in self.mistakes)


@dataclass(frozen=True)
class Flaw:
    """A mistake that lies between values. It is reported at the first of `keys` that the file sets."""

    keys: tuple[str, ...]
    message: str


@dataclass
class Findings:
    mistakes: list[Mistake] = field(default_factory=list)
    lines: dict[KeyPath, int] = field(default_factory=dict)

    def note(self, node: Node, path: KeyPath, problem: str) -> Any:
        self.mistakes.append(Mistake(node.line, f"{'.'.join(path)}: {problem}" if path else problem))
        return INVALID

    def expected(self, node: Node, path: KeyPath, wanted: str) -> Any:
        return self.note(node, path, f"must be {wanted}, not {_described(node)}")


class Option(ABC):
    @abstractmethod
    def read(self, node: Node, path: KeyPath, findings: Findings) -> Any: ...


@dataclass(frozen=True)
class Whole(Option):
    least: int
    most: int
    nullable: bool = False

    def read(self, node: Node, path: KeyPath, findings: Findings) -> Any:
        if isinstance(node, Scalar):
            if node.text is None and self.nullable:
                return None
            digits = re.fullmatch(r"[+-]?\d{1,30}", _bare(node.text or ""))
            if digits and self.least <= int(digits[0]) <= self.most:
                return int(digits[0])
        wanted = f"a whole number from {self.least} to {self.most}"
        return findings.expected(node, path, f"{wanted}, or null" if self.nullable else wanted)


@dataclass(frozen=True)
class Text(Option):
    longest: int

    def read(self, node: Node, path: KeyPath, findings: Findings) -> Any:
        if isinstance(node, Scalar) and node.text and 0 < len(node.text.strip()) <= self.longest:
            return node.text.strip()
        return findings.expected(node, path, f"text of 1 to {self.longest} characters")


@dataclass(frozen=True)
class Choice(Option):
    noun: str
    names: Sequence[str]

    def read(self, node: Node, path: KeyPath, findings: Findings) -> Any:
        if not isinstance(node, Scalar) or node.text is None:
            return findings.expected(node, path, f"one of {', '.join(self.names)}")
        if name := name_among(node.text, self.names):
            return name
        return findings.note(node, path, f"unknown {self.noun} {excerpt(node.text)}; {_advice(node.text, self.names)}")


@dataclass(frozen=True)
class ListOf(Option):
    item: Option
    least: int
    most: int
    distinct: bool = False

    def read(self, node: Node, path: KeyPath, findings: Findings) -> Any:
        if not isinstance(node, Items):
            return findings.expected(node, path, "a list, such as [a, b]")
        values = [self.item.read(item, path, findings) for item in node.items]
        if not self.least <= len(values) <= self.most:
            return findings.note(node, path, f"must list {self.least} to {self.most} items, not {len(values)}")
        if INVALID in values:
            return INVALID
        if self.distinct and (repeated := [value for value in values if values.count(value) > 1]):
            return findings.note(node, path, f"lists {repeated[0]} twice")
        return values


@dataclass(frozen=True)
class Section(Option):
    """Known keys, all optional: a layer gives only what differs. Values that are wrong are left out."""

    options: Mapping[str, Option]
    noun: str = "key"

    def read(self, node: Node, path: KeyPath, findings: Findings) -> Any:
        if not isinstance(node, Entries):
            return findings.expected(node, path, "keys with values, such as key: value")
        values = {}
        for key, value in node.entries:
            written = (key.text or "") if isinstance(key, Scalar) else _described(key)
            name = name_among(written, self.options)
            if name is None:
                findings.note(key, path, f"unknown {self.noun} {excerpt(written)}; {_advice(written, self.options)}")
                continue
            place = (*path, name)
            if place in findings.lines:
                findings.note(key, place, f"is given twice, first on line {findings.lines[place]}")
                self.options[name].read(value, place, Findings(findings.mistakes))
                continue
            findings.lines[place] = key.line
            if (read := self.options[name].read(value, place, findings)) is not INVALID:
                values[name] = read
        return values


def name_among(written: str, names: Collection[str]) -> str | None:
    """The name that was meant, in any letter case, with spaces, hyphens and underscores alike."""
    return {_folded(name): name for name in names}.get(_folded(written))


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", _bare(name).casefold()).lstrip("0")


def _bare(text: str) -> str:
    """Without the curly quotes that a word processor puts in place of straight ones."""
    return text.strip().strip("“”‘’")


def _advice(written: str, names: Collection[str]) -> str:
    nearest = get_close_matches(written[:60].casefold(), list(names), n=1)
    return f"did you mean {nearest[0]}?" if nearest else f"choose from {', '.join(names)}"


def _described(node: Node) -> str:
    match node:
        case Scalar(text=text):
            return "nothing" if text is None else excerpt(text)
        case Items(items=items):
            return f"the list {excerpt([item.text if isinstance(item, Scalar) else '…' for item in items])}"
        case _:
            return "keys with values"
