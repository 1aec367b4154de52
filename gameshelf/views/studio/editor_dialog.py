"""A dialog that fills the window: a picture to work on, and a form beside it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtWidgets import QPushButton, QSlider, QVBoxLayout, QWidget

from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import ElidedLabel, Part, Wide, button, column, giving_way, label, panel, row
from gameshelf.views.theme import Space


class EditorDialog(Overlay):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(title)
        self.title = ElidedLabel(title, "heading")

    def lay_out(self, work: Sequence[Part], form: Sequence[Part], footer: Sequence[Part]) -> None:
        middle = row(gap=Space.WIDE)
        middle.addLayout(column(*work, gap=10), 5)
        middle.addLayout(column(*form, gap=10), 3)
        content = giving_way(column(self.title, Wide(middle), row(*footer), margin=Space.WIDE))
        self.setLayout(giving_way(column(panel(content, "dialog"), margin=18)))


def field(name: str, widget: QWidget, help_text: str = "") -> QVBoxLayout:
    widget.setAccessibleName(name)
    widget.setAccessibleDescription(help_text)
    explanation = [label(help_text, "muted", wrap=True)] if help_text else []
    return column(label(name, "strong"), *explanation, Wide(widget), gap=3)


def slider(name: str, lowest: int, highest: int, on_change: Callable[[int], object]) -> QSlider:
    widget = QSlider(Qt.Orientation.Horizontal)
    widget.setObjectName(name)
    widget.setRange(lowest, highest)
    widget.valueChanged.connect(lambda value: on_change(value))
    return widget


def step_buttons(step: Callable[[int], object]) -> tuple[QPushButton, QPushButton]:
    previous = button(tr("Previous"), lambda: step(-1), glyph="back", name="previous")
    following = button(tr("Next"), lambda: step(1), glyph="onward", name="next")
    following.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # Puts the arrow after the word.
    return previous, following


def centred_in(room: QRectF, shape: QSizeF) -> QRectF:
    """The largest rectangle of this shape that fits, on whole pixels."""
    rect = QRectF(room.topLeft(), shape.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    rect.moveCenter(room.center())
    return QRectF(rect.toRect())
