"""The sheet in large print, opened over the table."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import SHADE
from gameshelf.games.clue_diced.views.positions import centre
from gameshelf.games.clue_diced.views.scene_overlay import SceneOverlay
from gameshelf.games.clue_diced.views.sheet.wide_grid import WIDE_SHEET, WideSheetLook
from gameshelf.games.clue_diced.views.sheet.widget import SheetWidget
from gameshelf.storage.plans import Player
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.translation import translated
from gameshelf.views.table.controls import Action
from gameshelf.views.table.piece import Piece
from gameshelf.views.table.stage import Stage


class WideSheetOverlay(SceneOverlay):
    """It borrows the table's own sheet, and closes as soon as that turns to someone else."""

    pauses_play = True

    def __init__(self, page: QWidget, table: Stage, sheet: SheetWidget, players: tuple[Player, ...]) -> None:
        super().__init__(page, table)
        assert sheet.editor
        paper = WideSheetLook.of(sheet.editor.view, players)
        self._sheet = sheet
        self.setObjectName("wide-sheet")
        self.setAccessibleName(paper.title)
        sheet.turned.connect(self.dismiss)
        self.dismissed.connect(self._give_back)
        self.stage.rescaled.connect(sheet.fit)
        close = Action("close-sheet", translated(labels.CLOSE_SHEET), self.dismiss, "primary", glyph="close")
        self.play({"paper": Piece(paper, centre(WIDE_SHEET))}, lambda _: (), [close])
        sheet.lay_on(self.stage, is_wide=True)
        focus_within(self, sheet)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(SHADE))

    def _stage_rect(self) -> QRect:
        """The top bar's room too."""
        return QRect(QPoint(), super()._stage_rect().bottomRight())

    def _give_back(self) -> None:
        self._sheet.turned.disconnect(self.dismiss)
        self._sheet.lay_on(self._table, is_wide=False)
