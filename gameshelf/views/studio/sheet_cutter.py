"""Cutting a sheet of cards into its cards. The cuts are found by themselves, drawn on it, and can be moved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QPointF, QRectF, QSignalBlocker, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSpinBox, QWidget

from gameshelf.controllers.deck_importer import Arrival, DeferredContent
from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.errors import BadInput
from gameshelf.importing.drops import CardSheet, FileContent, UncutSheets
from gameshelf.importing.sheet_grid import MAX_CUTS, Box, Cuts, SheetGrid
from gameshelf.views.kit.painting import CENTRE, grown, pen, rounded, smooth_painter
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import problem_text, tr, tr_n
from gameshelf.views.kit.widgets import STRETCH, Wide, button, label, row
from gameshelf.views.studio import file_dialogs
from gameshelf.views.studio.drop_contents import handler_for
from gameshelf.views.studio.drop_targets import DropHandler, DropTarget, draw_drop_zone
from gameshelf.views.studio.editor_dialog import EditorDialog, centred_in, field, slider
from gameshelf.views.theme import GOLD, NIGHT, Size, px, tint

_STEPS = 2000  # To a side of the sheet.
_USUAL_MARGIN, _USUAL_GAP = 0.3, 0.15  # How far their sliders go, unless a sheet needs more.
# Each slider's side of the grid, and its field there.
_SPACINGS = {
    "top": ("rows", "before"),
    "bottom": ("rows", "after"),
    "left": ("columns", "before"),
    "right": ("columns", "after"),
    "row-gap": ("rows", "gap"),
    "column-gap": ("columns", "gap"),
}


@dataclass(frozen=True)
class _OpenSheet:
    source: Path | FileContent
    image: QImage
    find_grid: Callable[[tuple[int, int] | None], SheetGrid]
    is_blank: Callable[[Box], bool]


class SheetCutter(EditorDialog):
    def __init__(self, shell: Shell, studio: DeckStudio, uncut: UncutSheets | None = None) -> None:
        """The cards that are cut from `uncut` take the place of its whole ones."""
        super().__init__(shell, "")
        self.setAccessibleName(tr("Cut a sheet into cards"))
        self.title.setText(self.accessibleName())
        self._studio, self._uncut = studio, uncut
        self._sheet: _OpenSheet | None = None
        self._others: Sequence[Path | FileContent | DeferredContent] = ()  # What came with the sheet on show.
        self._grid = SheetGrid(Cuts(1), Cuts(1))
        self._shape: tuple[int, int] | None = None  # Once the user has given the rows or the columns.
        self._moved = False  # Whether the user has moved a cut.
        self.preview = _SheetPreview(lambda data: handler_for(shell, data, tr("Drop to cut this sheet"), self._load))
        self.preview.margin_dragged.connect(self._move)
        self._rows, self._columns = self._counter("rows"), self._counter("columns")
        self._sliders = {name: slider(name, 0, _STEPS, partial(self._slide, name)) for name in _SPACINGS}
        self._find = button(tr("Find the cards"), self._find_cards, "quiet", name="find-cards")
        sliders = self._sliders
        self._result = label("", "muted", wrap=True)
        self._problem = label("", "alarm", wrap=True)
        self._problem.setObjectName("problem")
        self._cut = button(tr("Cut and add"), self._add, "primary", name="cut")
        choose = button(tr("Choose a file"), self._choose, glyph="folder", name="choose-sheet")
        self.lay_out(
            [Wide(self.preview)],
            [
                row(choose, STRETCH, self._find),
                _pair(tr("Rows"), self._rows, tr("Columns"), self._columns),
                _pair(tr("Top margin"), sliders["top"], tr("Bottom margin"), sliders["bottom"]),
                _pair(tr("Left margin"), sliders["left"], tr("Right margin"), sliders["right"]),
                _pair(tr("Row gap"), sliders["row-gap"], tr("Column gap"), sliders["column-gap"]),
                self._result,
                self._problem,
                STRETCH,
            ],
            [STRETCH, button(tr("Cancel"), self.dismiss, name="cancel"), self._cut],
        )
        self._show_cuts()
        self.present()
        if uncut:
            self._load(uncut.sources)

    def _counter(self, name: str) -> QSpinBox:
        box = QSpinBox(minimum=1, maximum=MAX_CUTS)
        box.setObjectName(name)
        box.setAlignment(CENTRE)
        box.valueChanged.connect(self._recount)
        return box

    def _choose(self) -> None:
        if chosen := file_dialogs.choose_sheets():
            self._load(chosen)

    def _load(self, arrivals: Sequence[Path | FileContent | DeferredContent]) -> None:
        self._result.setText(tr("Reading the sheet…"))
        self._studio.read_picture(
            arrivals[0], _read, partial(self._show_sheet, arrivals[1:]), self._refuse, wanted=self
        )

    def _show_sheet(self, others: Sequence[Path | FileContent | DeferredContent], sheet: _OpenSheet) -> None:
        self._sheet, self._others, self.preview.image = sheet, others, sheet.image
        self._find_cards()

    def _refuse(self, problem: BadInput) -> None:
        self._show_cuts()
        self._problem.setText(problem_text(problem))
        self._problem.show()

    def _find_cards(self) -> None:
        assert self._sheet
        self._grid, self._shape, self._moved = self._sheet.find_grid(None), None, False
        self._show_cuts()

    def _recount(self) -> None:
        assert self._sheet
        rows, columns = self._shape = self._rows.value(), self._columns.value()
        if self._moved:
            self._grid = SheetGrid(replace(self._grid.rows, count=rows), replace(self._grid.columns, count=columns))
        else:
            self._grid = self._sheet.find_grid(self._shape)
        self._show_cuts()

    def _slide(self, name: str, steps: int) -> None:
        self._move(name, steps / _STEPS)

    def _move(self, name: str, fraction: float) -> None:
        side, spacing = _SPACINGS[name]
        self._grid = replace(self._grid, **{side: replace(getattr(self._grid, side), **{spacing: fraction})})
        self._moved = True
        self._show_cuts()

    def _show_cuts(self) -> None:
        preview, sheet, problem = self.preview, self._sheet, ""
        try:
            cells = self._grid.cells(sheet.image.width(), sheet.image.height()) if sheet else []
        except BadInput:
            cells, problem = [], tr("That leaves no room for the cards. Try a smaller gap, or fewer cuts.")
        preview.cells, preview.cards = cells, [cell for cell in cells if sheet and not sheet.is_blank(cell)]
        self._result.setText(self._outcome(len(preview.cards)) if cells else "")
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))
        self._cut.setEnabled(bool(cells))
        self._show_controls()
        preview.update()

    def _outcome(self, count: int) -> str:
        if self._moved:
            text = tr_n(
                "This makes {count:,} card. Every page of a PDF is cut the same way.",
                "This makes {count:,} cards. Every page of a PDF is cut the same way.",
                count,
            )
        else:
            text = tr_n(
                "{count:,} card was found. Each page of a PDF is searched by itself.",
                "{count:,} cards were found. Each page of a PDF is searched by itself.",
                count,
            )
        more = len(self._others)
        others = tr_n("{count:,} more file will be cut too.", "{count:,} more files will be cut too.", more)
        return text.format(count=count) + (f"\n{others.format(count=more)}" if more else "")

    def _show_controls(self) -> None:
        for control in (self._rows, self._columns, self._find, *self._sliders.values()):
            control.setEnabled(bool(self._sheet))
        for box, cuts in ((self._rows, self._grid.rows), (self._columns, self._grid.columns)):
            with QSignalBlocker(box):
                box.setValue(cuts.count)
        for name, (side, spacing) in _SPACINGS.items():
            fraction, control = getattr(getattr(self._grid, side), spacing), self._sliders[name]
            usual = _USUAL_GAP if spacing == "gap" else _USUAL_MARGIN
            with QSignalBlocker(control):
                if not control.isSliderDown():  # At its end a slider gains room, so that keys can reach any value.
                    control.setMaximum(round(_STEPS * min(1, max(usual, 1.2 * fraction))))
                control.setValue(round(_STEPS * fraction))

    def _add(self) -> None:
        assert self._sheet
        self.dismiss()
        cut = partial(CardSheet, shape=self._shape, grid=self._grid if self._moved else None)

        def as_sheet(source: Path | FileContent | DeferredContent) -> Arrival:
            return (lambda cancelled: cut(source(cancelled))) if callable(source) else cut(source)

        sources = (self._sheet.source, *self._others)
        if self._uncut and self._uncut.sources == sources:
            self._studio.remove(list(self._uncut.card_ids))
        self._studio.add([as_sheet(each) for each in sources])


def _pair(first_name: str, first: QWidget, second_name: str, second: QWidget) -> QHBoxLayout:
    return row(Wide(field(first_name, first)), Wide(field(second_name, second)))


def _read(source: Path | FileContent) -> _OpenSheet:
    from gameshelf.importing.card_sheets import GRID_PIXELS, first_picture, is_blank
    from gameshelf.importing.grid_finding import GridFinder

    page = first_picture(source, GRID_PIXELS)
    image = QImage(page.tobytes(), page.width, page.height, 3 * page.width, QImage.Format.Format_RGB888).copy()
    return _OpenSheet(source, image, GridFinder(page).grid, partial(is_blank, page))


class _SheetPreview(DropTarget):
    margin_dragged = Signal(str, float)  # Its name, and its new share of the sheet.

    def __init__(self, handler_for: Callable[[QMimeData], DropHandler | None]) -> None:
        super().__init__(handler_for)
        self.setObjectName("sheet")
        self.setAccessibleName(tr("The sheet, with its cuts"))
        self.image = QImage()
        self.cells: list[Box] = []
        self.cards: list[Box] = []  # The cells that are not blank.
        self._held = ""
        self.setMouseTracking(True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = self._margin_at(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = ""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held:
            sheet, point = self._sheet_rect(), event.position()
            x, y = (point.x() - sheet.left()) / sheet.width(), (point.y() - sheet.top()) / sheet.height()
            share = {"left": x, "right": 1 - x, "top": y, "bottom": 1 - y}[self._held]
            self.margin_dragged.emit(self._held, min(max(share, 0), 1))
        elif margin := self._margin_at(event.position()):
            sideways = margin in ("left", "right")
            self.setCursor(Qt.CursorShape.SizeHorCursor if sideways else Qt.CursorShape.SizeVerCursor)
        else:
            self.unsetCursor()

    def _margin_at(self, point: QPointF) -> str:
        """The name of the outer cut that is within reach, if any."""
        if not self.cells:
            return ""
        block, x, y = self._shown(self.cells[0]).united(self._shown(self.cells[-1])), point.x(), point.y()
        offsets = {
            "left": x - block.left(),
            "right": x - block.right(),
            "top": y - block.top(),
            "bottom": y - block.bottom(),
        }
        nearest = min(offsets, key=lambda name: abs(offsets[name]))
        return nearest if abs(offsets[nearest]) <= px(10) else ""

    def _sheet_rect(self) -> QRectF:
        return centred_in(grown(QRectF(self.rect()), -px(12)), QSizeF(self.image.size()))

    def _shown(self, cell: Box) -> QRectF:
        sheet = self._sheet_rect()
        left, top, right, bottom = (each * sheet.width() / self.image.width() for each in cell)
        return QRectF(left, top, right - left, bottom - top).translated(sheet.topLeft())

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect())
        with smooth_painter(self) as painter:
            if not self.image.isNull():
                painter.fillPath(rounded(room, px(12)), tint(NIGHT, 1))
                self._draw_sheet(painter, self._sheet_rect())
            if self.drop_caption or self.image.isNull():
                draw_drop_zone(painter, room, self.drop_caption or tr("Drop a scan, photo or PDF here"), Size.HEADING)

    def _draw_sheet(self, painter: QPainter, rect: QRectF) -> None:
        painter.drawImage(rect, self.image)
        cuts, waste = QPainterPath(), QPainterPath()
        for path, cells in ((cuts, self.cells), (waste, self.cards)):
            for cell in cells:
                path.addRect(self._shown(cell))
        waste.addRect(rect)
        painter.fillPath(waste, tint(NIGHT, 0.66))
        for colour, width in ((NIGHT, px(4)), (GOLD, px(2))):
            painter.setPen(pen(colour, width))
            painter.drawPath(cuts)
