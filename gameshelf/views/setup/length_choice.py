"""The choice of Short, Normal or Long in set-up."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gameshelf.i18n import Wording
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.views.kit.translation import joined, tr, translated
from gameshelf.views.kit.widgets import Wide, button, label, row


class LengthChoice(QWidget):
    def __init__(self, draft: PlanDraft, meaning: Wording) -> None:
        super().__init__()
        self._draft, self._wording = draft, meaning
        titles = {"short": tr("Short"), "normal": tr("Normal"), "long": tr("Long")}
        self._buttons = {
            length: button(title, partial(draft.change, length=length), name=f"length-{length}")
            for length, title in titles.items()
        }
        for each in self._buttons.values():
            each.setCheckable(True)
        self._meaning = label("", "muted", wrap=True)
        self._meaning.setObjectName("length-meaning")
        self.setLayout(row(*self._buttons.values(), 4, Wide(self._meaning), gap=8))
        draft.on_change(self._show_plan)
        self._show_plan()

    def _show_plan(self) -> None:
        plan = self._draft.plan
        can_choose = self._draft.can_choose_length
        for length, each in self._buttons.items():
            each.setEnabled(can_choose)
            each.setChecked(can_choose and length == plan.length)
        meaning = translated(self._wording(**plan.rules))
        self._meaning.setText(joined("" if can_choose else tr("The house rules set the length."), meaning))
