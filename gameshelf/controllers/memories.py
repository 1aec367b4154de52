"""Saved games as they may be shown to anyone. Reading them is work for a worker."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path
from typing import Any

from gameshelf.engine.view import View
from gameshelf.errors import BadInput
from gameshelf.i18n import AnyText
from gameshelf.presenters.entry import GameEntry
from gameshelf.presenters.game_summary import Summary
from gameshelf.storage.game_list import SavedGame, saved_games, table_file
from gameshelf.storage.household import Household
from gameshelf.storage.plans import Plan
from gameshelf.storage.saves import read_saved


class MemoriesSection(Enum):
    UNFINISHED = auto()
    FINISHED = auto()
    UNREADABLE = auto()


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
    """Every saved game, the last played first."""
    return (past_game(games, saved) for saved in saved_games())


def past_game(games: Mapping[str, GameEntry], saved: SavedGame) -> PastGame | Unreadable:
    """A game that has not changed since it was last read is not read again."""
    try:
        plan, room = _read(saved.path, (_stamp(saved.path), _stamp(table_file(saved.path))))
    except BadInput as error:
        return Unreadable(saved.path, saved.last_played, error.line, error.cause)
    return PastGame(saved.path, saved.last_played, games[plan.game], plan, room)


def into_sections(
    games: Mapping[str, GameEntry], listed: Iterable[SavedGame], read_first: int
) -> dict[MemoriesSection, list[SavedGame]]:
    """Reads only the first few of each section, so that hundreds of games take no longer than dozens.

    The others go where the list says, though reading one may show later that it is damaged.
    """
    sections: dict[MemoriesSection, list[SavedGame]] = {section: [] for section in MemoriesSection}
    for saved in listed:
        section = _section(is_readable=bool(saved.game), is_over=saved.over)
        if len(sections[section]) < read_first:
            game = past_game(games, saved)
            is_over = isinstance(game, PastGame) and game.room.outcome is not None
            section = _section(is_readable=isinstance(game, PastGame), is_over=is_over)
        sections[section].append(saved)
    return {section: members for section, members in sections.items() if members}


def _section(*, is_readable: bool, is_over: bool) -> MemoriesSection:
    if not is_readable:
        return MemoriesSection.UNREADABLE
    return MemoriesSection.FINISHED if is_over else MemoriesSection.UNFINISHED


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
