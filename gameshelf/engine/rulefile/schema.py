"""Typed options. Each reads its part of a rules tree, and notes every mistake instead of stopping at the first."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, Self, TypeAlias

from gameshelf.engine.rulefile.tree import Entries, Items, Node, Scalar
from gameshelf.errors import BadInput, excerpt
from gameshelf.i18n import AnyText, Message, Wording, say, series, wording

Rules: TypeAlias = Mapping[str, Any]
KeyPath: TypeAlias = tuple[str, ...]
INVALID: Any = object()  # What `Option.read` returns after it has recorded a mistake.
_UNKNOWN_KEY = wording("unknown key {name}")


@dataclass(frozen=True)
class Mistake:
    line: int
    message: AnyText
    # For a form, which has its own names for keys: where the mistake is, and the message without the key.
    path: KeyPath = field(default=(), compare=False)
    problem: AnyText = field(default="", compare=False)

    @classmethod
    def at(cls, line: int, path: KeyPath, problem: AnyText) -> Self:
        return cls(line, keyed(".".join(path), problem) if path else problem, path, problem)


def keyed(key: str, problem: AnyText) -> Message:
    return say("{key}: {problem}", key=key, problem=problem)


class BadRules(BadInput):
    def __init__(self, mistakes: Collection[Mistake]) -> None:
        self.mistakes = sorted(set(mistakes), key=lambda each: (each.line, str(each.message)))
        super().__init__(self.mistakes[0].message, line=self.mistakes[0].line)

    def __str__(self) -> str:
        return "\n".join(str(BadInput(each.message, file=self.file, line=each.line)) for each in self.mistakes)


@dataclass(frozen=True)
class Flaw:
    """Values that are valid one by one, but not together. It is reported at the first of `keys` that the file sets."""

    keys: tuple[str, ...]
    message: AnyText
    problem: AnyText = ""  # The message without the key that begins it, if one does.

    @classmethod
    def of(cls, key: str, problem: AnyText, keys: tuple[str, ...] = ()) -> Self:
        return cls(keys or (key,), keyed(key, problem), problem)


@dataclass
class Findings:
    mistakes: list[Mistake] = field(default_factory=list)
    lines: dict[KeyPath, int] = field(default_factory=dict)

    def note(self, node: Node, path: KeyPath, problem: AnyText) -> Any:
        self.mistakes.append(Mistake.at(node.line, path, problem))
        return INVALID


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
        problem = (
            wording("must be a whole number from {least} to {most}, or null, not {found}")
            if self.nullable
            else wording("must be a whole number from {least} to {most}, not {found}")
        )
        return findings.note(node, path, problem(least=self.least, most=self.most, found=_described(node)))


@dataclass(frozen=True)
class Text(Option):
    longest: int

    def read(self, node: Node, path: KeyPath, findings: Findings) -> Any:
        if isinstance(node, Scalar) and node.text and 0 < len(node.text.strip()) <= self.longest:
            return node.text.strip()
        problem = wording("must be text of 1 to {most} characters, not {found}")
        return findings.note(node, path, problem(most=self.longest, found=_described(node)))


@dataclass(frozen=True)
class Choice(Option):
    noun: Wording  # The sentence for a name that is not among them, such as "unknown role {name}".
    names: Sequence[str]

    def read(self, node: Node, path: KeyPath, findings: Findings) -> Any:
        if not isinstance(node, Scalar) or node.text is None:
            problem = wording("must be one of {names}, not {found}")
            return findings.note(node, path, problem(names=series(self.names), found=_described(node)))
        if name := name_among(node.text, self.names):
            return name
        return findings.note(node, path, _unknown(self.noun, node.text, self.names))


@dataclass(frozen=True)
class ListOf(Option):
    item: Option
    least: int
    most: int
    distinct: bool = False

    def read(self, node: Node, path: KeyPath, findings: Findings) -> Any:
        if not isinstance(node, Items):
            return findings.note(node, path, say("must be a list, such as [a, b], not {found}", found=_described(node)))
        values = [self.item.read(item, path, findings) for item in node.items]
        if not self.least <= len(values) <= self.most:
            problem = wording("must list {least} to {most} items, not {found}")
            return findings.note(node, path, problem(least=self.least, most=self.most, found=len(values)))
        if INVALID in values:
            return INVALID
        if self.distinct and (repeated := [value for value in values if values.count(value) > 1]):
            return findings.note(node, path, say("lists {item} twice", item=repeated[0]))
        return values


@dataclass(frozen=True)
class Section(Option):
    """A mapping with known keys. All are optional, since house rules give only changes. Bad values are left out."""

    options: Mapping[str, Option]
    noun: Wording = _UNKNOWN_KEY  # As for `Choice`.

    def read(self, node: Node, path: KeyPath, findings: Findings) -> Any:
        if not isinstance(node, Entries):
            problem = wording("must be keys with values, such as key: value, not {found}")
            return findings.note(node, path, problem(found=_described(node)))
        values = {}
        for key, value in node.entries:
            written = (key.text or "") if isinstance(key, Scalar) else str(_described(key))
            name = name_among(written, self.options)
            if name is None:
                findings.note(key, path, _unknown(self.noun, written, self.options))
                continue
            place = (*path, name)
            if place in findings.lines:
                findings.note(key, place, say("is given twice, first on line {line}", line=findings.lines[place]))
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


def _unknown(problem: Wording, written: str, names: Collection[str]) -> Message:
    unknown = problem(name=excerpt(written))
    if nearest := get_close_matches(written[:60].casefold(), list(names), n=1):
        return say("{mistake}; did you mean {name}?", mistake=unknown, name=nearest[0])
    return say("{mistake}; choose from {names}", mistake=unknown, names=series(list(names)))


def _described(node: Node) -> AnyText:
    match node:
        case Scalar(text=text):
            return say("nothing") if text is None else excerpt(text)
        case Items(items=items):
            return say(
                "the list {items}", items=excerpt([item.text if isinstance(item, Scalar) else "…" for item in items])
            )
        case _:
            return say("keys with values")
