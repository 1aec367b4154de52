"""The deck studio's page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData

from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.decks.card_words import UNTITLED
from gameshelf.errors import BadInput
from gameshelf.i18n import shortened
from gameshelf.storage.plans import Plan
from gameshelf.storage.rulebooks import rulebook
from gameshelf.views.game.entry import Games
from gameshelf.views.kit.overlay import ask
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import problem_text, tr, translated
from gameshelf.views.kit.widgets import Wide, add, button, column
from gameshelf.views.studio.decks_tab import DecksTab
from gameshelf.views.studio.drop_contents import handler_for, local_files
from gameshelf.views.studio.drop_targets import DropHighlight
from gameshelf.views.studio.import_bar import ask_to_stop_importing
from gameshelf.views.studio.saving_editor import SavingEditor
from gameshelf.views.studio.skins_tab import SkinsTab
from gameshelf.views.theme import Space


class StudioPage(Page):
    def __init__(self, shell: Shell, games: Games, deck_id: str = "", plan: Plan | None = None) -> None:
        """`plan` is the table that set-up was putting together, if the user came from there."""
        deck_games = [game for game in games if rulebook(game).game.uses_deck]
        game = plan.game if plan and plan.game in deck_games else deck_games[0]
        super().__init__(shell, game)
        self.studio = DeckStudio(deck_id, self, translated(UNTITLED))
        self._way_back = partial(shell.show_setup, plan.game, plan) if plan else shell.show_launcher
        self._game, self._plan = game, plan if plan and plan.game == game else None
        self._table, self._entries = plan, list(games.values())
        self._tabs = [
            button(tr("Decks"), partial(self._show_tab, 0), name="tab-decks"),
            button(tr("Portraits and backs"), partial(self._show_tab, 1), name="tab-skins"),
        ]
        self._column = column(self.header(tr("Deck studio"), *self._tabs), margin=Space.WIDE)
        self.setLayout(self._column)
        self._decks = DecksTab(shell, self.studio, partial(self._leave, self._play), f"backs/{game}")
        self._skins: SkinsTab | None = None
        add(self._column, Wide(self._decks))
        self._show_tab(1 if plan and games[plan.game].box.cast else 0)
        DropHighlight(self)
        self.studio.failed.connect(self._complain)

    def may_leave(self, leave: Callable[[], object]) -> bool:
        editor = next((each for each in self.shell.findChildren(SavingEditor) if each.isVisible()), None)
        if editor is None or editor.unsaved() is None:
            return True
        editor.save_then(leave)
        return False

    def left(self) -> None:
        self._decks.end_uploads()
        self.studio.close()

    def back(self) -> None:
        self._leave(self._way_back)

    def refreshed(self) -> None:
        self._decks.refit()

    def drop_handler(self, data: QMimeData) -> Callable[[], object] | None:
        if self._skins and self._skins.isVisible():
            return self._skins.drop_handler(data)
        deck = self.studio.target_of(local_files(data))
        adding = tr("Drop to add to {deck}").format(deck=shortened(deck.name, 40)) if deck else ""
        return handler_for(self.shell, data, adding or tr("Drop to make a new deck"), self.studio.add)

    def _show_tab(self, index: int) -> None:
        for place, tab in enumerate(self._tabs):
            tab.setCheckable(True)
            tab.setChecked(place == index)
        if index and self._skins is None:
            self._skins = SkinsTab(self.shell, self._entries, self.studio, self._table)
            add(self._column, Wide(self._skins))
        self._decks.setVisible(not index)
        if self._skins:
            self._skins.setVisible(bool(index))

    def _leave(self, go: Callable[[], object]) -> None:
        """The next page reads the decks afresh, so it opens only once every change is stored."""

        def leave() -> None:
            self._decks.end_uploads()
            self.studio.run(lambda: None, lambda _: go())

        uploads = self._decks.uploads
        if self.studio.importer.busy or (uploads and uploads.service.is_busy):
            ask_to_stop_importing(self.shell, leave)
        else:
            leave()

    def _play(self) -> None:
        self.shell.show_setup(self._game, self._plan, deck=self.studio.deck.id)

    def _complain(self, problem: BadInput) -> None:
        ask(self.shell, tr("That did not work"), problem_text(problem))
