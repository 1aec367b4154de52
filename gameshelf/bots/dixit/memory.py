"""The clues that people at this computer have given, by language and card. Bots read them as more words for it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from filelock import FileLock

from gameshelf import paths
from gameshelf.decks.card_words import tidy_line
from gameshelf.errors import BadInput, cause_of
from gameshelf.i18n import say
from gameshelf.storage.files import NewerFormat, read_document, set_aside, write_document

FORMAT_VERSION = 2
MOST_PER_CARD = 40
MOST_IN_ALL = 10_000  # In each language.
LONGEST_CLUE = 200

Clues: TypeAlias = dict[str, tuple[str, ...]]  # Oldest first: both the cards, and each card's clues.

_log = logging.getLogger(__name__)


def memory_path() -> Path:
    return paths.home() / "dixit-memory.json"


def read() -> dict[str, Clues]:
    """By language. Raises `BadInput` for a file that is damaged or from a newer release."""
    path = memory_path()
    if not path.exists():
        return {}
    stored = read_document(path, FORMAT_VERSION)
    # Version 1 knew only English tables.
    languages = {"en": stored.get("cards")} if stored["version"] < 2 else stored.get("languages")
    if not isinstance(languages, dict) or not all(map(_lists_clues, languages.values())):
        raise BadInput(say("is damaged: it does not list clues by card"), file=path)
    return {
        language: {card: tuple(clues[-MOST_PER_CARD:]) for card, clues in cards.items() if clues}
        for language, cards in languages.items()
    }


def recall(language: str = "en") -> Clues:
    return _recall_all().get(language, {})


def remember(card: str, clue: str, language: str = "en") -> None:
    """Never fails: a clue that cannot be stored is not worth stopping a game for."""
    clue = tidy_line(clue)[:LONGEST_CLUE]
    if not clue:
        return
    try:
        with _locked():
            languages = _read_or_start_afresh()
            cards = languages.setdefault(language, {})
            others = [each for each in cards.pop(card, ()) if each.casefold() != clue.casefold()]
            cards[card] = (*others, clue)[-MOST_PER_CARD:]
            while sum(map(len, cards.values())) > MOST_IN_ALL:
                del cards[next(iter(cards))]
            write_document(memory_path(), FORMAT_VERSION, {"languages": languages})
    except (BadInput, OSError) as error:
        _log.warning("The bots could not remember a clue: %s", error)


def remembered_count() -> int:
    return sum(len(clues) for cards in _recall_all().values() for clues in cards.values())


def cards_with_memories() -> set[str]:
    return {card for cards in _recall_all().values() for card in cards}


def forget_all() -> None:
    """Raises `BadInput` if the clues cannot be deleted."""
    try:
        with _locked():
            path = memory_path()
            # With the copies that were set aside as damaged, which the first release named otherwise.
            for file in (path, path.with_suffix(".damaged"), *path.parent.glob(f"{path.name}.kept-*")):
                file.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(say("cannot be deleted: {cause}", cause=cause_of(error)), file=memory_path()) from error


def _recall_all() -> dict[str, Clues]:
    """All that can be read. A game goes on without the rest."""
    try:
        return read()
    except (BadInput, OSError):
        return {}


def _lists_clues(cards: object) -> bool:
    return isinstance(cards, dict) and all(
        isinstance(clues, list) and all(isinstance(clue, str) for clue in clues) for clues in cards.values()
    )


def _read_or_start_afresh() -> dict[str, Clues]:
    try:
        return read()
    except BadInput as problem:
        if isinstance(problem, NewerFormat) or isinstance(problem.__cause__, OSError):
            raise
        set_aside(memory_path())
        return {}


@contextmanager
def _locked() -> Iterator[None]:
    """Two copies of the app may share a home."""
    paths.home().mkdir(parents=True, exist_ok=True)
    with FileLock(memory_path().with_suffix(".lock"), timeout=2):
        yield
