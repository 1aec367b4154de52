"""Tidies the words that people give their cards and decks."""

from collections.abc import Iterable

from gameshelf.i18n import say

UNTITLED = say("My pictures")


def tidy_line(text: str) -> str:
    return " ".join(text.replace("\0", " ").split())


def tidy_associations(lines: Iterable[str]) -> tuple[str, ...]:
    """In their order, without blanks and repeats."""
    return tuple(dict.fromkeys(filter(None, map(tidy_line, lines))))
