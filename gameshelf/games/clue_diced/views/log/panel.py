"""Where the log lies. It takes whatever room the window has to spare, and can be opened whole."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.views.log.text import LogText
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import WALNUT, PaperLook
from gameshelf.games.clue_diced.views.positions import SHEET, SMALL_LOG, centre
from gameshelf.games.clue_diced.views.scene_overlay import SceneOverlay
from gameshelf.games.clue_diced.views.sheet.widget import SheetWidget
from gameshelf.views.kit.focus import focus_within
from gameshelf.views.kit.translation import translated
from gameshelf.views.kit.widgets import button
from gameshelf.views.table.controls import Action
from gameshelf.views.table.piece import TABLE_HEIGHT, TABLE_WIDTH, Piece
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import DEEP_GOLD, tuning

_EDGE = 10
_LEAST_PAPER, _MOST_PAPER = 260, 760  # Of spare room: less is no use for a paper of its own, and more is not needed.
_HEADING = 54
_BUTTON = 42
_BESIDE_SHEET, _FOR_THE_ROOM = 14, 17  # Sizes of text. The room reads from afar, but a whole turn must fit.


def with_spare_room(stage: QSizeF) -> QRectF:
    """The table, and what the log can use to the right of it or above it."""
    across, above = (min(spare, _MOST_PAPER) for spare in (stage - QSizeF(TABLE_WIDTH, TABLE_HEIGHT)).toTuple())
    return QRectF(0, 0, TABLE_WIDTH, TABLE_HEIGHT).adjusted(0, -max(0, above), across * (across >= _LEAST_PAPER), 0)


def place_in(extent: QRectF, *, has_sheet: bool) -> QRectF:
    """Where the log goes. The room's view has no sheet, so there the log takes the sheet's place."""
    corner = QPointF(extent.right() - _EDGE, extent.top() + SHEET.top())
    if not has_sheet:
        return QRectF(SHEET.bottomLeft(), corner).normalized()
    if extent.width() > TABLE_WIDTH:
        return QRectF(SHEET.bottomRight() + QPointF(_EDGE + 4, 0), corner).normalized()
    if extent.top() <= -_LEAST_PAPER:
        return QRectF(QPointF(_EDGE, -_EDGE), corner).normalized()
    return SMALL_LOG.adjusted(0, extent.top(), 0, 0)


def _paper(place: QRectF) -> PaperLook:
    is_roomy = place.height() > 4 * _HEADING
    return PaperLook(round(place.width()), round(place.height()), translated(labels.LOG_TITLE) if is_roomy else "")


def _writing(place: QRectF) -> QRectF:
    return place.adjusted(10, _HEADING, -4, -8) if _paper(place).title else place.adjusted(8, 3, -_BUTTON - 8, -3)


class LogPanel(LogText):
    def __init__(self, stage: Stage, open_whole: Callable[[], object]) -> None:
        super().__init__(stage, _BESIDE_SHEET)
        self._stage = stage
        self._opener = button(translated(labels.OPEN_LOG), open_whole, "icon", glyph="unfold", name="open-log")
        self._opener.setParent(stage)
        stage.extent_in = with_spare_room
        stage.rescaled.connect(self.fit)

    def paper(self, view: ClueView) -> Piece:
        place = place_in(self._stage.extent, has_sheet=view.seat is not None)
        return Piece(_paper(place), centre(place))

    def public_place(self) -> QRect:
        """Of its paper in the room's view, in the stage's pixels."""
        return self._stage.on_screen(place_in(self._stage.extent, has_sheet=False)).toRect()

    def fit(self) -> None:
        has_sheet = bool(self.view and self.view.seat is not None)
        place = place_in(self._stage.extent, has_sheet=has_sheet)
        self.text_size = _BESIDE_SHEET if has_sheet else max(_BESIDE_SHEET, math.ceil(_FOR_THE_ROOM / tuning.text))
        self.setGeometry(self._stage.on_screen(_writing(place)).toRect())
        corner = self._stage.on_screen(QRectF(place.right() - _BUTTON - 6, place.top() + 6, _BUTTON, _BUTTON)).toRect()
        self._opener.setStyleSheet(
            f"QPushButton {{ background: {WALNUT}; border-color: {DEEP_GOLD}; border-radius: {corner.width() // 4}px;"
            " padding: 0; min-width: 0; min-height: 0; } QPushButton:focus { border: 2px dashed white; }"
        )
        self._opener.setGeometry(corner)
        self._opener.setIconSize(corner.size() * 0.6)
        super().fit()


class FullLogOverlay(SceneOverlay):
    """The sheet stays usable, so that a player can mark it while reading."""

    pauses_play = True

    def __init__(self, page: QWidget, table: Stage, sheet: SheetWidget | None, view: ClueView) -> None:
        super().__init__(page, table, uncovered=sheet)
        self.setObjectName("whole-log")
        self.setAccessibleName(translated(labels.LOG_TITLE))
        self._paper = QRectF(0, SHEET.top(), 1060, SHEET.height())
        self._paper.moveLeft(((SHEET.left() if sheet else TABLE_WIDTH) - self._paper.width()) / 2)
        self.text = LogText(self.stage, size=16)
        self.text.setObjectName("whole-log-text")
        self.stage.rescaled.connect(self._fit)
        if sheet:
            sheet.explain_on(self.stage)
            self.dismissed.connect(partial(sheet.explain_on, table))
        close = Action("close-log", translated(labels.CLOSE_LOG), self.dismiss, "primary", glyph="close")
        self.play({"paper": Piece(_paper(self._paper), centre(self._paper))}, lambda _: (), [close])
        self.text.show_view(view)
        self._fit()
        focus_within(self, self.text)

    def follow(self, view: ClueView) -> None:
        """Closes when the screen passes to someone else, and is rewritten without the last reader's secrets."""
        if self.text.view and view.seat != self.text.view.seat:
            self.dismiss()
        self.text.show_view(view)

    def _fit(self) -> None:
        self.text.setGeometry(self.stage.on_screen(_writing(self._paper).adjusted(14, 0, -4, 0)).toRect())
        self.text.fit()
