"""Words the warnings about stored files, and carries them from whichever thread reads the file to the window."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path

from gameshelf.errors import BadInput
from gameshelf.i18n import AnyText, say, sentences
from gameshelf.storage.files import NewerFormat, UnreadableFile

_lock = threading.Lock()
_seen: set[tuple[AnyText, object]] = set()
_waiting: list[AnyText] = []
_listener: Callable[[AnyText], object] | None = None


def what_is_wrong(problem: BadInput) -> AnyText:
    """With a stored file, in a family's words."""
    file = Path(str(problem.file)).name
    if isinstance(problem, NewerFormat):
        return say("The file {file} comes from a newer Gameshelf.", file=file)
    if isinstance(problem, UnreadableFile):
        return say("The file {file} cannot be opened: {cause}.", file=file, cause=problem.why)
    return say("The file {file} is damaged: part of it is missing or garbled.", file=file)


def explain(problem: BadInput, loss: AnyText, remedy: AnyText = "") -> AnyText:
    """What is lost and why, what was kept, and what to do. `remedy` makes up for damage."""
    if isinstance(problem, NewerFormat):
        advice: AnyText = say("It was left as it is. Update Gameshelf to use it.")
    elif isinstance(problem, UnreadableFile):
        folder = str(Path(str(problem.file)).parent)
        advice = say("It was left as it is, in {folder}. Once it can be opened, start Gameshelf again.", folder=folder)
    else:
        advice = sentences(say("All that could be read was kept."), remedy or say("You need not do anything."))
    return sentences(loss, what_is_wrong(problem), advice)


def warn_once(message: AnyText, file: object = None) -> None:
    """Logs the message and passes it to the listener, unless that was done for this file before in this run."""
    with _lock:
        if (message, file) in _seen:
            return
        _seen.add((message, file))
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
