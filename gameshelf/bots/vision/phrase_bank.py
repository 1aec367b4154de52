"""The phrase bank: phrases that a picture may show, or bring to mind. They are in resources/phrases/."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from gameshelf import paths

COLUMNS = ("en", "fr", "de", "es")


@dataclass(frozen=True)
class Phrase:
    words: Mapping[str, str]  # By language. Some have only English.
    is_subject: bool  # It names what is in a picture. The others are ideas, which make clues.

    @property
    def english(self) -> str:
        return self.words["en"]

    @property
    def is_everyday(self) -> bool:
        """Those that were translated are the ones that any family knows."""
        return len(self.words) > 1


@cache
def bank() -> tuple[Phrase, ...]:
    return tuple(
        Phrase(dict(zip(COLUMNS, line.split("|"), strict=False)), name == "subjects")
        for name in ("subjects", "ideas")
        for line in paths.resource("phrases", f"{name}.txt").read_text(encoding="utf-8").splitlines()
        if line and not line.startswith("#")
    )


@cache
def places_in(language: str) -> dict[str, int]:
    """The bank's phrases in this language, each with its place in the bank."""
    return {phrase.words[language]: place for place, phrase in enumerate(bank()) if language in phrase.words}
