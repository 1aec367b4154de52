"""Saved games as they may be shown to anyone. Reading them is work for a worker."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from gameshelf.engine.view import View
from gameshelf.errors import BadInput
from gameshelf.i18n import AnyText
from gameshelf.presenters.entry import GameEntry
from gameshelf.presenters.game_summary import Summary
from gameshelf.storage.game_list import games_folder, table_file
from gameshelf.storage.household import Household
from gameshelf.storage.plans import Plan
from gameshelf.storage.saves import read_saved


@dataclass(frozen=True)
class PastGame:
    path: Path
    last_played: datetime
    entry: GameEntry
    plan: Plan
    room: View  # The last position as the room saw it, so no page that is built on it can give a secret away.

    @property
    def summary(self) -> Summary[Any]:
        return self.entry.summary(self.room)

    def with_todays_names(self, household: Household) -> "PastGame":
        plan = household.with_todays_names(self.plan, self.last_played.timestamp())
        return self if plan is self.plan else replace(self, plan=plan, room=replace(self.room, players=plan.names))


@dataclass(frozen=True)
class Unreadable:
    path: Path
    last_played: datetime
    line: int | None
    cause: AnyText


def past_games(games: Mapping[str, GameEntry]) -> Iterator[PastGame | Unreadable]:
    """The last played first. A game that has not changed since it was last read is not read again."""
    stamps = {path: stamp for path in games_folder().glob("*.gameshelf") if (stamp := _stamp(path))}
    for path in sorted(stamps, key=stamps.__getitem__, reverse=True):
        modified = datetime.fromtimestamp(stamps[path][0])
        try:
            plan, room = _read(path, (stamps[path], _stamp(table_file(path))))
            yield PastGame(path, modified, games[plan.game], plan, room)
        except BadInput as error:
            yield Unreadable(path, modified, error.line, error.cause)


@lru_cache(maxsize=2000)
def _read(path: Path, version: object) -> tuple[Plan, View]:
    match, plan, _ = read_saved(path)
    return plan, match.view(None)


def _stamp(path: Path) -> tuple[float, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime, status.st_size
