"""The buttons and the zoom slider under a frame editor."""

import math
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from gameshelf.decks.deck import MAX_ZOOM
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import Wide, button, checkbox, column, label, row
from gameshelf.views.studio.editor_dialog import slider
from gameshelf.views.studio.frame_editor import FrameEditor

_ZOOM_STEPS = 60


class FrameTools(QWidget):
    def __init__(self, framing: FrameEditor) -> None:
        super().__init__()
        self._framing = framing
        turn = button(tr("Turn"), framing.turn, glyph="turn", name="turn")
        self._whole = checkbox(
            tr("Show whole"), False, lambda on: framing.set_frame(replace(framing.frame, whole=on)), name="whole"
        )
        self._zoom = slider("zoom", 0, _ZOOM_STEPS, lambda step: framing.zoom_to(MAX_ZOOM ** (step / _ZOOM_STEPS)))
        self._zoom.setAccessibleName(tr("Zoom"))
        hint = label(tr("Drag the frame or use the arrow keys. Scroll to zoom."), "muted", wrap=True, centred=True)
        self.setLayout(column(hint, row(turn, self._whole, 8, label(tr("Zoom"), "strong"), Wide(self._zoom)), gap=10))
        framing.changed.connect(self._show_frame)

    def _show_frame(self) -> None:
        frame = self._framing.frame
        with QSignalBlocker(self._zoom), QSignalBlocker(self._whole):
            self._zoom.setValue(round(math.log(frame.zoom, MAX_ZOOM) * _ZOOM_STEPS))
            self._whole.setChecked(frame.whole)
