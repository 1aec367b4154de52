"""Hints for people, at the computer or on a phone."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gameshelf.controllers.table.host import Host
from gameshelf.controllers.worker import Worker
from gameshelf.engine.moves import Seat
from gameshelf.presenters.presenter import MoveHint, Presenter


class Hints:
    def __init__(self, host: Host, presenter: Presenter[Any]) -> None:
        self._host, self._presenter = host, presenter
        self._worker = Worker()
        self._latest: dict[Seat, tuple[str, MoveHint]] = {}  # With the id of its prompt.

    def ask(self, seat: Seat, deliver: Callable[[str, MoveHint], object]) -> None:
        """Delivers the prompt's id and its hint, unless the question has been answered by then."""
        view = self._host.view(seat)
        if not (prompt := view.prompt):
            return

        def work() -> MoveHint:
            if self._latest.get(seat, ("",))[0] != prompt.id:  # Asking again and again makes no more work.
                self._latest[seat] = prompt.id, self._presenter.hint(view)
            return self._latest[seat][1]

        self._worker.run(work, partial(self._deliver, prompt.id, deliver))

    def close(self) -> None:
        self._worker.close()

    def _deliver(self, prompt_id: str, deliver: Callable[[str, MoveHint], object], hint: MoveHint) -> None:
        if any(prompt.id == prompt_id for prompt in self._host.prompts):
            deliver(prompt_id, hint)
