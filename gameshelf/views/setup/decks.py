"""The choice of decks in set-up."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gameshelf.views.setup.draft import Draft

if TYPE_CHECKING:
    from gameshelf.views.window import Window


class DeckChoice(QWidget):
    def __init__(self, draft: Draft, shell: "Window") -> None:
        super().__init__()

    def problem(self) -> str:
        """Why the game cannot start with these decks, if it cannot."""
        return ""
