"""The one way to store JSON: typed, versioned, and safe against damage, newer releases and a second running copy."""

import json
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from gameshelf.errors import BadInput
from gameshelf.i18n import AnyText, say
from gameshelf.safe_json import parse_json
from gameshelf.storage import file_warnings
from gameshelf.storage.files import NewerFormat, UnreadableFile, keep_copy, read_file, write_atomically

T = TypeVar("T")

_LOCK_SECONDS = 2
_log = logging.getLogger(__name__)


class Damaged(BadInput):
    """A file that was read, but is not wholly what its format says."""


@dataclass(frozen=True)
class Loaded(Generic[T]):
    value: T  # All that is whole, with defaults for the rest.
    problem: BadInput | None = None  # `Damaged`, `NewerFormat` or `UnreadableFile`.
    raw: dict[str, Any] = field(default_factory=dict)  # The value as JSON, with any keys that this release lacks.


@dataclass(frozen=True)
class JsonFormat(Generic[T]):
    """A JSON object that holds `version` and the fields of the dataclass `schema`.

    A field or entry that does not fit its type is damage. So is one whose `__post_init__` raises ValueError.
    """

    schema: type[T]
    version: int = 1
    default: Callable[[], T] | None = None  # The value of a missing file, if that is not `schema()`.
    migrate: Callable[[dict[str, Any]], dict[str, Any]] | None = None  # Brings an older version's object up to date.
    loss: AnyText = ""  # What the player misses when the file cannot be used.
    remedy: AnyText = ""  # What they can do about that, if anything.

    def load(self, path: Path) -> T:
        """Never fails. If part of the file cannot be used, the player is told once."""
        loaded = self.read(path)
        self.warn(loaded)
        return loaded.value

    def read(self, path: Path) -> Loaded[T]:
        """Like `load`, for a caller that tells the player itself."""
        try:
            return self._read(path)[0]
        except UnreadableFile as error:
            return Loaded(self._default(), error)

    def warn(self, loaded: Loaded[T]) -> None:
        if problem := loaded.problem:
            _log.info("%s", problem)
            file_warnings.warn_once(file_warnings.explain(problem, self.loss, self.remedy), problem.file)

    def update(self, path: Path, change: Callable[[T], T | None], *, lock: Path | None = None) -> T:
        """Applies `change` to the file as it is now, so that nothing written by another running copy is lost.

        `change` returns a new value, or alters the one it is given. A damaged file is first copied to `NAME.kept-1`.
        Files may share a `lock`. After `NewerFormat`, `UnreadableFile` or OSError the file is as it was.
        """
        with locked(path, lock):
            loaded, data = self._read(path)
            if isinstance(loaded.problem, NewerFormat):
                raise loaded.problem
            known = self.to_json(loaded.value)
            unknown = {key: value for key, value in loaded.raw.items() if key not in known}
            changed = change(loaded.value)
            value = loaded.value if changed is None else changed
            if loaded.problem:
                self.warn(loaded)
                _log.warning("The damaged file is kept as %s", keep_copy(path, data))
            write_atomically(path, _encode(self.to_json(value) | unknown))
        return value

    def save(self, path: Path, value: T, *, lock: Path | None = None) -> None:
        """An `update` that replaces the whole value."""
        self.update(path, lambda _: value, lock=lock)

    def encode(self, value: T) -> bytes:
        return _encode(self.to_json(value))

    def decode(self, data: bytes, file: Path | None = None) -> Loaded[T]:
        try:
            return self.from_json(parse_json(data), file)
        except ValueError as error:
            from gameshelf.storage.json_salvage import parse_up_to_damage

            rest = self.from_json(parse_up_to_damage(data), file)
            if isinstance(rest.problem, NewerFormat):
                return rest
            problem = Damaged(say("is damaged: it is not JSON"), file=file, line=getattr(error, "lineno", None))
            return Loaded(rest.value, problem, rest.raw)

    def to_json(self, value: T) -> dict[str, Any]:
        import msgspec  # Slow to import, and a start with nothing stored does not need it.

        return {"version": self.version, **msgspec.to_builtins(value, str_keys=True)}

    def from_json(self, raw: object, file: Path | None = None) -> Loaded[T]:
        """For parsed JSON, such as a part of a file that has a version of its own."""
        import msgspec

        if not isinstance(raw, dict):
            raw = {}
        problem = None
        if type(version := raw.get("version")) is not int:
            problem = Damaged(say("is damaged: it has no format version"), file=file)
        elif version > self.version:
            newer = say("was written by a newer Gameshelf (format {version})", version=version)
            return Loaded(self._default(), NewerFormat(newer, file=file))
        elif version < self.version and self.migrate:
            raw = self.migrate(raw)
        try:
            return Loaded(msgspec.convert(raw, self.schema, str_keys=True), problem, raw)
        except (msgspec.ValidationError, UnicodeError) as error:
            from gameshelf.storage.json_salvage import valid_fields

            _log.info("%s: %s", file, error)
            raw = self.to_json(self._default()) | valid_fields(raw, self.schema)
            problem = problem or Damaged(say("is damaged: some of its values cannot be used"), file=file)
            return Loaded(msgspec.convert(raw, self.schema, str_keys=True), problem, raw)

    def _read(self, path: Path) -> tuple[Loaded[T], bytes]:
        if not os.path.lexists(path):
            return Loaded(self._default()), b""
        data = read_file(path)
        return self.decode(data, path), data

    def _default(self) -> T:
        return (self.default or self.schema)()


@contextmanager
def locked(path: Path, lock: Path | None = None) -> Iterator[None]:
    """Keeps other threads and running copies from updating the file. Raises OSError."""
    from filelock import FileLock  # Slow to import, and start-up saves nothing.

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(lock or path.with_suffix(".lock"), is_singleton=True).acquire(_LOCK_SECONDS, poll_interval=0.005):
        yield


def _encode(content: dict[str, Any]) -> bytes:
    # A lone surrogate has no UTF-8 form, so msgspec's own encoder and parser refuse it. Its escape is valid JSON.
    return json.dumps(content, ensure_ascii=False, indent=1).encode("utf-8", "backslashreplace") + b"\n"
