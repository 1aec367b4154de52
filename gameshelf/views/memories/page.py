"""Memories: the saved games, and the figures that come of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QPushButton, QWidget

from gameshelf.controllers.figures import Figures, figures_of
from gameshelf.controllers.memories import PastGame, Unreadable, past_games
from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import Card, cards_by_id
from gameshelf.i18n import isolated, say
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
from gameshelf.views.memories.tile_grid import BATCH, TileGrid
from gameshelf.views.open_files import open_file
from gameshelf.views.theme import Space, em

_GAME_TILE_WIDTH = 520
_PLAYER_TILE_WIDTH = 280


@dataclass(frozen=True)
class _LoadedMemories:
    records: Sequence[PastGame | Unreadable]
    figures: Sequence[Figures]
    cards: Mapping[str, Card]


class MemoriesPage(Page):
    shade = 0.42

    def __init__(self, shell: Shell, games: Games) -> None:
        first_game = next(iter(games))  # The page uses this game's backdrop.
        super().__init__(shell, first_game)
        self._entries, self._card_back = games, f"backs/{first_game}"
        self.shelf: _LoadedMemories | None = None  # None until the records are read.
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
        self._progress = label(tr("Reading your games…"), "lead", centred=True)
        self._content = column(STRETCH, self._progress, STRETCH, gap=18)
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
        reader, household = self._reader, self.shell.evening.household

        def read() -> _LoadedMemories:
            records = []
            for record in takewhile(lambda _: not reader.closed, past_games(self._entries)):
                records.append(record)
                if len(records) % 20 == 0:
                    reader.post(partial(self._show_progress, len(records)))
            return _LoadedMemories(
                records, figures_of((each for each in records if isinstance(each, PastGame)), household), cards_by_id()
            )

        reader.run(read, self._arrived)

    def _show_progress(self, count: int) -> None:
        if self.shelf is None:
            self._progress.setText(tr("Reading your games… {count}").format(count=count))

    def _arrived(self, shelf: _LoadedMemories) -> None:
        if self.shelf is None:
            self._add_footers({each.room.game for each in shelf.records if isinstance(each, PastGame)})
        self.shelf = shelf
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
        if not shelf.records:
            text = tr("Every game you play is kept here, to finish later, watch again or turn into an album.")
            return self._invitation(shelf, tr("No memories yet"), text)
        games = [each for each in shelf.records if isinstance(each, PastGame)]
        sections: dict[str, list[Callable[[], QWidget]]] = {
            tr("Still on the table"): [partial(self._tile, each, shelf) for each in games if not each.room.outcome],
            tr("Finished"): [partial(self._tile, each, shelf) for each in games if each.room.outcome],
            tr("Cannot be opened"): [
                partial(self._unreadable_tile, each) for each in shelf.records if isinstance(each, Unreadable)
            ],
        }
        return [self._gallery(heading, tiles, self._fitted[0]) for heading, tiles in sections.items() if tiles]

    def _player_parts(self, shelf: _LoadedMemories) -> list[Part]:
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

    def _tile(self, game: PastGame, shelf: _LoadedMemories) -> QWidget:
        game = game.with_todays_names(self.shell.household)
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
