"""Who won a game, noted beside its record, so that the night's standings outlast a restart."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gameshelf.storage.game_list import TABLE_FORMAT, TableFile, games_folder
from gameshelf.storage.json_files import JsonFormat

if TYPE_CHECKING:
    from gameshelf.storage.plans import Plan

NOTE = "result"
LONGEST_BREAK = 3 * 3600  # Seconds from the end of one game to the next. After more, it is another evening.
_MOST_GAMES = 40  # Of one evening. No more files are read at start-up.


@dataclass(frozen=True)
class ResultNote:
    ended: float = 0  # In seconds since 1970. A file's own date moves on when it is copied.
    winners: tuple[int, ...] = ()


FORMAT = JsonFormat(ResultNote, version=1)


def tonights_results() -> list[tuple["Plan", ResultNote]]:
    """The earliest first."""
    since = time.time() - LONGEST_BREAK
    found: list[tuple[Plan, ResultNote]] = []
    dates = {path: _modified(path) for path in games_folder().glob("*.json")}
    for path in sorted(dates, key=dates.__getitem__, reverse=True)[:_MOST_GAMES]:
        if dates[path] < since:
            break
        table = TABLE_FORMAT.read(path).value
        if NOTE in table.notes and (result := FORMAT.from_json(table.notes[NOTE]).value).ended >= since:
            with suppress(ValueError):  # Memories tells what is wrong with a saved game.
                found.append((_plan_of(table), result))
            since = min(since, result.ended - LONGEST_BREAK)
    return sorted(found, key=lambda each: each[1].ended)


def _plan_of(table: TableFile) -> "Plan":
    from gameshelf.storage.plans import Plan  # It loads the engine, which a usual start does without.

    return Plan.decode(table.plan)


def _modified(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0
