"""The choice of variant in set-up."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from gameshelf.presenters.game_box import GameBox
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.storage.rulebooks import rulebook
from gameshelf.views.kit.translation import translated
from gameshelf.views.kit.widgets import button, column, label, row


class VariantChoice(QWidget):
    def __init__(self, draft: PlanDraft, box: GameBox) -> None:
        super().__init__()
        self._draft = draft
        self._words = {name: tuple(map(translated, box.variants[name])) for name in rulebook(draft.plan.game).variants}
        self._buttons = {
            name: button(title, partial(draft.choose_variant, name), name=f"variant-{name}")
            for name, (title, _) in self._words.items()
        }
        for each in self._buttons.values():
            each.setCheckable(True)
        self._meaning = label("", "muted", wrap=True)
        self._line = row(*self._buttons.values(), gap=8)
        self.setLayout(column(self._line, self._meaning, gap=4))
        draft.on_change(self._show_plan)
        self._show_plan()

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._widths()), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Long labels go one above the other rather than out of sight."""
        fits = sum(self._widths()) + self._line.spacing() * (len(self._buttons) - 1) <= self.width()
        self._line.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)

    def _widths(self) -> list[int]:
        return [each.sizeHint().width() for each in self._buttons.values()]

    def _show_plan(self) -> None:
        for name, each in self._buttons.items():
            each.setChecked(name == self._draft.plan.variant)
        self._meaning.setText(self._words[self._draft.plan.variant][1])
