"""The list of saved games. The launcher reads it at start-up, so it loads no engine unless it must."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from gameshelf.errors import BadInput
from gameshelf.paths import home
from gameshelf.storage.files import read_document

TABLE_FILE_VERSION = 1


@dataclass(frozen=True)
class SavedGame:
    path: Path
    game: str  # Empty if the record cannot be read; opening it says why.
    players: tuple[str, ...]
    last_played: datetime
    over: bool


def games_folder() -> Path:
    return home() / "games"


def table_file(record: Path) -> Path:
    """Beside each record: who plays each seat, set-up's choices and the players' own notes."""
    return record.with_suffix(".json")


def read_table_file(record: Path) -> dict[str, Any]:
    return read_document(table_file(record), TABLE_FILE_VERSION)


def saved_games() -> list[SavedGame]:
    """The last played first."""
    games = []
    for path in games_folder().glob("*.gameshelf"):
        try:
            games.append(_summary(path, datetime.fromtimestamp(path.stat().st_mtime)))
        except OSError:
            continue  # Deleted by another copy of the app just now.
    return sorted(games, key=lambda game: game.last_played, reverse=True)


def _summary(path: Path, last_played: datetime) -> SavedGame:
    try:
        table = read_table_file(path)
        names = tuple(str(player["name"]) for player in table["plan"]["players"])
        return SavedGame(path, str(table["plan"]["game"]), names, last_played, bool(table["over"]))
    except (BadInput, KeyError, TypeError):
        from gameshelf.storage.records import read_match

    try:
        match = read_match(path)
    except BadInput:
        return SavedGame(path, "", (), last_played, over=False)
    return SavedGame(path, match.game.id, match.header.players, last_played, match.outcome is not None)
