"""What the card editor and the portrait editor share: however one is left, its changes are saved first."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.controllers.edit_saver import EditSaver, UnsavedEdit
from gameshelf.errors import BadInput
from gameshelf.views.kit.overlay import Dialog, DialogButton, ask
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import problem_text, tr
from gameshelf.views.studio.editor_dialog import EditorDialog


class SavingEditor(EditorDialog):
    def __init__(self, shell: Shell, studio: DeckStudio) -> None:
        super().__init__(shell, "")
        self._shell = shell
        self.save_then = EditSaver(studio, self.unsaved, self._ask_what_to_do).save_then

    def unsaved(self) -> UnsavedEdit[Any] | None:
        raise NotImplementedError

    def revert(self) -> None:
        """Shows what is stored, in place of any changes."""
        raise NotImplementedError

    def dismiss(self) -> None:
        self.save_then(super().dismiss)

    def _ask_what_to_do(self, problem: BadInput, held_back: Callable[[], object]) -> None:
        def discard() -> None:
            self.revert()
            held_back()

        for earlier in self._shell.findChildren(Dialog, "unsaved-edit"):
            earlier.dismiss()
        choices = [
            DialogButton(tr("Discard changes"), discard, "quiet", "discard-edit"),
            DialogButton(tr("Keep editing"), name="keep-editing"),
            DialogButton(tr("Try again"), partial(self.save_then, held_back), "primary", "try-again"),
        ]
        text = tr("They stay in the editor until they can be saved.") + "\n\n" + problem_text(problem)
        ask(self._shell, tr("Your changes are not saved"), text, choices, name="unsaved-edit")
