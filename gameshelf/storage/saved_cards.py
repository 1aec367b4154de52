"""Which picture cards the saved games use."""

from pathlib import Path

from gameshelf.engine.record import SUFFIX, read_lines
from gameshelf.errors import BadInput
from gameshelf.storage.files import read_file
from gameshelf.storage.game_list import games_folder


def cards_of_saved_games() -> dict[Path, set[str]]:
    """The card ids in each record's header. A record with a bad move, or from a newer release, counts too.

    Raises `UnreadableFile` if the system withholds a record.
    """
    return {record: _cards_in(read_file(record)) for record in games_folder().glob(f"*{SUFFIX}") if record.is_file()}


def _cards_in(record: bytes) -> set[str]:
    try:
        _, header = next(read_lines(record))
    except BadInput:
        return set()
    cards = header.get("deck") if isinstance(header, dict) else None
    return set(map(str, cards)) if isinstance(cards, list) else set()
