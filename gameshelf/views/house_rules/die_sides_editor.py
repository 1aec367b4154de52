"""The part of a house rules form that says how many sides of a die show each face."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from gameshelf.views.kit.translation import announce, tr
from gameshelf.views.kit.widgets import STRETCH, Drawing, Wide, button, column, label, panel, row
from gameshelf.views.table.look import Look
from gameshelf.views.theme import em


@dataclass(frozen=True)
class DieFaceChoice:
    name: str
    meaning: str
    look: Look


class SidesEditor(QWidget):
    def __init__(
        self, title: str, faces: Mapping[str, DieFaceChoice], written: list[str] | None, usual: Sequence[str]
    ) -> None:
        """`faces` are by their names in a rules file, and `written` is the die that the house rules give, if any."""
        super().__init__()
        self._faces, self._written = faces, written
        self._usual = Counter(usual)
        self._sides = Counter(written or usual)
        self._counts = {face: label("", "heading", centred=True) for face in faces}
        self._total = label("", "muted")
        heading = row(label(title, "strong"), STRETCH, self._total)
        self.setLayout(column(heading, *map(self._face_row, faces), gap=6))
        self._show_counts()

    def show_usual(self, usual: Sequence[str]) -> None:
        """A die that has been left as usual follows the variant."""
        if self._sides == self._usual and not self._written:
            self._sides = Counter(usual)
            self._show_counts()
        self._usual = Counter(usual)

    def value(self) -> list[str] | None:
        """None if the rules need not mention the die."""
        if self._written and self._sides == Counter(self._written):
            return self._written
        return None if self._sides == self._usual else [face for face in self._faces for _ in range(self._sides[face])]

    def _face_row(self, face: str) -> QWidget:
        side, count = self._faces[face], self._counts[face]
        count.setMinimumWidth(em(34))
        fewer = tr("One side fewer: {face}").format(face=side.name)
        more = tr("One side more: {face}").format(face=side.name)
        content = row(
            Drawing(46, 46, side.look.paint_within),
            4,
            Wide(column(label(side.name, "strong"), label(side.meaning, "muted", wrap=True), gap=0)),
            button(fewer, partial(self._add, face, -1), "icon", glyph="minus", name=f"fewer-{face}"),
            count,
            button(more, partial(self._add, face, 1), "icon", glyph="plus", name=f"more-{face}"),
            gap=8,
            margin=7,
        )
        return panel(content, "row")

    def _add(self, face: str, sides: int) -> None:
        self._sides[face] = max(0, self._sides[face] + sides)
        self._show_counts()
        announce(self, tr("{face}: {sides}.").format(face=self._faces[face].name, sides=self._sides[face]))

    def _show_counts(self) -> None:
        for face, count in self._counts.items():
            count.setText(str(self._sides[face]))
        self._total.setText(tr("{count} in all, each as likely as the next").format(count=self._sides.total()))
