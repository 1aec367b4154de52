"""Memories: the saved games, and the figures that come of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLabel, QPushButton, QWidget

from gameshelf.controllers.figures import Figures, figures_of
from gameshelf.controllers.memories import MemoriesSection, PastGame, Unreadable, into_sections, past_game
from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import Card, cards_by_id
from gameshelf.i18n import isolated, say
from gameshelf.storage.game_list import SavedGame, SavedGameList
from gameshelf.storage.saves import delete_save
from gameshelf.views.game.entry import Games
from gameshelf.views.game.memory_parts import documents_folder
from gameshelf.views.kit.overlay import DialogButton, ask
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.pictures import Picture, art
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import joined, listed, tr, when
from gameshelf.views.kit.widgets import STRETCH, Part, Wide, add, button, clear, column, label, row, scrolling
from gameshelf.views.memories.fanned_cards import FannedCards
from gameshelf.views.memories.game_tile import game_tile, unreadable_tile
from gameshelf.views.memories.player_tile import player_tile
from gameshelf.views.memories.tile_grid import BATCH, MORE, TileGrid
from gameshelf.views.open_files import open_file
from gameshelf.views.theme import Space, em

_GAME_TILE_WIDTH = 520
_PLAYER_TILE_WIDTH = 280
_READ_FIRST = BATCH + MORE  # Reading keeps one press of "Show more" ahead.


@dataclass(frozen=True)
class _LoadedMemories:
    games: Sequence[SavedGame]
    sections: Mapping[MemoriesSection, Sequence[SavedGame]]
    figures: Sequence[Figures] | None  # They need every game read, so with many games they wait to be asked for.
    cards: Mapping[str, Card]


class MemoriesPage(Page):
    shade = 0.42

    def __init__(self, shell: Shell, games: Games) -> None:
        first_game = next(iter(games))  # The page uses this game's backdrop.
        super().__init__(shell, first_game)
        self._entries, self._card_back = games, f"backs/{first_game}"
        self.shelf: _LoadedMemories | None = None  # None until the records are read.
        self._household = shell.evening.household
        self._reader = Worker()
        self._painter = Worker()
        self._shown: dict[str, int] = {}  # By heading: how many tiles, so that a deletion keeps one's place.
        self._fitted = (0, 0)
        self._games = button(tr("Games"), partial(self._turn_to, players=False), name="games")
        self._players = button(tr("Players"), partial(self._turn_to, players=True), name="players")
        for tab in (self._games, self._players):
            tab.setCheckable(True)
        self._games.setChecked(True)
        opener = button(tr("Open a record…"), self._open_record, "quiet", glyph="folder", name="open-record")
        self._content = column(STRETCH, _progress_label(), STRETCH, gap=18)
        self._scroller = scrolling(self._content)
        self._footers = column(gap=0)
        header = self.header(tr("Memories"), self._games, self._players, Space.GAP, opener)
        self.setLayout(column(header, Wide(self._scroller), self._footers, margin=Space.WIDE))

    def entered(self) -> None:
        self._read()

    def left(self) -> None:
        self._reader.close()
        self._painter.close()

    def refreshed(self) -> None:
        if self._fitted != self._tiles_across():
            self._show()

    def _read(self) -> None:
        def read() -> _LoadedMemories:
            listing = SavedGameList()
            while not self._reader.closed and listing.replay_next():
                pass
            sections = into_sections(self._entries, listing.games, _READ_FIRST)
            are_all_read = all(len(games) <= _READ_FIRST for games in sections.values())
            figures = self._count_figures(listing.games) if are_all_read else None
            return _LoadedMemories(listing.games, sections, figures, cards_by_id())

        self._reader.run(read, self._arrived)

    def _count_figures(self, listed_games: Sequence[SavedGame]) -> list[Figures]:
        """On the reader's thread."""
        games = []
        for count, saved in enumerate(takewhile(lambda _: not self._reader.closed, listed_games), start=1):
            if isinstance(game := past_game(self._entries, saved), PastGame):
                games.append(game)
            if count % 20 == 0:
                self._reader.post(partial(self._show_progress, count))
        return figures_of(games, self._household)

    def _read_ahead(self, games: Sequence[SavedGame], shown: int) -> None:
        self._reader.run(lambda: [past_game(self._entries, saved) for saved in games[shown : shown + MORE]])

    def _show_progress(self, count: int) -> None:
        if progress := self.findChild(QLabel, "progress"):
            progress.setText(tr("Reading your games… {count}").format(count=count))

    def _arrived(self, shelf: _LoadedMemories) -> None:
        if self.shelf is None:
            self._add_footers({saved.game for saved in shelf.games})
        self.shelf = shelf
        self._show()

    def _counted(self, shelf: _LoadedMemories, figures: Sequence[Figures]) -> None:
        if shelf is self.shelf:
            self.shelf = replace(shelf, figures=figures)
            if self._players.isChecked():
                self._show()

    # What is shown.

    def _add_footers(self, played: set[str]) -> None:
        for game, entry in self._entries.items():
            if footer := entry.views().memories.footer(self.shell, self._reader, played=game in played):
                add(self._footers, footer)

    def _turn_to(self, *, players: bool) -> None:
        self._games.setChecked(not players)
        self._players.setChecked(players)
        self._scroller.verticalScrollBar().setValue(0)
        self._show()

    def _tiles_across(self) -> tuple[int, int]:
        room = self.shell.width() - em(60)
        return max(1, room // em(_GAME_TILE_WIDTH)), max(1, room // em(_PLAYER_TILE_WIDTH))

    def _show(self) -> None:
        if self.shelf is None:
            return
        self._fitted = self._tiles_across()
        parts = self._player_parts(self.shelf) if self._players.isChecked() else self._game_parts(self.shelf)
        if self._scroller.isAncestorOf(self.shell.focusWidget() or self):
            self.setFocus()
        clear(self._content)
        add(self._content, *parts, STRETCH)
        for part in parts:
            if isinstance(part, QWidget):
                part.show()  # Now, or the page would be empty for a moment, and scroll to its top.

    def _game_parts(self, shelf: _LoadedMemories) -> list[Part]:
        if not shelf.games:
            text = tr("Every game you play is kept here, to finish later, watch again or turn into an album.")
            return self._invitation(shelf, tr("No memories yet"), text)
        headings = {
            MemoriesSection.UNFINISHED: tr("Still on the table"),
            MemoriesSection.FINISHED: tr("Finished"),
            MemoriesSection.UNREADABLE: tr("Cannot be opened"),
        }
        galleries: list[Part] = []
        for section, games in shelf.sections.items():
            tiles = [partial(self._tile, saved, shelf) for saved in games]
            gallery = self._gallery(headings[section], tiles, self._fitted[0])
            gallery.grew.connect(partial(self._read_ahead, games))
            galleries.append(gallery)
        return galleries

    def _player_parts(self, shelf: _LoadedMemories) -> list[Part]:
        if shelf.figures is None:
            self._reader.run(partial(self._count_figures, shelf.games), partial(self._counted, shelf))
            return [STRETCH, _progress_label()]
        if not shelf.figures:
            text = tr("Finish a game to see who wins, and what each of you is good at.")
            return self._invitation(shelf, tr("Who knows whom best?"), text)

        def tile(figures: Figures) -> QWidget:
            widget = player_tile(figures)
            widget.setObjectName("figures")
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that keys can scroll to it, and hear it.
            widget.setStyleSheet("#figures:focus { border-color: white; }")
            return widget

        footnotes = dict.fromkeys(footnote for each in shelf.figures for footnote in each.footnotes)
        note = joined(say("From finished games."), *footnotes)
        gallery = self._gallery(tr("Players"), [partial(tile, each) for each in shelf.figures], self._fitted[1])
        return [gallery, label(note, "muted", wrap=True)]

    def _gallery(self, heading: str, tiles: Sequence[Callable[[], QWidget]], across: int) -> TileGrid:
        gallery = TileGrid(heading, tiles, across, self._shown.get(heading, BATCH))
        gallery.grew.connect(lambda count: self._shown.update({heading: count}))
        return gallery

    def _invitation(self, shelf: _LoadedMemories, title: str, text: str) -> list[Part]:
        pictures = [Picture.of(card) for card in list(shelf.cards.values())[3:60:20]] or [art(self._card_back)]
        return [
            STRETCH,
            row(STRETCH, FannedCards(440, 290, pictures, self._painter), STRETCH),
            column(label(title, "title", centred=True), label(text, "lead", wrap=True, centred=True), gap=4),
            row(STRETCH, button(tr("Choose a game"), self.back, "primary", name="choose-game"), STRETCH),
        ]

    def _tile(self, saved: SavedGame, shelf: _LoadedMemories) -> QWidget:
        game = past_game(self._entries, saved)
        if isinstance(game, Unreadable):
            return self._unreadable_tile(game)
        game = game.with_todays_names(self._household)
        parts = self._entries[game.room.game].views().memories
        watch = partial(self.shell.show_replay, game.path)
        if not game.room.outcome:
            buttons = [
                button(tr("Continue"), partial(self.shell.resume_game, game.path), "primary", name="continue"),
                button(tr("Look"), watch, name="look"),
            ]
        else:
            buttons = [button(tr("Replay"), watch, glyph="play", name="replay"), *parts.buttons(self.shell, game)]
        players = listed([isolated(name) for name in game.room.players])
        warning = tr("The game of {players} ({when}) will be gone for good.")
        warning = warning.format(players=players, when=when(game.last_played))
        fan = FannedCards(200, 144, parts.pictures(game, shelf.cards), self._painter)
        return game_tile(game, fan, [*buttons, self._delete_button(game.path, warning)])

    def _unreadable_tile(self, record: Unreadable) -> QWidget:
        warning = tr("{file} will be gone for good.").format(file=isolated(record.path.name))
        return unreadable_tile(record, self._delete_button(record.path, warning))

    # What can be done.

    def _delete_button(self, path: Path, warning: str) -> QPushButton:
        def delete() -> None:
            if self.shell.attempt(partial(delete_save, path)):
                self._read()

        choices = [
            DialogButton(tr("Keep it"), kind="primary", name="keep"),
            DialogButton(tr("Delete"), delete, "danger", "delete"),
        ]
        confirm = partial(ask, self.shell, tr("Delete this game?"), warning, choices)
        return button(tr("Delete"), confirm, "icon", glyph="trash", name="delete-game")

    def _open_record(self) -> None:
        kinds = tr("Gameshelf records (*.gameshelf)")
        name, _ = QFileDialog.getOpenFileName(None, tr("Open a record"), str(documents_folder()), kinds)
        if name:
            self.shell.attempt(partial(open_file, self.shell, Path(name)))


def _progress_label() -> QLabel:
    progress = label(tr("Reading your games…"), "lead", centred=True)
    progress.setObjectName("progress")
    return progress
