"""What can be done to a whole deck, with the questions that come first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from gameshelf.controllers.studio import Studio, games_needing
from gameshelf.decks import editing
from gameshelf.decks.deck import Deck, load_deck
from gameshelf.errors import BadInput
from gameshelf.i18n import isolated, shortened
from gameshelf.importing.deck_file import export_deck
from gameshelf.storage.shelf import SavedGame
from gameshelf.views.kit.overlay import Choice, Dialog, ask
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.widgets import STRETCH, add, button, label
from gameshelf.views.kit.words import announce, listed, problem_text, tr, tr_n, translated, when
from gameshelf.views.studio import files

_GAMES_NAMED = 3


class DeckActions(QObject):
    def __init__(self, shell: Shell, studio: Studio) -> None:
        super().__init__(studio)
        self._shell, self._studio = shell, studio

    def create(self) -> None:
        self._ask_name(tr("A new deck"), self._unused(tr("My pictures")), editing.create_deck)

    def rename(self) -> None:
        deck = self._studio.deck
        self._ask_name(tr("Rename the deck"), deck.name, partial(editing.rename_deck, deck.id))

    def duplicate(self) -> None:
        deck = self._studio.deck
        name = self._unused(tr("{name} copy").format(name=translated(deck.name)))
        self._ask_name(tr("Duplicate the deck"), name, partial(editing.duplicate_deck, deck.id))

    def export(self) -> None:
        deck = self._studio.deck
        if file := files.choose_export(translated(deck.name)):
            done = tr("Saved as {file}. A friend can drop it on their Gameshelf.").format(file=isolated(file.name))
            self._shell.say(tr("Exporting…"))
            self._studio.run(lambda: export_deck(load_deck(deck.id), file), lambda _: self._shell.say(done))

    def delete(self) -> None:
        deck = self._studio.deck
        self._studio.run(
            partial(games_needing, deck.id),
            partial(self._confirm_deletion, deck),
            lambda _: self._confirm_deletion(deck, []),
        )

    def _confirm_deletion(self, deck: Deck, games: list[SavedGame]) -> None:
        text = tr_n(
            "The deck and its {count:,} card will be gone for good. Your original files are not touched.",
            "The deck and its {count:,} cards will be gone for good. Your original files are not touched.",
            len(deck.cards),
        )
        paragraphs = [text.format(count=len(deck.cards))]
        if games:
            paragraphs.append(tr("These saved games use it, and would show blank cards in place of its pictures:"))
            lines = [self._describe(game) for game in sorted(games, key=lambda game: game.over)[:_GAMES_NAMED]]
            if (more := len(games) - _GAMES_NAMED) > 0:
                lines.append(tr_n("{count} more game", "{count} more games", more).format(count=more))
            paragraphs.append("\n".join(lines))
        choices = [
            Choice(tr("Keep it"), kind="primary", name="keep"),
            Choice(tr("Delete"), partial(self._studio.delete, deck.id), "danger", "confirm-delete"),
        ]
        title = tr("Delete {name}?").format(name=shortened(deck.name, 28))
        ask(self._shell, title, "\n\n".join(paragraphs), choices)

    def _describe(self, game: SavedGame) -> str:
        wording = tr("{players} ({when}, finished)") if game.over else tr("{players} ({when}, unfinished)")
        return wording.format(players=listed([shortened(name) for name in game.players]), when=when(game.last_played))

    def _unused(self, name: str) -> str:
        return editing.unused_name(name, self._studio.decks)

    def _ask_name(self, title: str, name: str, make: Callable[[str], Deck]) -> None:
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
            self._studio.make_deck(partial(make, entry.text()), dialog.dismiss, refused)

        cancel = button(tr("Cancel"), dialog.dismiss, name="cancel")
        save = button(tr("OK"), submit, "primary", name="ok")
        entry.returnPressed.connect(save.click)
        add(dialog.body, entry, problem)
        add(dialog.footer, STRETCH, cancel, save, STRETCH)
        dialog.present(entry)
        entry.selectAll()
