"""What the watchers have guessed. It scores nothing, and is neither saved nor recorded."""

from collections import defaultdict
from typing import Any

from gameshelf.engine.view import View
from gameshelf.i18n import AnyText
from gameshelf.presenters.presenter import Presenter
from gameshelf.presenters.watcher_text import how_watchers_did


class WatcherGuesses:
    def __init__(self, presenter: Presenter[Any]) -> None:
        self._presenter = presenter
        self._picks: defaultdict[int, dict[str, str]] = defaultdict(dict)  # By the result's number, then by name.

    def add(self, room: View, name: str, pick: str) -> None:
        self._about(room)[name] = pick

    def take_back(self, room: View, name: str) -> None:
        self._about(room).pop(name, None)

    def pick_of(self, room: View, name: str) -> str:
        return self._about(room).get(name, "")

    def verdict_at(self, view: View) -> AnyText:
        """Only while the result that they guessed at lies open in this view."""
        if not (right := self._presenter.right_guess(view)):
            return ""
        return how_watchers_did({name: pick == right for name, pick in self._about(view).items()})

    def _about(self, view: View) -> dict[str, str]:
        """The guesses at the result that lies open, or else at the next."""
        return self._picks[self._presenter.reveals(view) + (not self._presenter.right_guess(view))]
