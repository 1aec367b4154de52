"""What bots say of a picture: clues with their reasons, by topic. They are in resources/phrases/.

In those files a topic starts with `@` and the English captions that it is recognised by, parted by `;`. A `!` before
them keeps it from pictures with a person. Each further line has `clue=reason` in English, French, German and Spanish.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from gameshelf import paths
from gameshelf.bots.vision.phrase_bank import COLUMNS, Phrase, bank

ANY_PICTURE = "any"  # Among the colours, the clues that need nothing to be measured.
PEOPLE = ("a person", "a photo of people", "a photo of a man", "a photo of a woman", "a photo of a child")


@dataclass(frozen=True)
class ReasonedClue:
    phrase: Phrase
    reasons: Mapping[str, str]  # By language.


@dataclass(frozen=True, eq=False)
class Topic:
    captions: tuple[str, ...]
    clues: tuple[ReasonedClue, ...]
    suits_people: bool = True  # False if it could hurt someone who took it to be about them.


@cache
def topics() -> tuple[Topic, ...]:
    """The subjects, occasions and places. Those without clues keep a picture from being taken for something else."""
    written = [topic for file in sorted(paths.resource("phrases", "topics").glob("*.txt")) for topic in _read(file)]
    covered = {caption for topic in written for caption in topic.captions}
    others = (phrase.english for phrase in bank() if phrase.is_subject and phrase.english not in covered)
    return (*written, *(Topic((caption,), ()) for caption in others))


@cache
def colour_topics() -> dict[str, Topic]:
    """By the names that `colours.colours_of` gives."""
    return {topic.captions[0]: topic for topic in _read(paths.resource("phrases", "colours.txt"))}


@cache
def topic_captions() -> tuple[str, ...]:
    """All that a picture is compared with, to find its topic and whether anyone is in it."""
    return (*(caption for topic in topics() for caption in topic.captions), *PEOPLE)


def portrait_topic() -> Topic:
    """Its clues are true of anyone."""
    return next(topic for topic in topics() if "a face" in topic.captions)


def all_clues(language: str) -> list[str]:
    clues = (clue for topic in (*topics(), *colour_topics().values()) for clue in topic.clues)
    return list(dict.fromkeys(clue.phrase.words[language] for clue in clues))


def _read(file: Path) -> list[Topic]:
    blocks = (block.strip().splitlines() for block in file.read_text(encoding="utf-8").split("@ ")[1:])
    return [
        Topic(tuple(head.removeprefix("!").split("; ")), tuple(map(_clue, lines)), not head.startswith("!"))
        for head, *lines in blocks
    ]


def _clue(line: str) -> ReasonedClue:
    clues, reasons = zip(*(cell.split("=") for cell in line.split("|")), strict=True)
    words = dict(zip(COLUMNS, clues, strict=True))
    return ReasonedClue(Phrase(words, is_subject=False), dict(zip(COLUMNS, reasons, strict=True)))
