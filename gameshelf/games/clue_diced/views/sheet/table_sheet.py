"""The sheet at a real table: it follows whoever holds the screen, saves their marks, and offers help."""

from functools import partial

from PySide6.QtCore import Qt

from gameshelf.controllers.worker import Worker
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.sheet.auto_fill import AutoFill, rolled_cards
from gameshelf.games.clue_diced.presenters.sheet.editor import SheetEditor
from gameshelf.games.clue_diced.presenters.sheet.marks import HELP_LABELS, HELP_MEANINGS, HELP_TITLE, Marks, SheetHelp
from gameshelf.games.clue_diced.presenters.sheet.store import SheetStore
from gameshelf.games.clue_diced.views.sheet.widget import SheetWidget
from gameshelf.presenters.saved_notes import SavedNotes
from gameshelf.views.kit.painting import largest_size, text_width
from gameshelf.views.kit.translation import tooltip, translated
from gameshelf.views.kit.widgets import dropdown, limit_font_size
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import Typeface, px


class TableSheet(SheetWidget):
    def __init__(self, stage: Stage, notes: SavedNotes, worker: Worker) -> None:
        super().__init__(stage)
        self.is_working = False
        self._store, self._notes, self._worker = SheetStore(), notes, worker
        self._cache_key: object = None  # Of the latest job for the worker.
        settings = [translated(HELP_LABELS[each]) for each in SheetHelp]
        self._help = dropdown(translated(HELP_TITLE), settings, 0, self._choose_help)
        self._help.setObjectName("sheet-help")
        self._help.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._help.setParent(self)
        for index, each in enumerate(SheetHelp):
            self._help.setItemData(index, tooltip(translated(HELP_MEANINGS[each])), Qt.ItemDataRole.ToolTipRole)
        self.setTabOrder(self, self._help)
        self.setTabOrder(self._help, self.one_of)
        self.marked.connect(self._save)

    def show_view(self, view: ClueView) -> None:
        """Nothing of one seat's sheet is left when another seat, or the room, looks."""
        if self.editor and view.seat == self.editor.view.seat:
            self.editor.view = view
        else:
            marks = Marks() if view.seat is None else self._store.load(view, self._notes)
            self._help.hidePopup()
            self.turn_to(None if view.seat is None else SheetEditor(view, marks))
            self._cache_key, self.is_working = None, False
            self._help.setCurrentIndex(list(SheetHelp).index(marks.help))
            self._fit_help()
        if not self.editor and self.isAncestorOf(self.window().focusWidget() or self._stage):
            self._stage.setFocus()
        self.show_if_open()
        self.highlight(rows=rolled_cards(view))
        self._fill_in()
        self._explain()

    def fit(self) -> None:
        super().fit()
        place = self.one_of.geometry()
        margin = round(self._scaled(self._foot).left())
        self._help.setGeometry(margin, place.top(), place.left() - margin - px(5), place.height())
        self._fit_help()

    def _fit_help(self) -> None:
        """A combo box clips long text without an ellipsis, so the font shrinks to fit."""
        room, text = self._help.width() - px(44), self._help.currentText()
        size = largest_size(
            px(10), self._foot_text_size, lambda each: text_width(text, Typeface.TEXT, each, grows=False) <= room
        )
        limit_font_size(self._help, size or px(10))
        self._help.view().setMinimumWidth(self._help.view().sizeHintForColumn(0) + px(12))

    def _choose_help(self, index: int) -> None:
        self._open_editor.marks.help = list(SheetHelp)[index]
        self._fit_help()
        self._save()
        self._fill_in()

    def _save(self) -> None:
        self._store.save(self._open_editor.view, self._notes, self._open_editor.marks)

    def _fill_in(self) -> None:
        editor = self.editor
        if not editor or (key := AutoFill.cache_key(editor.view, editor.marks.help)) == self._cache_key:
            return
        self._cache_key, self.is_working = key, True

        def done(auto_fill: AutoFill) -> None:
            if self._cache_key is key:
                editor.auto_fill, self.is_working = auto_fill, False
                self._explain()

        self._worker.run(partial(AutoFill.of, editor.view, editor.marks.help), done)
