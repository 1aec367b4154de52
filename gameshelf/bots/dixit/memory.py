"""The clues that people at this computer have given, by language and card. Bots read them as more words for it."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from gameshelf import paths
from gameshelf.decks.card_words import tidy_line
from gameshelf.errors import BadInput, cause_of
from gameshelf.i18n import say
from gameshelf.storage.json_files import JsonFormat, locked

MOST_PER_CARD = 40
MOST_IN_ALL = 10_000  # In each language.
LONGEST_CLUE = 200

Clues: TypeAlias = dict[str, tuple[str, ...]]  # Oldest first: both the cards, and each card's clues.

_log = logging.getLogger(__name__)


@dataclass
class MemoryFile:
    languages: dict[str, Clues]


_FORMAT = JsonFormat(
    MemoryFile,
    version=2,
    default=lambda: MemoryFile({}),
    migrate=lambda version_1: {"languages": {"en": version_1.get("cards")}},
    loss=say("The bots may have forgotten some of your clues."),
)


def memory_path() -> Path:
    return paths.home() / "dixit-memory.json"


def recall(language: str = "en") -> Clues:
    return _recall_all().get(language, {})


def remember(card: str, clue: str, language: str = "en") -> None:
    """Never fails: a clue that cannot be stored is not worth stopping a game for."""
    clue = tidy_line(clue)[:LONGEST_CLUE]
    if not clue:
        return

    def add(stored: MemoryFile) -> None:
        cards = stored.languages.setdefault(language, {})
        others = [each for each in cards.pop(card, ()) if each.casefold() != clue.casefold()]
        cards[card] = (*others, clue)[-MOST_PER_CARD:]
        while sum(map(len, cards.values())) > MOST_IN_ALL:
            del cards[next(iter(cards))]

    try:
        _FORMAT.update(memory_path(), add)
    except (BadInput, OSError) as error:
        _log.warning("The bots could not remember a clue: %s", error)


def remembered_count() -> int:
    return sum(len(clues) for cards in _recall_all().values() for clues in cards.values())


def cards_with_memories() -> set[str]:
    return {card for cards in _recall_all().values() for card in cards}


def forget_all() -> None:
    """Raises `BadInput` if the clues cannot be deleted."""
    try:
        with locked(path := memory_path()):
            # With the copies that were set aside as damaged, which the first release named otherwise.
            for file in (path, path.with_suffix(".damaged"), *path.parent.glob(f"{path.name}.kept-*")):
                file.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(say("cannot be deleted: {cause}", cause=cause_of(error)), file=memory_path()) from error


def _recall_all() -> dict[str, Clues]:
    return {
        language: {card: clues[-MOST_PER_CARD:] for card, clues in cards.items() if clues}
        for language, cards in _FORMAT.load(memory_path()).languages.items()
    }
