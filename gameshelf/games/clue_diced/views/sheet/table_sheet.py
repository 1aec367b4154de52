"""The sheet of whoever holds the screen: a pad that the notebook fills in, as far as its owner likes."""

from functools import partial

from PySide6.QtCore import Qt

from gameshelf.controllers.worker import Worker
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.sheet.marks import (
    HELP_LABELS,
    HELP_MEANINGS,
    AutoFill,
    Marks,
    SheetHelp,
    rolled_cards,
)
from gameshelf.games.clue_diced.presenters.sheet.store import SheetStore
from gameshelf.games.clue_diced.views.sheet.widget import SheetWidget
from gameshelf.presenters.notes import Notes
from gameshelf.storage.plans import Plan
from gameshelf.views.kit.painting import text_width
from gameshelf.views.kit.widgets import dropdown
from gameshelf.views.kit.words import tooltip, tr, translated
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import Face, em, px, tuning


class TableSheet(SheetWidget):
    def __init__(self, stage: Stage, plan: Plan, notes: Notes, worker: Worker) -> None:
        super().__init__(stage)
        self.is_working = False
        self._folder, self._kept, self._worker = SheetStore(plan), notes, worker
        self._basis: object = None  # What the workings are, or will be, worked out from.
        settings = [translated(HELP_LABELS[each]) for each in SheetHelp]
        self._help = dropdown(tr("Help with the sheet"), settings, 0, self._choose_help)
        self._help.setObjectName("sheet-help")
        self._help.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._help.setParent(self)
        for index, each in enumerate(SheetHelp):
            self._help.setItemData(index, tooltip(translated(HELP_MEANINGS[each])), Qt.ItemDataRole.ToolTipRole)
        self.setTabOrder(self, self._help)
        self.setTabOrder(self._help, self.one_of)
        self.marked.connect(self._store)

    def show_view(self, view: ClueView) -> None:
        """Nothing of one seat's sheet is left when another seat, or the room, looks."""
        if not self.view or view.seat != self.view.seat:
            self._help.hidePopup()
            self.turn_to(Marks() if view.seat is None else self._folder.load(view, self._kept))
            self._basis, self.is_working = None, False
            self._help.setCurrentIndex(list(SheetHelp).index(self.marks.help))
            self._fit_help()
        self.view = None if view.seat is None else view
        if not self.view and self.isAncestorOf(self.window().focusWidget() or self._stage):
            self._stage.setFocus()
        self.setVisible(self.view is not None)
        self.highlight(rows=rolled_cards(view))
        self._work_out()
        self._explain()

    def fit(self) -> None:
        super().fit()
        place = self.one_of.geometry()
        margin = self.width() - place.right()
        self._help.setGeometry(margin, place.top(), place.left() - margin - px(5), place.height())
        self._fit_help()

    def _fit_help(self) -> None:
        """A list cuts its words short without a sign, so they shrink to fit."""
        room, wanted = self._help.width() - em(22) - px(22), text_width(self._help.currentText(), Face.TEXT, 100)
        size = max(px(10), min(em(14), px(16), int(100 * tuning.text * room / wanted)))
        if (style := f"QComboBox {{ font-size: {size}px; }}") != self._help.styleSheet():  # Setting it is slow.
            self._help.setStyleSheet(style)
        self._help.view().setMinimumWidth(self._help.view().sizeHintForColumn(0) + px(12))

    def _choose_help(self, index: int) -> None:
        self.marks.help = list(SheetHelp)[index]
        self._fit_help()
        self._store()
        self._work_out()

    def _store(self) -> None:
        if self.view:
            self._folder.save(self.view, self._kept, self.marks)

    def _work_out(self) -> None:
        view, wanted = self.view, self.marks.help
        if not view or (basis := AutoFill.basis(view, wanted)) == self._basis:
            return
        self._basis, self.is_working = basis, True

        def done(auto_fill: AutoFill) -> None:
            if self._basis is basis:
                self.auto_fill, self.is_working = auto_fill, False
                self._explain()

        self._worker.run(partial(AutoFill.of, view, wanted), done)
