"""Carries warnings about stored files, from whichever thread reads them, to the window."""

import logging
import threading
from collections.abc import Callable

from gameshelf.i18n import AnyText

_lock = threading.Lock()
_seen: set[AnyText] = set()
_waiting: list[AnyText] = []
_listener: Callable[[AnyText], object] | None = None


def warn_once(message: AnyText) -> None:
    """Logs the message and passes it to the listener, unless that was done before in this run."""
    with _lock:
        if message in _seen:
            return
        _seen.add(message)
        listener = _listener
        if listener is None:
            _waiting.append(message)
    logging.getLogger(__name__).warning("%s", message)
    if listener:
        listener(message)


def set_listener(listener: Callable[[AnyText], object] | None) -> None:
    """It gets the warnings that came while nobody listened, and later ones on the thread that reads the file."""
    global _listener
    with _lock:
        _listener, waiting = listener, list(_waiting)
        _waiting.clear()
    if listener:
        for message in waiting:
            listener(message)
