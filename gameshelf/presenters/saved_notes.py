"""Data that is saved with a game but is not a move, such as the marks on a detective sheet."""

from typing import Any, Protocol


class SavedNotes(Protocol):
    """JSON values that are saved beside the record, such as a seat's own marks."""

    def note(self, key: str) -> Any: ...
    def set_note(self, key: str, value: object) -> None: ...
