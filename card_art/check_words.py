"""Says what is wrong with built-in cards' words: `python -m card_art.check_words [CARD_OR_DECK...]`."""

import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from gameshelf.bots.dixit.keywords import stems

LANGUAGES = ("en", "fr", "de", "es")
_KEYS = {"title", "description", "clues", "associations", "rare"}
_LEAST_CLUES, _LEAST_COMMON_CLUES = 12, 10
_LONGEST_CLUE, _LONGEST_REASON = 50, 140
_LEAST_REASON_WORDS, _LEAST_DESCRIPTION_WORDS = 5, 8
_LEAST_ASSOCIATIONS, _LEAST_ENGLISH_ASSOCIATIONS = 20, 60


def problems_of(file: Path) -> Iterator[str]:
    try:
        card = json.loads(file.read_bytes())
    except (OSError, ValueError) as error:
        yield f"{file.stem}: {error}"
        return
    if card.get("labels") != "model-labelled":
        yield f'{file.stem}: "labels" must be "model-labelled"'
    for language in LANGUAGES:
        words = card.get(language, {})
        found = [*_word_problems(words, language), *_clue_problems(words, language)]
        if language != "en":
            found += [
                f"the {key} is the English one"
                for key in ("title", "description")
                if key in words and words[key] == card.get("en", {}).get(key)
            ]
        yield from (f"{file.stem} ({language}): {problem}" for problem in found)


def _word_problems(words: Mapping[str, Any], language: str) -> Iterator[str]:
    yield from (f"unknown key {key!r}" for key in words.keys() - _KEYS)
    if not words.get("title", "").strip():
        yield "no title"
    if len(words.get("description", "").split()) < _LEAST_DESCRIPTION_WORDS:
        yield f"the description needs {_LEAST_DESCRIPTION_WORDS} words"
    associations = words.get("associations", [])
    least = _LEAST_ENGLISH_ASSOCIATIONS if language == "en" else _LEAST_ASSOCIATIONS
    if len(associations) < least:
        yield f"{len(associations)} associations, but {least} are needed"
    if len({each.casefold() for each in associations}) < len(associations):
        yield "an association is there twice"
    for each in set(words.get("rare", ())) - {*associations, *words.get("clues", ())}:
        yield f"{each!r} is marked rare, but is neither a clue nor an association"


def _clue_problems(words: Mapping[str, Any], language: str) -> Iterator[str]:
    clues = words.get("clues", {})
    if len(clues) < _LEAST_CLUES:
        yield f"{len(clues)} clues, but {_LEAST_CLUES} are needed"
    elif len(clues.keys() - words.get("rare", ())) < _LEAST_COMMON_CLUES:
        yield f"{_LEAST_COMMON_CLUES} clues must not be rare"
    if len(set(clues.values())) < len(clues):
        yield "two clues have the same reason"
    shown = stems(f"{words.get('title', '')} {words.get('description', '')}", language)
    for clue, reason in clues.items():
        if not 0 < len(clue) <= _LONGEST_CLUE:
            yield f"{clue!r} must have 1 to {_LONGEST_CLUE} characters"
        if shared := stems(clue, language) & shown:
            yield f"{clue!r} shares a word with the title or description: {', '.join(sorted(shared))}"
        is_sentence = len(reason.split()) >= _LEAST_REASON_WORDS and reason.rstrip("\"'’”“» \xa0\u202f")[-1] in ".!?…"
        if not is_sentence or len(reason) > _LONGEST_REASON:
            yield f"the reason for {clue!r} must be a whole sentence of at most {_LONGEST_REASON} characters"


def main(names: list[str]) -> int:
    pictures = sorted(Path(__file__).parent.glob("*/*.webp"))
    known = {name for each in pictures for name in (each.stem, each.parent.name)}
    problems = [f"{name}: no such card or deck" for name in names if name not in known]
    for picture in pictures:
        if not names or {picture.stem, picture.parent.name} & set(names):
            problems += problems_of(picture.with_suffix(".json"))
    sys.stdout.writelines(f"{problem}\n" for problem in problems)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
