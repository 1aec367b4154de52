"""Reads picture files. It imports next to nothing, so that start-up can begin decoding before all else loads."""

from collections.abc import Iterable
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader

_ahead: dict[Path, SimpleQueue[QImage]] = {}


def decode(path: Path) -> QImage:
    """Null if the file cannot be read. Safe on a worker thread."""
    return coming.get() if (coming := _ahead.pop(path, None)) else _read(path)


def decode_ahead(paths: Iterable[Path]) -> None:
    """Decodes on another core, for one `decode` each."""
    coming: dict[Path, SimpleQueue[QImage]] = {path: SimpleQueue() for path in paths}
    _ahead.update(coming)

    def read_all() -> None:
        for path, queue in coming.items():
            queue.put(_read(path))

    Thread(target=read_all).start()


def size_of(path: Path) -> QSize:
    """Without decoding. Empty if the file cannot be read."""
    return _reader(path).size()


def _read(path: Path) -> QImage:
    return _reader(path).read()


def _reader(path: Path) -> QImageReader:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    return reader
