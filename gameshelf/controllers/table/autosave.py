"""Writes a game to disk after each change. A failed write is reported once, and never stops play."""

import logging
from collections.abc import Callable
from typing import Any

from gameshelf.controllers.table.protocols import Callback
from gameshelf.engine.refusals import Reason, Refusal
from gameshelf.errors import cause_of
from gameshelf.i18n import wording
from gameshelf.storage.saves import Save

_log = logging.getLogger(__name__)


class AutosaveReason(Reason):
    NOT_SAVED = wording(
        "This game cannot be saved: {cause}. You can play on, and it will be saved as soon as that is mended."
    )


class Autosave:
    """It also serves as the game's `Notes`."""

    def __init__(self, save: Save, on_trouble: Callable[[Refusal], object], on_mended: Callback) -> None:
        self._save, self._on_trouble, self._on_mended = save, on_trouble, on_mended
        self._has_failed = False

    def write(self) -> None:
        try:
            self._save.write()
        except OSError as error:
            if not self._has_failed:
                _log.warning("The game cannot be saved", exc_info=True)
                self._on_trouble(Refusal(AutosaveReason.NOT_SAVED, cause=cause_of(error)))
            self._has_failed = True
        else:
            if self._has_failed:
                self._on_mended()
            self._has_failed = False

    def close(self) -> None:
        if self._has_failed:
            self.write()
        self._save.close()

    def note(self, key: str) -> Any:
        """A JSON value kept beside the record, or None."""
        return self._save.notes.get(key)

    def set_note(self, key: str, value: object) -> None:
        self._save.notes[key] = value
        self.write()
