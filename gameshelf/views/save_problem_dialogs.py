"""What a player is told and offered when a game cannot be saved, or was not saved whole."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog

from gameshelf.errors import BadInput, cause_of
from gameshelf.i18n import AnyText, say
from gameshelf.storage.file_warnings import what_is_wrong
from gameshelf.storage.saves import Save
from gameshelf.views.kit.overlay import Dialog, DialogButton, Overlay, ask
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, tr, translated
from gameshelf.views.kit.widgets import STRETCH, add, button, label


def ask_if_unsaved(shell: Shell, save: Save, leave: Callable[[], object]) -> Overlay | None:
    """None if the whole game is on disk. Otherwise the question that now shows, which may end in `leave`."""
    try:
        save.write()
    except OSError as error:
        for earlier in shell.findChildren(UnsavedGameDialog):
            earlier.dismiss()
        question = UnsavedGameDialog(shell, save, leave, error)
        question.present()
        return question
    return None


class UnsavedGameDialog(Dialog):
    def __init__(self, shell: Shell, save: Save, leave: Callable[[], object], error: OSError) -> None:
        super().__init__(shell, tr("This game is not saved"), width=680)
        self._save, self._leave = save, leave
        self._text = label(wrap=True, centred=True)
        self._text.setObjectName("unsaved")
        abandon = button(tr("Leave anyway"), self._go, "quiet", name="leave-unsaved")
        abandon.setEnabled(False)  # The second half of a double click on "Save and leave" must not land on it.
        QTimer.singleShot(QApplication.doubleClickInterval(), abandon, lambda: abandon.setEnabled(True))
        self._ways = [
            abandon,
            button(tr("Stay"), self.dismiss, name="stay"),
            button(tr("Try again"), self._try_again, name="try-again"),
            button(tr("Save elsewhere…"), self._save_elsewhere, "primary", name="save-elsewhere"),
        ]
        self._done = button(tr("OK"), self._go, "primary", name="ok")
        add(self.body, self._text)
        add(self.footer, STRETCH, *self._ways, self._done, STRETCH)
        self._done.hide()
        self._tell(
            say(
                "The latest moves could not be written: {cause}. If you leave now, they are lost. Make some room and"
                " try again, or save the game in another place, such as a USB stick.",
                cause=cause_of(error),
            )
        )

    def _try_again(self) -> None:
        try:
            self._save.write()
        except OSError as error:
            self._tell(say("It still cannot be saved: {cause}. Try another place.", cause=cause_of(error)))
        else:
            self._go()

    def _save_elsewhere(self) -> None:
        if not (folder := QFileDialog.getExistingDirectory(self, tr("Choose a folder for this game"))):
            return
        try:
            record = self._save.write_copy(Path(folder))
        except OSError as error:
            self._tell(say("It cannot be saved there either: {cause}. Try another place.", cause=cause_of(error)))
            return
        self.set_title(tr("The game is saved"))
        self._tell(
            say(
                "It is in {folder}. To play on, open {name} with Gameshelf, or drop it on this window. Keep the .json"
                " file of the same name beside it. The game on the shelf lacks the latest moves.",
                folder=str(record.parent),
                name=record.name,
            )
        )
        self._done.show()
        self._done.setFocus()
        for way in self._ways:
            way.hide()

    def _tell(self, message: AnyText) -> None:
        self._text.setText(translated(message))
        self.setAccessibleDescription(self._text.text())
        announce(self, self._text.text())

    def _go(self) -> None:
        self.dismiss()
        self._leave()


def ask_about_table_file(shell: Shell, record: Path, problem: BadInput, play_on: Callable[[], object]) -> None:
    text = say(
        "Every move is there, but the bots’ seats and the players’ notes may not be. If the game is still being"
        " copied or synced, try again in a moment. Playing on deletes nothing.\n\n{problem}",
        problem=what_is_wrong(problem),
    )
    choices = [
        DialogButton(tr("Not now")),
        DialogButton(tr("Play on"), play_on, name="play-regardless"),
        DialogButton(tr("Try again"), partial(shell.resume_game, record), "primary", "try-again"),
    ]
    ask(shell, tr("Part of this game cannot be read"), translated(text), choices)
