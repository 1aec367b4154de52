"""The list of decks, and the cards of the open one."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.errors import BadInput
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.kit.painting import smooth_painter
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import deck_name, tr, tr_n, translated
from gameshelf.views.kit.widgets import (
    STRETCH,
    ElidedLabel,
    Wide,
    button,
    checkbox,
    column,
    discard,
    giving_way,
    panel,
    reveal,
    row,
    scrolling,
)
from gameshelf.views.picture_indexing import IndexingBar, indexer_of
from gameshelf.views.studio import file_dialogs
from gameshelf.views.studio.card_editor import CardEditor
from gameshelf.views.studio.card_gallery import CardGallery
from gameshelf.views.studio.card_grid import CardGrid
from gameshelf.views.studio.card_image_cache import CardImageCache
from gameshelf.views.studio.damaged_deck_bar import DamagedDeckBar
from gameshelf.views.studio.deck_actions import DeckActions
from gameshelf.views.studio.deck_button import DeckButton
from gameshelf.views.studio.drop_targets import draw_drop_zone
from gameshelf.views.studio.import_bar import ImportBar
from gameshelf.views.studio.sheet_cutter import SheetCutter
from gameshelf.views.studio.stray_pictures_bar import StrayPicturesBar
from gameshelf.views.theme import Size, px

if TYPE_CHECKING:
    from gameshelf.views.studio.upload_panel import UploadPanel

_UPLOADS_WIDTH = 320


class DecksTab(QWidget):
    def __init__(self, shell: Shell, studio: DeckStudio, play: Callable[[], object], card_back: str) -> None:
        super().__init__()
        self._card_back = card_back
        self._shell, self._studio = shell, studio
        self._actions = DeckActions(shell, studio)
        self._shown_id = ""
        self._revealed = studio.importer.progress
        self._list = _DeckList(studio, self._actions)
        self.uploads: UploadPanel | None = None  # In the list's place while phones can send.
        self._grid = CardGrid()
        self._empty_hint = _EmptyDeckHint()
        self._indexing = IndexingBar(shell)
        cards = column(
            self._heading(),
            self._ways_in(),
            StrayPicturesBar(studio),
            Wide(self._grid),
            Wide(self._empty_hint),
            ImportBar(studio, lambda: SheetCutter(shell, studio, studio.uncut_sheets)),
            self._indexing,
            gap=8,
            margin=16,
        )
        damage = DamagedDeckBar(studio)
        self._sides = row(self._list, Wide(panel(cards)), gap=16)
        self.setLayout(column(damage, Wide(self._sides), self._footer(play)))
        damage.refresh()
        self._grid.opened.connect(self._open_card)
        self._grid.viewed.connect(self._show_gallery)
        self._grid.removal_asked.connect(self._remove_cards)
        self._grid.selected.connect(self._show_tools)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo_by_key)
        indexer_of(shell).indexed.connect(self._grid.seen.refresh)
        indexer_of(shell).reframed.connect(studio.reload)
        studio.changed.connect(self._show_deck)
        studio.importer.progressed.connect(self._show_tools)
        studio.importer.mended.connect(self._grid.faces.clear)
        self._show_deck()
        self.refit()

    def refit(self) -> None:
        self._list.setFixedWidth(px(272))
        if self.uploads:
            self.uploads.setFixedWidth(px(_UPLOADS_WIDTH))
        self._grid.fit()

    def end_uploads(self) -> None:
        if self.uploads:
            self.uploads.end()

    def _heading(self) -> QHBoxLayout:
        actions = self._actions
        self._name = ElidedLabel("", "heading")
        self._name.setObjectName("open-deck")
        self._rename = button(tr("Rename the deck"), actions.rename, "icon", glyph="edit", name="rename")
        duplicate = button(tr("Duplicate"), actions.duplicate, "quiet", glyph="duplicate", name="duplicate")
        self._export = button(tr("Export"), actions.export, "quiet", glyph="export", name="export")
        self._print = button(
            tr("Print the deck"), partial(actions.print, self._card_back), "icon", glyph="printer", name="print"
        )
        self._delete = button(tr("Delete the deck"), actions.delete, "icon", glyph="trash", name="delete")
        self._gallery = button(
            tr("Gallery"), lambda: self._show_gallery(self._place()), "icon", glyph="zoom", name="gallery"
        )
        return row(
            4, self._name, self._rename, duplicate, self._export, self._gallery, self._print, self._delete, gap=8
        )

    def _ways_in(self) -> QHBoxLayout:
        self._from_phones = button(tr("From phones"), self._invite_phones, glyph="phone", name="from-phones")
        return row(
            button(
                tr("Add pictures"), partial(self._add, file_dialogs.choose_pictures), glyph="plus", name="add-files"
            ),
            button(
                tr("Add a folder"), partial(self._add, file_dialogs.choose_folder), glyph="folder", name="add-folder"
            ),
            self._from_phones,
            button(tr("Cut a sheet"), partial(SheetCutter, self._shell, self._studio), glyph="sheet", name="cut-sheet"),
            STRETCH,
            gap=8,
        )

    def _footer(self, play: Callable[[], object]) -> QHBoxLayout:
        self._hint = ElidedLabel()
        self._hint.setObjectName("hint")
        self._undo = button(tr("Undo"), self._studio.undo, glyph="take-back", name="undo")
        self._edit = button(tr("Edit"), lambda: self._open_card(self._place()), glyph="edit", name="edit")
        self._turn = button(tr("Turn"), lambda: self._studio.turn(self._chosen()), glyph="turn", name="turn")
        self._whole = checkbox(
            tr("Show whole"), False, lambda on: self._studio.show_whole(self._chosen(), on), name="whole"
        )
        self._remove = button(tr("Remove"), self._remove_cards, "danger", glyph="trash", name="remove")
        self._play = button(tr("Play with this deck"), play, "primary", name="play")
        return row(self._hint, self._undo, self._whole, self._edit, self._turn, self._remove, 8, self._play, gap=8)

    def _show_deck(self) -> None:
        deck = self._studio.deck
        same_deck, self._shown_id = deck.id == self._shown_id, deck.id
        self._name.setText(deck_name(deck))
        self._grid.editable = self._studio.tools().can_change
        self._grid.setVisible(bool(deck.cards))
        self._empty_hint.setVisible(not deck.cards)
        known = self._grid.list.rowCount()
        self._grid.show_cards(deck.cards, same_deck=same_deck)
        progress = self._studio.importer.progress
        has_grown = same_deck and len(deck.cards) > known
        if has_grown and self.uploads and not self._grid.selection():
            self._grid.scrollTo(self._grid.list.index(len(deck.cards) - 1))
        elif has_grown and progress.added and progress is not self._revealed:
            self._revealed = progress  # Once for each import, so that the user can scroll away.
            self._grid.scrollTo(self._grid.list.index(known))
        self._show_tools()

    def _show_tools(self) -> None:
        tools = self._studio.tools(self._grid.selection())
        for each in (self._rename, self._delete):
            each.setVisible(tools.can_change)
        self._delete.setEnabled(tools.can_delete)
        for each in (self._export, self._print, self._gallery, self._play):
            each.setEnabled(tools.can_play)
        for tool in (self._whole, self._edit, self._turn, self._remove):
            tool.setVisible(tools.can_change_selection)
        with QSignalBlocker(self._whole):
            self._whole.setChecked(tools.selection_shows_whole)
        self._undo.setVisible(tools.offers_undo)
        self._hint.setText(translated(tools.hint))
        if not tools.is_importing:
            self._indexing.show_cards(tools.deck.cards)

    def _chosen(self) -> list[str]:
        return [card.id for card in self._grid.selection()]

    def _place(self) -> int:
        return next(iter(self._grid.chosen_rows()), 0)

    def _add(self, choose: Callable[[], list[Path]]) -> None:
        if chosen := choose():
            self._studio.add(chosen)

    def _invite_phones(self) -> None:
        studio = self._studio
        if not studio.deck.built_in:
            self._shell.attempt(self._open_uploads)
            return

        def made() -> None:
            self._from_phones.setEnabled(True)
            self._shell.attempt(partial(self._open_uploads, is_new_deck=True))

        def refused(problem: BadInput) -> None:
            self._from_phones.setEnabled(True)
            studio.failed.emit(problem)

        self._from_phones.setEnabled(False)
        studio.create(studio.unused_name(tr("My pictures")), made, refused)

    def _open_uploads(self, *, is_new_deck: bool = False) -> None:
        from gameshelf.views.studio.upload_panel import UploadPanel  # Brings the server and the QR code.

        self.uploads = UploadPanel(self._shell, self._studio)
        self.uploads.ended.connect(partial(self._close_uploads, self.uploads, is_new_deck))
        self._sides.insertWidget(0, self.uploads)
        self._list.hide()
        self.uploads.show()
        self.uploads.done.setFocus()
        self._from_phones.hide()
        self.refit()

    def _close_uploads(self, uploads: "UploadPanel", is_new_deck: bool) -> None:
        self.uploads = None
        self._list.show()
        self._from_phones.show()
        if uploads.done.hasFocus():
            self._from_phones.setFocus()
        discard(uploads)
        if is_new_deck and not uploads.service.is_busy:
            self._studio.delete_if_untouched(uploads.service.deck)

    def _remove_cards(self) -> None:
        if self._grid.editable and (chosen := self._chosen()):
            self._grid.setFocus(Qt.FocusReason.OtherFocusReason)  # The button is about to go.
            screen_changed(self)  # Undo takes its place.
            self._studio.remove(chosen)

    def _undo_by_key(self) -> None:
        if not top_overlay(self._shell):
            self._studio.undo()

    def _open_card(self, place: int) -> None:
        if self._grid.editable:
            self._follow(CardEditor(self._shell, self._studio, place))
        else:
            self._show_gallery(place)

    def _show_gallery(self, place: int) -> None:
        self._follow(CardGallery(self._shell, self._studio.deck, place))

    def _follow(self, viewer: CardEditor | CardGallery) -> None:
        """Afterwards, the grid shows the card that was last looked at."""
        start = viewer.place

        def catch_up() -> None:
            if viewer.place != start:
                self._grid.go_to(viewer.place)

        viewer.dismissed.connect(catch_up)


class _DeckList(QFrame):
    def __init__(self, studio: DeckStudio, actions: DeckActions) -> None:
        super().__init__()
        self.setProperty("kind", "panel")
        self._studio = studio
        self._faces = CardImageCache(self, megabytes=8)
        self._buttons: dict[str, DeckButton] = {}
        self._column = column(gap=8)
        self._open_id = ""
        self._reveal = QTimer(self, singleShot=True)  # The list is filled before it is in the window.
        self._reveal.timeout.connect(lambda: reveal(self._buttons[self._open_id]))
        scroller = scrolling(column(self._column, STRETCH))
        self._new = button(tr("New deck"), actions.create, glyph="plus", name="new-deck")
        self._kept = button("", actions.delete_kept, "quiet", name="kept-pictures")
        self.setLayout(giving_way(column(Wide(scroller), self._new, self._kept, margin=14)))
        studio.changed.connect(self._show_decks)
        studio.importer.mended.connect(self._faces.clear)
        self._show_decks()

    def _show_decks(self) -> None:
        decks, open_id = self._studio.decks, self._studio.deck.id
        for gone in self._buttons.keys() - {deck.id for deck in decks}:
            self._column.removeWidget(self._buttons[gone])
            discard(self._buttons.pop(gone))
        for place, deck in enumerate(decks):
            if deck.id not in self._buttons:
                self._buttons[deck.id] = DeckButton(deck, self._faces, partial(self._studio.open, deck.id))
            each = self._buttons[deck.id]
            if self._column.indexOf(each) != place:
                self._column.removeWidget(each)
                self._column.insertWidget(place, each)
            each.show_deck(deck)
            each.setChecked(deck.id == open_id)
        for first, second in pairwise([*(self._buttons[deck.id] for deck in decks), self._new]):
            QWidget.setTabOrder(first, second)
        kept = len(self._studio.kept.card_ids)
        self._kept.setText(tr_n("{count:,} picture kept…", "{count:,} pictures kept…", kept).format(count=kept))
        self._kept.setAccessibleName(self._kept.text())
        self._kept.setVisible(kept > 0)
        if open_id != self._open_id:
            self._open_id = open_id
            self._reveal.start()


class _EmptyDeckHint(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Drop photos, drawings, folders, zip files or a PDF here, or paste a picture"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_drop_zone(painter, QRectF(self.rect()), self.accessibleName(), Size.LEAD)
