"""The list of saved games. The launcher reads it at start-up, so it loads no engine unless it must."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from gameshelf import __version__
from gameshelf.errors import BadInput
from gameshelf.paths import home
from gameshelf.storage.files import UnreadableFile, write_atomically
from gameshelf.storage.json_files import JsonFormat


@dataclass(frozen=True)
class TableFile:
    """Beside each record: who plays each seat, set-up's choices and the players' own notes."""

    plan: dict[str, Any]  # An encoded `Plan`. That class would load the engine.
    notes: dict[str, Any]
    over: bool
    final_size: int | None = None  # Of the finished record, by which an older copy in its place is noticed.


@dataclass(frozen=True)
class ReplayCache:
    """What replaying told of each record: its game, its players and whether it is over."""

    app: str = ""  # Only the release that wrote it trusts it, since another may read a record that this one cannot.
    records: dict[str, tuple[str, tuple[str, ...], bool]] = field(default_factory=dict)


TABLE_FORMAT = JsonFormat(TableFile, version=1, default=lambda: TableFile({}, {}, over=False))
_CACHE_FORMAT = JsonFormat(ReplayCache, version=1)


@dataclass(frozen=True)
class SavedGame:
    path: Path
    game: str  # Empty if the record cannot be read; opening it says why.
    players: tuple[str, ...]
    last_played: datetime
    over: bool
    bots: tuple[str, ...] = ()  # Those of the players who are known not to be people.


def games_folder() -> Path:
    return home() / "games"


def table_file(record: Path) -> Path:
    return record.with_suffix(".json")


def saved_games() -> list[SavedGame]:
    """The last played first. It may have to replay many records, so the window uses a `SavedGameList`."""
    listing = SavedGameList()
    while listing.replay_next():
        pass
    return listing.games


class SavedGameList:
    """The saved games, at first as their table files describe them.

    A record must be replayed if it has no table file, or one that says "over" of a record of another size.
    """

    def __init__(self) -> None:
        self._games: dict[Path, SavedGame] = {}
        self._cache = ReplayCache(__version__)
        self._to_replay: list[tuple[bool, datetime, Path, str]] = []  # Sorted, so that unlisted games go first.
        stored = _CACHE_FORMAT.read(_cache_file()).value
        cached = stored.records if stored.app == __version__ else {}
        for path in games_folder().glob("*.gameshelf"):
            try:
                status = path.stat()
            except OSError:
                continue  # Deleted by another copy of the app just now.
            last_played = datetime.fromtimestamp(status.st_mtime)
            table = TABLE_FORMAT.read(table_file(path))
            if not table.problem and (game := _described_by(table.value, path, last_played)):
                self._games[path] = game
                if not game.over or table.value.final_size == status.st_size:
                    continue
            key = f"{path.name} {status.st_size} {status.st_mtime_ns}"
            if key in cached:
                self._cache.records[key] = cached[key]
                self._add(path, last_played, *cached[key])
            else:
                self._to_replay.append((path not in self._games, last_played, path, key))
        self._to_replay.sort()

    @property
    def games(self) -> list[SavedGame]:
        """The last played first."""
        return sorted(self._games.values(), key=lambda game: game.last_played, reverse=True)

    @property
    def has_unlisted(self) -> bool:
        """Whether some record is not in `games` yet."""
        return any(is_unlisted for is_unlisted, *_ in self._to_replay)

    def replay_next(self) -> bool:
        """Replays the last played of the records that need it. False if there was none."""
        if not self._to_replay:
            return False
        from gameshelf.storage.records import read_match

        _, last_played, path, key = self._to_replay.pop()
        facts: tuple[str, tuple[str, ...], bool] = "", (), False
        try:
            match = read_match(path)
            facts = self._cache.records[key] = match.game.id, match.header.players, match.outcome is not None
        except BadInput as error:
            if not isinstance(error, UnreadableFile):  # That may be temporary, so it is not cached.
                self._cache.records[key] = facts
        self._add(path, last_played, *facts)
        if len(self._to_replay) % 200 == 0:  # Also part of the way, in case the launcher is left early.
            with suppress(OSError):
                write_atomically(_cache_file(), _CACHE_FORMAT.encode(self._cache))
        return True

    def _add(self, path: Path, last_played: datetime, game: str, players: tuple[str, ...], over: bool) -> None:
        """The table file knows better who plays now, and the record whether the game is over."""
        if path not in self._games:
            self._games[path] = SavedGame(path, game, players, last_played, over)
        elif game:
            self._games[path] = replace(self._games[path], over=over)


def _described_by(table: TableFile, path: Path, last_played: datetime) -> SavedGame | None:
    try:
        names = tuple(str(player["name"]) for player in table.plan["players"])
        bots = tuple(str(player["name"]) for player in table.plan["players"] if not player.get("is_person", True))
        return SavedGame(path, str(table.plan["game"]), names, last_played, table.over, bots)
    except (KeyError, TypeError):
        return None


def _cache_file() -> Path:
    return home() / "cache" / "shelf.json"
