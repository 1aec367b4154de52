"""The dialogs that create, rename, duplicate, export and delete a deck."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from gameshelf.controllers.deck_studio import DeckStudio, PicturesInUse, Refused
from gameshelf.decks import editing
from gameshelf.decks.deck import Deck
from gameshelf.errors import BadInput
from gameshelf.i18n import isolated, shortened
from gameshelf.storage.game_list import SavedGame
from gameshelf.views.kit.overlay import Dialog, DialogButton, ask
from gameshelf.views.kit.print_dialog import PrintDialog
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, deck_name, listed, problem_text, tr, tr_n, when
from gameshelf.views.kit.widgets import STRETCH, add, button, checkbox, label
from gameshelf.views.studio import file_dialogs
from gameshelf.views.studio.deck_printout import deck_printout

_GAMES_NAMED = 3


class DeckActions(QObject):
    def __init__(self, shell: Shell, studio: DeckStudio) -> None:
        super().__init__(studio)
        self._shell, self._studio = shell, studio

    def create(self) -> None:
        self._ask_name(tr("A new deck"), self._studio.unused_name(tr("My pictures")), self._studio.create)

    def rename(self) -> None:
        self._ask_name(tr("Rename the deck"), self._studio.deck.name, self._studio.rename)

    def duplicate(self) -> None:
        deck = self._studio.deck
        name = self._studio.unused_name(tr("{name} copy").format(name=deck_name(deck)))
        self._ask_name(tr("Duplicate the deck"), name, self._studio.duplicate)

    def export(self) -> None:
        deck = self._studio.deck
        if file := file_dialogs.choose_export(deck_name(deck)):
            done = tr("Saved as {file}. A friend can drop it on their Gameshelf.").format(file=isolated(file.name))
            self._shell.say(tr("Exporting…"))
            self._studio.export(file, partial(self._shell.say, done))

    def print(self, usual_back: str) -> None:
        deck = self._studio.deck
        shown = replace(deck, name=deck_name(deck))
        backs = checkbox(tr("With card backs"), False, lambda _: dialog.refresh(), name="backs")
        dialog: PrintDialog = PrintDialog(
            self._shell,
            tr("Print the deck"),
            lambda paper: deck_printout(shown, paper, usual_back if backs.isChecked() else None),
            tr("Each card is 80 × 120 mm. Print at actual size, and cut along the marks."),
            [backs],
        )

    def delete(self) -> None:
        self._studio.prepare_deletion(self._confirm_deletion)

    def delete_kept(self) -> None:
        kept = self._studio.kept
        count = len(kept.card_ids)
        text = tr_n(
            "{count:,} removed picture is kept for these saved games. Without it they would show a blank card.",
            "{count:,} removed pictures are kept for these saved games. Without them they would show blank cards.",
            count,
        ).format(count=count)
        choices = [
            DialogButton(tr("Keep them"), kind="primary", name="keep"),
            DialogButton(
                tr("Delete for good"), partial(self._studio.delete_kept, kept.card_ids), "danger", "delete-for-good"
            ),
        ]
        ask(self._shell, tr("Kept for saved games"), f"{text}\n\n{self._games(kept)}", choices)

    def _confirm_deletion(self, deck: Deck, used: PicturesInUse) -> None:
        text = tr_n(
            "The deck and its {count:,} card will be gone for good. Your original files are not touched.",
            "The deck and its {count:,} cards will be gone for good. Your original files are not touched.",
            len(deck.cards),
        ).format(count=len(deck.cards))
        delete = partial(self._studio.delete, deck.id)
        choices = [
            DialogButton(tr("Keep it"), kind="primary", name="keep"),
            DialogButton(tr("Delete"), delete, "danger", "confirm-delete"),
        ]
        if count := len(used.card_ids):
            text = tr_n(
                "The deck will be gone for good. {count:,} of its pictures is kept for these saved games, which"
                " would show a blank card without it.",
                "The deck will be gone for good. {count:,} of its pictures are kept for these saved games, which"
                " would show blank cards without them.",
                count,
            ).format(count=count)
            text = f"{text}\n\n{self._games(used)}"
            choices.append(
                DialogButton(
                    tr("Delete the pictures too"), partial(delete, keep_used=False), "danger", "delete-for-good"
                )
            )
        ask(self._shell, tr("Delete {name}?").format(name=shortened(deck.name, 28)), text, choices)

    def _games(self, used: PicturesInUse) -> str:
        lines = [self._describe(game) for game in used.games[:_GAMES_NAMED]]
        if (more := len(used.games) - _GAMES_NAMED) > 0:
            lines.append(tr_n("{count} more game", "{count} more games", more).format(count=more))
        return "\n".join(lines)

    def _describe(self, game: SavedGame) -> str:
        wording = tr("{players} ({when}, finished)") if game.over else tr("{players} ({when}, unfinished)")
        return wording.format(players=listed([shortened(name) for name in game.players]), when=when(game.last_played))

    def _ask_name(self, title: str, name: str, make: Callable[[str, Callable[[], object], Refused], object]) -> None:
        dialog = Dialog(self._shell, title)
        entry = QLineEdit(name, maxLength=editing.MAX_NAME_LENGTH)
        entry.setObjectName("deck-name")
        entry.setAccessibleName(tr("Name of the deck"))
        problem = label("", "alarm", wrap=True)
        problem.setObjectName("problem")
        problem.hide()

        def set_working(working: bool) -> None:
            dialog.dismissable = not working
            entry.setReadOnly(working)
            for each in (cancel, save):
                each.setEnabled(not working)

        def refused(error: BadInput) -> None:
            set_working(False)
            problem.setText(problem_text(error))
            problem.show()
            entry.setFocus()
            announce(dialog, problem.text())

        def submit() -> None:
            set_working(True)
            make(entry.text(), dialog.dismiss, refused)

        cancel = button(tr("Cancel"), dialog.dismiss, name="cancel")
        save = button(tr("OK"), submit, "primary", name="ok")
        entry.returnPressed.connect(save.click)
        add(dialog.body, entry, problem)
        add(dialog.footer, STRETCH, cancel, save, STRETCH)
        dialog.present(entry)
        entry.selectAll()
