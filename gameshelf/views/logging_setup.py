"""`gameshelf.log`, where the window's warnings and faults go. Commands print theirs instead."""

import logging
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

from gameshelf import __version__
from gameshelf.paths import home

LARGEST_LOG = 1_000_000  # Bytes.
OLDER_LOGS = 2


def log_file() -> Path:
    return home() / "gameshelf.log"


def start_logging() -> None:
    """Libraries' warnings, such as the phone server's, are logged too."""
    logging.raiseExceptions = False  # A log on a full disk is no reason for a traceback.
    logging.getLogger().addHandler(_HANDLER)
    threading.excepthook = _log_thread_fault


def _log_thread_fault(fault: "threading.ExceptHookArgs") -> None:
    logging.getLogger(__name__).error("A thread ended with a fault", exc_info=fault.exc_value)


class _LogFileHandler(logging.Handler):
    """Opens the file for each entry: start-up needs none, and Windows cannot rotate what another copy holds open."""

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        try:
            home().mkdir(parents=True, exist_ok=True)
            file = RotatingFileHandler(log_file(), "a", LARGEST_LOG, OLDER_LOGS, "utf-8", errors="backslashreplace")
            with closing(file):
                file.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(levelname)s %(name)s: %(message)s"))
                file.emit(record)
        except OSError:
            with suppress(OSError):  # A desktop may send this output to a file on the same full disk.
                print(self.format(record) if record.levelno >= logging.ERROR else record.getMessage(), file=sys.stderr)


_HANDLER = _LogFileHandler(logging.WARNING)
