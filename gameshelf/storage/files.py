"""Reading with a size limit, and writing so that a crash leaves either the old file or the new."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import BinaryIO, TypeAlias, TypeVar

from gameshelf.errors import BadInput, cause_of
from gameshelf.i18n import AnyText, say

# Seconds between tries, a little over one in all. A virus scanner holds a new file for a few hundredths.
WAITS_WHILE_HELD = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.5)
_CANNOT_SYNC = (errno.EINVAL, errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOSYS)

T = TypeVar("T")
Stamp: TypeAlias = tuple[int, ...] | None


class UnreadableFile(BadInput):
    """A file that the system would not hand over. It may be perfectly good, and readable in a moment."""

    def __init__(self, path: Path, error: OSError) -> None:
        self.why = cause_of(error)
        super().__init__(say("cannot be read: {cause}", cause=self.why), file=path)


class NewerFormat(BadInput):
    """A file from a later release, which must be neither guessed at nor overwritten."""


def read_file(path: Path) -> bytes:
    with _reading(path):
        return _retry_while_held(path.read_bytes)


def read_limited(path: Path, limit: int, too_large: AnyText) -> bytes:
    with _reading(path), _retry_while_held(lambda: path.open("rb")) as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise BadInput(too_large, file=path)
    return data


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnreadableFile(path, error) from error


def write_atomically(path: Path, data: bytes, *, private: bool = True) -> None:
    """Makes the folder too, if there is none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_writer(path, private=private) as file:
        file.write(data)


@contextmanager
def atomic_writer(path: Path, *, private: bool = True) -> Iterator[BinaryIO]:
    """A new file, which takes the place of `path` only if the block ends well. A private one is its owner's alone."""
    # Not `tempfile`: before Python 3.14 it tries name after name in a folder that Windows refuses.
    draft = path.parent / f".{os.urandom(8).hex()}.part"
    try:
        with open(draft, "x+b", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            yield file
            sync_file(file)
        replace_file(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def replace_file(source: Path, target: Path) -> None:
    """Renames a file or folder, over the target if there is one. On Windows it waits briefly for either to be free."""
    _retry_while_held(lambda: source.replace(target))


def _retry_while_held(action: Callable[[], T]) -> T:
    """Windows refuses while another program has the file open, as scanners and indexers do for a moment."""
    for wait in WAITS_WHILE_HELD if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return action()
        time.sleep(wait)
    return action()


def stamp_of(path: Path) -> Stamp:
    """Changes when anything writes or replaces the file, even if it restores the date. None if there is no file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def set_aside(path: Path) -> Path:
    """Moves a file that must not be overwritten to `NAME.kept-1`, or the next number that is free."""
    kept = next(name for name in _kept_names(path) if not os.path.lexists(name))
    replace_file(path, kept)
    return kept


def keep_copy(path: Path, data: bytes) -> Path:
    """Like `set_aside`, but the file stays until it is replaced. The same content is kept only once."""
    kept = next(name for name in _kept_names(path) if not os.path.lexists(name) or _holds(name, data))
    write_atomically(kept, data)
    return kept


def _kept_names(path: Path) -> Iterator[Path]:
    return (path.with_name(f"{path.name}.kept-{number}") for number in count(1))


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return path.read_bytes() == data
    return False


def sync_file(file: BinaryIO) -> None:
    """Makes what was written survive a power cut, where the file system can."""
    file.flush()
    try:
        os.fsync(file.fileno())
    except OSError as error:
        if error.errno not in _CANNOT_SYNC:
            raise


def sync_folder(folder: Path) -> None:
    """Makes a new name in the folder survive a power cut. Windows and many network shares cannot, and that is no fault.

    It never raises: the file is in place by now, so the write has not failed.
    """
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
