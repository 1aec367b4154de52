"""Keeps an editor open until its changes are on disk, so that a full disk loses nothing that was typed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.errors import BadInput

T = TypeVar("T")


@dataclass(frozen=True)
class UnsavedEdit(Generic[T]):
    store: Callable[[], T]  # Runs on the studio's worker.
    stored: Callable[[T], object]  # Tells the editor what is now on disk.


class EditSaver:
    def __init__(
        self,
        studio: DeckStudio,
        unsaved: Callable[[], UnsavedEdit[Any] | None],
        failed: Callable[[BadInput, Callable[[], object]], object],
    ) -> None:
        """`failed` is given the problem, and the step that it has held back."""
        self._studio, self._unsaved, self._failed = studio, unsaved, failed
        self._next_step: Callable[[], object] | None = None

    def save_then(self, step: Callable[[], object]) -> None:
        """Takes the step once nothing is unsaved. While a save is under way, the last step asked for wins."""
        is_saving, self._next_step = self._next_step is not None, step
        if not is_saving:
            self._save()

    def _save(self) -> None:
        if (edit := self._unsaved()) is None:
            self._take_step()()
            return

        def stored(result: object) -> None:
            edit.stored(result)
            self._save()  # More may have been typed meanwhile.

        self._studio.run(edit.store, stored, lambda problem: self._failed(problem, self._take_step()))

    def _take_step(self) -> Callable[[], object]:
        step, self._next_step = self._next_step, None
        assert step
        return step
