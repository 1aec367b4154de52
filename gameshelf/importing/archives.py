"""Reads zip archives within limits. No entry's name ever reaches the file system."""

import lzma
import shutil
import threading
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from gameshelf.i18n import wording, wording_n
from gameshelf.pictures.bad_file import DAMAGED, BadFile
from gameshelf.text_encoding import ZIP_NAMES, detect_encoding

MAX_BYTES = 2_000_000_000
MAX_FILES = 5000
MAX_COMPANIONS = 50_000  # Videos and files of data. They are never unpacked, so they count for nothing else.
MAX_DEPTH = 8

_TOO_MANY_FILES = wording_n(
    "{file} holds more than the limit of {count:,} file.", "{file} holds more than the limit of {count:,} files."
)

_ENCRYPTED = 0x1
_UTF8_NAME = 0x800


class OverLimit(BadFile):
    """Refuses the outermost archive, however deep inside it the limit was passed."""


@dataclass
class UnpackBudget:
    """What is left to unpack from one archive, together with the archives inside it."""

    size: int = MAX_BYTES
    files: int = MAX_FILES
    companions: int = MAX_COMPANIONS

    def pass_over(self, count: int) -> None:
        self.companions -= count
        if self.companions < 0:
            raise OverLimit(_TOO_MANY_FILES, count=MAX_COMPANIONS)

    def spend(self, entries: list[zipfile.ZipInfo]) -> None:
        # The stated sizes can be relied on: zipfile never hands over more than an entry states.
        self.files -= len(entries)
        if self.files < 0:
            raise OverLimit(_TOO_MANY_FILES, count=MAX_FILES)
        self.spend_bytes(sum(entry.file_size for entry in entries))

    def spend_bytes(self, size: int) -> None:
        self.size -= size
        if self.size < 0:
            raise OverLimit(wording("{file} unpacks to more than the limit of {size} GB."), size=MAX_BYTES // 10**9)


class ArchiveReader:
    """Reads entries for any thread. One archive is open at a time, so a folder of thousands needs one handle."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._open: dict[Path, zipfile.ZipFile] = {}

    def entries(self, path: Path) -> list[tuple[str, zipfile.ZipInfo]]:
        """The files, each with its name in forward slashes."""
        with self._opened(path) as archive:
            entries = archive.infolist()
        named = zip(_names_of(entries), entries, strict=True)
        return [(name, entry) for name, entry in named if not name.endswith("/")]

    def read(self, path: Path, entry: zipfile.ZipInfo, limit: int) -> bytes:
        with self._entry(path, entry) as source:
            return source.read(limit)

    def copy(self, path: Path, entry: zipfile.ZipInfo, target: IO[bytes]) -> None:
        with self._entry(path, entry) as source:
            shutil.copyfileobj(source, target)

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._open.popitem()[1].close()

    @contextmanager
    def _entry(self, path: Path, entry: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
        if entry.flag_bits & _ENCRYPTED:
            raise BadFile(wording("{file} is locked with a password: unpack the archive first."))
        if entry.header_offset < 0:  # Seeking there would pass for a fault of the disk.
            raise BadFile(DAMAGED)
        with self._opened(path) as archive, archive.open(entry) as source:
            yield source

    @contextmanager
    def _opened(self, path: Path) -> Iterator[zipfile.ZipFile]:
        with self._lock:
            try:
                if path not in self._open:
                    self.close()
                    self._open[path] = zipfile.ZipFile(path)
                yield self._open[path]
            except NotImplementedError as error:
                raise BadFile(wording("{file} is packed in an unusual way: unpack the archive first.")) from error
            except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError, OverflowError) as error:
                raise BadFile(DAMAGED) from error


def _names_of(entries: list[zipfile.ZipInfo]) -> list[str]:
    """Names that are not marked as UTF-8 share one encoding, so a picture and its text file keep the same name."""
    # Encoding them again undoes zipfile's own guess.
    unmarked = {each: each.orig_filename.encode("cp437") for each in entries if not each.flag_bits & _UTF8_NAME}
    encoding = detect_encoding(b"\n".join(unmarked.values()), ZIP_NAMES)
    names = (unmarked[each].decode(encoding, "replace") if each in unmarked else each.orig_filename for each in entries)
    return [name.replace("\\", "/") for name in names]
