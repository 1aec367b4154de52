"""A game in progress on disk: its record, written move by move, and the table file beside it."""

import json
import logging
import os
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path
from secrets import token_hex
from typing import Any, Self

from filelock import FileLock, Timeout

from gameshelf.engine.match import Match
from gameshelf.engine.moves import encode_move
from gameshelf.engine.record import SUFFIX, encode_line
from gameshelf.errors import BadInput, cause_of
from gameshelf.i18n import say
from gameshelf.storage import phone_keys, seat_history
from gameshelf.storage.files import (
    NewerFormat,
    Stamp,
    replace_file,
    set_aside,
    stamp_of,
    sync_file,
    write_atomically,
)
from gameshelf.storage.game_list import TABLE_FORMAT, TableFile, games_folder, table_file
from gameshelf.storage.json_files import JsonFormat
from gameshelf.storage.json_salvage import valid_fields
from gameshelf.storage.plans import Plan
from gameshelf.storage.records import parse_match, read_match
from gameshelf.storage.seat_history import note_handovers, read_handovers

_NOTE_FORMATS: dict[str, JsonFormat[Any]] = {seat_history.NOTE: seat_history.FORMAT, phone_keys.NOTE: phone_keys.FORMAT}
_log = logging.getLogger(__name__)


class Save:
    """Holds the record's lock from its first write until `close`, so that two copies of the app never share one.

    Sync tools know nothing of the lock. What they put in place of either file is kept, unless it holds nothing new.
    """

    def __init__(self, match: Match, plan: Plan, notes: dict[str, Any] | None = None) -> None:
        self._header = match.header  # The record's, which names those who were dealt in.
        self.match = _renamed(match, plan.names)
        self.plan = plan
        self.notes = notes or {}  # JSON values by key, such as a seat's sheet marks.
        self.path = games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{plan.game}-{token_hex(3)}{SUFFIX}"
        self.is_resumed = False
        self.table_problem: BadInput | None = None  # Why a resumed game lacks some of its bots or notes.
        self._lock = _lock_for(self.path)
        self._moves_written: int | None = None  # None while the file's end is not known to be whole.
        self._table_written: bytes | None = None
        self._table_encoded: tuple[object, bytes] = None, b""
        self._own_stamps: dict[Path, Stamp] = {}  # Each file as this copy last wrote it, or read it whole.

    @classmethod
    def resume(cls, path: Path) -> Self:
        """Goes on with a saved game. A record from elsewhere goes on as a copy, and is itself left alone."""
        lock = _lock_for(path)
        try:
            if path.parent.resolve() == games_folder().resolve():
                lock.acquire()
        except Timeout as error:
            raise _in_use(path) from error
        except OSError:
            _log.warning("%s cannot be locked, so it goes on as a copy", path, exc_info=True)
        stamps = {}
        with suppress(OSError):  # The read below reports the cause.
            stamps = {file: stamp_of(file) for file in (path, table_file(path))}
        try:
            match = read_match(path)
            plan, notes, problem = _read_table(path, match)
        except BadInput:
            lock.release()
            raise
        save = cls(match, plan, notes)
        save.is_resumed, save.table_problem = True, problem
        if problem:
            stamps.pop(table_file(path), None)
        if lock.is_locked:
            save.path, save._lock, save._own_stamps = path, lock, stamps
        return save

    def write(self) -> None:
        """Brings the disk up to date. After an OSError, a later call makes up for all that was missed."""
        if not self._lock.is_locked:
            self._lock.acquire()
        if self._was_replaced(self.path):
            self._keep_other_record()
            self._moves_written = None
        if self._was_replaced(table_file(self.path)):
            self._keep_other_table()
            self._table_written = None
        if self._table_written is None:
            self._write_table()  # First, so that a record never stands without its bots.
        self._write_moves()
        self._write_table()

    def write_copy(self, folder: Path) -> Path:
        """For when the home folder is full: the game in two new files, from which it can be resumed. Raises OSError."""
        record = _free_name(folder / self.path.name)
        try:
            write_atomically(table_file(record), self._table())
            write_atomically(record, self._record())
        except OSError:
            with suppress(OSError):
                table_file(record).unlink()
            raise
        return record

    def reseat(self, plan: Plan) -> None:
        """Other people in the same seats. After the first move the record keeps its names, and a note has the new."""
        if self.match.moves:
            note_handovers(self.notes, len(self.match.moves), self.plan.players, plan.players)
        elif plan.names != self._header.players:
            self._header, self._moves_written = replace(self._header, players=plan.names), None
        self.match, self.plan = _renamed(self.match, plan.names), plan

    def begin_again(self, match: Match, plan: Plan) -> None:
        """Starts over with another number of seats. Only before the first move."""
        self.match, self.plan, self._header, self._moves_written = match, plan, match.header, None

    def close(self) -> None:
        self._lock.release()

    def _was_replaced(self, path: Path) -> bool:
        return stamp_of(path) != self._own_stamps.get(path)

    def _keep_other_record(self) -> None:
        """A copy with moves of its own, as from a second computer, becomes another saved game."""
        if not self.path.exists():
            return
        if not _is_start_of(self.path.read_bytes(), self._record()):
            other = _free_name(self.path)
            replace_file(self.path, other)
            with suppress(OSError):
                write_atomically(table_file(other), table_file(self.path).read_bytes())
            _log.warning("Another program changed %s. Its version is kept as %s", self.path, other.name)
        self._own_stamps[self.path] = stamp_of(self.path)

    def _keep_other_table(self) -> None:
        path = table_file(self.path)
        with suppress(OSError):
            own = (TABLE_FORMAT.decode(data) for data in (self._table_written, self._table()) if data)
            if not path.exists() or TABLE_FORMAT.decode(path.read_bytes()) in own:
                return
        _log.warning("%s is damaged, or another program changed it. It is kept as %s", path, set_aside(path).name)

    def _write_moves(self) -> None:
        written, self._moves_written = self._moves_written, None
        if written is None:
            write_atomically(self.path, self._record())
        elif new_moves := self.match.moves[written:]:
            with self.path.open("ab") as file:
                file.write(b"".join(encode_line(encode_move(move)) for move in new_moves))
                sync_file(file)
        self._own_stamps[self.path] = stamp_of(self.path)
        self._moves_written = len(self.match.moves)

    def _write_table(self) -> None:
        if (table := self._table()) != self._table_written:
            path = table_file(self.path)
            write_atomically(path, table)
            self._table_written, self._own_stamps[path] = table, stamp_of(path)

    def _record(self) -> bytes:
        return b"".join(map(encode_line, [self._header.encode(), *map(encode_move, self.match.moves)]))

    def _table(self) -> bytes:
        """The table file's content. It is cached, since few moves change it and a full table is slow to encode."""
        is_over = self.match.outcome is not None
        final_size = len(self._record()) if is_over else None
        if (content := (self.plan, json.dumps(self.notes), final_size)) != self._table_encoded[0]:
            table = TableFile(self.plan.encode(), self.notes, is_over, final_size)
            self._table_encoded = content, TABLE_FORMAT.encode(table)
        return self._table_encoded[1]


def read_saved(path: Path) -> tuple[Match, Plan, dict[str, Any]]:
    """A record with its table and notes, only read. Without a usable table file, every seat is a person's."""
    match = read_match(path)
    plan, notes, _ = _read_table(path, match)
    return _renamed(match, plan.names), plan, notes


def _is_start_of(found: bytes, record: bytes) -> bool:
    """Whether a file holds nothing that the record lacks, whatever its line ends and encoding."""
    if record.startswith(found.rstrip(b"\0")):
        return True
    try:
        theirs, ours = parse_match(found), parse_match(record)
    except BadInput:
        return False
    return theirs.header == ours.header and theirs.moves == ours.moves[: len(theirs.moves)]


def _renamed(match: Match, names: tuple[str, ...]) -> Match:
    if names == match.header.players:
        return match
    header = replace(match.header, players=names)
    renamed = Match(type(match.game)(header, match.game.resolved_rules), header)
    for move in match.moves:
        renamed.play(move)
    return renamed


def _read_table(record: Path, match: Match) -> tuple[Plan, dict[str, Any], BadInput | None]:
    """The plan and the notes as far as they can be read, and why if that is not all of them."""
    path, from_record = table_file(record), Plan.of(match)
    if not os.path.lexists(path):
        return from_record, {}, None
    table = TABLE_FORMAT.read(path)
    if isinstance(table.problem, NewerFormat):
        raise table.problem
    notes, problem = table.value.notes, table.problem
    for key, note_format in _NOTE_FORMATS.items():
        if notes.get(key) is not None and (note := note_format.from_json(notes[key], path)).problem:
            notes[key], problem = note_format.to_json(note.value), problem or note.problem
    damage = problem or BadInput(say("is damaged: it does not describe this game’s table"), file=path)
    stored = valid_fields(table.value.plan, Plan)
    try:
        plan = Plan.decode(stored)
        taken_over = {each.seat for each in read_handovers(notes, len(plan.players))}
        players = tuple(
            each if seat in taken_over else replace(each, name=name)
            for seat, (each, name) in enumerate(zip(plan.players, match.header.players, strict=True))
        )
    except ValueError:
        return from_record, {}, damage
    # The record has the last word on everything that it holds.
    plan = replace(
        plan, game=from_record.game, variant=from_record.variant, house_rules=from_record.house_rules, players=players
    )
    return plan, notes, problem if stored == table.value.plan else damage


def _free_name(record: Path) -> Path:
    """The record's name, with a number if it or its table file is taken."""
    names = (record.with_stem(f"{record.stem}-{number}") if number > 1 else record for number in count(1))
    return next(name for name in names if not (os.path.lexists(name) or os.path.lexists(table_file(name))))


def delete_save(path: Path) -> None:
    lock = _lock_for(path)
    try:
        with lock:
            path.unlink(missing_ok=True)
            table_file(path).unlink(missing_ok=True)
        Path(lock.lock_file).unlink(missing_ok=True)
    except Timeout as error:
        raise _in_use(path) from error
    except OSError as error:
        raise BadInput(say("cannot be deleted: {cause}", cause=cause_of(error)), file=path) from error


def _lock_for(record: Path) -> FileLock:
    return FileLock(record.with_suffix(".lock"), blocking=False, thread_local=False)


def _in_use(path: Path) -> BadInput:
    return BadInput(say("this game is open in another Gameshelf window"), file=path)
