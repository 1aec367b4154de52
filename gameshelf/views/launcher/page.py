"""The launcher."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtWidgets import QWidget

from gameshelf.presenters.launcher import ContinueOffer, continue_offer
from gameshelf.storage.game_list import SavedGameList
from gameshelf.views.game.entry import Games
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.overlay import DialogButton, ask
from gameshelf.views.kit.page import Page, backdrop_for
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import on_one_line, tr, translated, when
from gameshelf.views.kit.widgets import (
    STRETCH,
    ElidedLabel,
    add,
    button,
    column,
    discard,
    giving_way,
    label,
    panel,
    row,
)
from gameshelf.views.launcher.shelf import Shelf
from gameshelf.views.preloading import load_pages
from gameshelf.views.studio.drop_targets import DropHighlight
from gameshelf.views.theme import Space, em


class Launcher(Page):
    def __init__(self, shell: Shell, games: Games) -> None:
        super().__init__(shell)
        self._games = games
        self._hovered = ""
        self._listing = SavedGameList()
        if self._listing.has_unlisted:
            self._listing.replay_next()
        title = label(tr("Gameshelf"), "hero")
        self._heading = row(STRETCH, title, STRETCH, gap=40)
        self._offered: ContinueOffer | None = None
        self._offer_panel: QWidget | None = None
        self._phones = button(tr("Phones are on"), self._show_phones, "quiet", glyph="phone", name="shelf-phones")
        ways = row(
            STRETCH,
            button(tr("How to play"), self.show_help, "quiet", glyph="help", name="help"),
            *(
                button(translated(name), partial(shell.show_solo, game), "quiet", glyph="pencil", name=f"solo-{game}")
                for game, entry in games.items()
                if (name := entry.box.solo)
            ),
            button(tr("Deck studio"), shell.show_studio, "quiet", glyph="cards", name="studio"),
            button(tr("Memories"), shell.show_memories, "quiet", glyph="book", name="memories"),
            button(tr("Settings"), shell.show_settings, "quiet", glyph="settings", name="settings"),
            button(tr("About"), shell.show_about, "quiet", glyph="about", name="about"),
            STRETCH,
        )
        hint = label(tr("Drop pictures anywhere here to make a deck of your own."), "muted", centred=True)
        shelf = Shelf(games.values(), shell.show_setup, self._hover)
        page = column(
            20,
            STRETCH,
            self._heading,
            shelf,
            STRETCH,
            ways,
            row(STRETCH, self._phones, hint, STRETCH),
            gap=8,
            margin=16,
        )
        page.setStretchFactor(shelf, 1000)  # It takes all the height that it can use.
        self.setLayout(giving_way(page))
        if tonight := shell.standings.winners():
            from gameshelf.views.game.standings_strip import standings_strip  # Not at start-up, which loads no engine.

            page.insertLayout(page.indexOf(shelf) + 1, standings_strip(tonight))
        self._phones.setVisible(shell.phones is not None)
        self._offer_unfinished()
        DropHighlight(self)
        # Records that came without their table files are replayed one at a time, with room for clicks in between.
        self._replaying = QTimer(self, interval=5)
        self._replaying.timeout.connect(self._replay_next)
        self._replaying.start()

    def preload_steps(self) -> Iterator[None]:
        return load_pages(self._games.values())

    def _hover(self, game: str) -> None:
        self._hovered = game
        self.shell.preload(self._load_hovered_backdrop())

    def _load_hovered_backdrop(self) -> Iterator[None]:
        backdrop_for(self, self.picture)  # Or the cache would let this go, and not the last box's.
        backdrop_for(self, self._hovered)
        yield

    def left(self) -> None:
        self._replaying.stop()

    def refreshed(self) -> None:
        for line in self._offer_panel.findChildren(ElidedLabel) if self._offer_panel else ():
            line.setMinimumWidth(em(270))

    def back(self) -> None:
        pass

    def drop_handler(self, data: QMimeData) -> Callable[[], object] | None:
        from gameshelf.views.studio.drop_contents import drop_handler

        return drop_handler(self.shell, data)

    def _show_phones(self) -> None:
        from gameshelf.views.phones.shelf_dialog import ShelfPhonesDialog

        if self.shell.phones:
            ShelfPhonesDialog(self.shell, self.shell.phones, self._phones.hide)

    def _replay_next(self) -> None:
        if not self._listing.replay_next():
            self._replaying.stop()
            self._offer_unfinished()

    def _offer_unfinished(self) -> None:
        offer = continue_offer(self._listing.games, self._games, lambda: self.shell.household)
        if offer is None or offer == self._offered:
            return
        had_focus = self._offer_panel and self._offer_panel.isAncestorOf(self.focusWidget())
        if self._offer_panel:
            discard(self._offer_panel)
        self._offered, self._offer_panel = offer, self._continue_panel(offer)
        self._heading.insertWidget(2, self._offer_panel)
        self.refreshed()
        if had_focus:
            self._offer_panel.show()
            focus_within(self._offer_panel)

    def _continue_panel(self, offer: ContinueOffer) -> QWidget:
        last = offer.game
        title, players = on_one_line(offer.title, when(last.last_played)), translated(offer.players)
        go_on = button(tr("Continue"), partial(self.shell.resume_game, last.path), "primary", name="continue")
        go_on.setAccessibleDescription(f"{title}. {players}")
        lines = [ElidedLabel(title, "strong"), ElidedLabel(players, "muted")]
        content = row(go_on, column(*lines, gap=0), margin=Space.GAP)
        if offer.all_button:
            add(content, button(translated(offer.all_button), self.shell.show_memories, name="unfinished"))
        return panel(content)

    def show_help(self) -> None:
        choices = [
            DialogButton(translated(entry.box.title), partial(self.shell.show_help, game), name=f"help-{game}")
            for game, entry in self._games.items()
        ]
        ask(self.shell, tr("How to play"), tr("Which game would you like to learn?"), choices)
