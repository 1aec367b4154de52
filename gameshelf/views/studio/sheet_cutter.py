"""Cutting a sheet of cards by rows and columns, with the cuts drawn on it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSpinBox

from gameshelf.controllers.deck_importer import DeferredContent
from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.errors import BadInput
from gameshelf.importing.drops import CardSheet, FileContent
from gameshelf.views.kit.painting import CENTRE, grown, pen, rounded, smooth_painter
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import problem_text, tr, tr_n
from gameshelf.views.kit.widgets import STRETCH, Wide, button, label, row
from gameshelf.views.studio import file_dialogs
from gameshelf.views.studio.drop_contents import handler_for
from gameshelf.views.studio.drop_targets import DropHandler, DropTarget, draw_drop_zone
from gameshelf.views.studio.editor_dialog import EditorDialog, centred_in, field, slider
from gameshelf.views.theme import GOLD, NIGHT, Size, px, tint

_MOST_ACROSS = 40
_SPACING_STEPS = 500  # To the sheet's shorter side.


class SheetCutter(EditorDialog):
    def __init__(self, shell: Shell, studio: DeckStudio) -> None:
        super().__init__(shell, "")
        self.setAccessibleName(tr("Cut a sheet into cards"))
        self.title.setText(self.accessibleName())
        self._studio = studio
        self._source: Path | FileContent | None = None
        self.preview = _SheetPreview(lambda data: handler_for(shell, data, tr("Drop to cut this sheet"), self._load))
        self._rows, self._columns = self._counter("rows", 3), self._counter("columns", 3)
        self._margin = slider("margin", 0, 100, lambda _: self._show_cuts())
        self._gap = slider("gap", 0, 100, lambda _: self._show_cuts())
        self._result = label("", "muted", wrap=True)
        self._problem = label("", "alarm", wrap=True)
        self._problem.setObjectName("problem")
        self._cut = button(tr("Cut and add"), self._add, "primary", name="cut")
        choose = button(tr("Choose a file"), self._choose, glyph="folder", name="choose-sheet")
        self.lay_out(
            [Wide(self.preview)],
            [
                choose,
                row(Wide(field(tr("Rows"), self._rows)), Wide(field(tr("Columns"), self._columns))),
                field(tr("Margin round the edge"), self._margin),
                field(tr("Gap between cards"), self._gap),
                self._result,
                self._problem,
                STRETCH,
            ],
            [STRETCH, button(tr("Cancel"), self.dismiss, name="cancel"), self._cut],
        )
        self._show_cuts()
        self.present()

    def _counter(self, name: str, value: int) -> QSpinBox:
        box = QSpinBox(minimum=1, maximum=_MOST_ACROSS, value=value)
        box.setObjectName(name)
        box.setAlignment(CENTRE)
        box.valueChanged.connect(self._show_cuts)
        return box

    def _choose(self) -> None:
        if chosen := file_dialogs.choose_picture(tr("Choose a sheet of cards")):
            self._load(chosen)

    def _load(self, arrivals: Sequence[Path | FileContent | DeferredContent]) -> None:
        self._result.setText(tr("Reading the sheet…"))
        self._studio.read_picture(arrivals[0], _read, self._show_sheet, self._refuse, wanted=self)

    def _show_sheet(self, sheet: tuple[Path | FileContent, QImage]) -> None:
        self._source, self.preview.image = sheet
        self._show_cuts()

    def _refuse(self, problem: BadInput) -> None:
        self._show_cuts()
        self._problem.setText(problem_text(problem))

    def _sheet(self, source: Path | FileContent) -> CardSheet:
        margin, gap = self._margin.value() / _SPACING_STEPS, self._gap.value() / _SPACING_STEPS
        return CardSheet(source, self._rows.value(), self._columns.value(), margin, gap)

    def _show_cuts(self) -> None:
        preview, problem = self.preview, ""
        try:
            size = preview.image.width(), preview.image.height()
            preview.cells = self._sheet(self._source).cells(*size) if self._source else []
        except BadInput:
            preview.cells, problem = [], tr("That leaves no room for the cards. Try a smaller gap, or fewer cuts.")
        count = len(preview.cells)
        result = tr_n(
            "This makes {count:,} card. Every page of a PDF is cut the same way.",
            "This makes {count:,} cards. Every page of a PDF is cut the same way.",
            count,
        )
        self._result.setText(result.format(count=count) if count else "")
        self._problem.setText(problem)
        self._cut.setEnabled(bool(preview.cells))
        preview.update()

    def _add(self) -> None:
        assert self._source
        self.dismiss()
        self._studio.add([self._sheet(self._source)])


def _read(source: Path | FileContent) -> tuple[Path | FileContent, QImage]:
    from gameshelf.importing.card_sheets import preview

    return source, QImage.fromData(preview(source))


class _SheetPreview(DropTarget):
    def __init__(self, handler_for: Callable[[QMimeData], DropHandler | None]) -> None:
        super().__init__(handler_for)
        self.setObjectName("sheet")
        self.setAccessibleName(tr("The sheet, with its cuts"))
        self.image = QImage()
        self.cells: list[tuple[int, int, int, int]] = []

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect())
        with smooth_painter(self) as painter:
            if not self.image.isNull():
                painter.fillPath(rounded(room, px(12)), tint(NIGHT, 1))
                self._draw_sheet(painter, centred_in(grown(room, -px(12)), QSizeF(self.image.size())))
            if self.drop_caption or self.image.isNull():
                draw_drop_zone(painter, room, self.drop_caption or tr("Drop a scan, photo or PDF here"), Size.HEADING)

    def _draw_sheet(self, painter: QPainter, rect: QRectF) -> None:
        painter.drawImage(rect, self.image)
        scale = rect.width() / self.image.width()
        cuts = QPainterPath()
        for left, top, right, bottom in self.cells:
            cuts.addRect(QRectF(left * scale, top * scale, (right - left) * scale, (bottom - top) * scale))
        cuts.translate(rect.topLeft())
        waste = QPainterPath(cuts)
        waste.addRect(rect)
        painter.fillPath(waste, tint(NIGHT, 0.66))
        for colour, width in ((NIGHT, px(4)), (GOLD, px(2))):
            painter.setPen(pen(colour, width))
            painter.drawPath(cuts)
