"""The choices that most tables never need, kept out of set-up's way."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QWidget

from gameshelf.presenters.game_box import GameBox, TableSetting
from gameshelf.presenters.setup.more_choices import settings_offered, settings_summary
from gameshelf.presenters.setup.needs import NEEDS_HINT, needs_summary
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.translation import on_one_line, tooltip, tr, translated
from gameshelf.views.kit.widgets import (
    ElidedLabel,
    Part,
    Wide,
    add,
    button,
    checkbox,
    column,
    dropdown,
    label,
    panel,
    row,
)
from gameshelf.views.setup.needs_choice import needs_choice


class MoreChoices(QWidget):
    """The button that opens them, and a line that says which are on."""

    def __init__(self, draft: PlanDraft, box: GameBox) -> None:
        super().__init__()
        self._draft = draft
        self._settings = settings_offered(box, draft.plan)
        self._summary = ElidedLabel("")  # Muted letters would be faint on the brightest backdrop.
        self._summary.setObjectName("more-summary")
        self.setLayout(row(button(tr("More choices"), self._open, glyph="dots", name="more"), self._summary))
        draft.on_change(self._show_plan)
        self._show_plan()

    def _show_plan(self) -> None:
        chosen = settings_summary(self._settings, self._draft.plan)
        text = on_one_line(*filter(None, (*needs_summary(self._draft.needs), chosen))) or translated(NEEDS_HINT)
        self._summary.setText(text)
        self._summary.setToolTip(tooltip(text))

    def _open(self) -> None:
        dialog = Dialog(self.window(), tr("More choices"), width=640)
        add(dialog.body, *(self._field(each, dialog) for each in self._settings))
        add(dialog.body, needs_choice(self._draft, lambda: self._show_ticks(dialog)))
        offer(dialog, [DialogButton(tr("Done"), kind="primary", name="done")])
        dialog.present()

    def _show_ticks(self, dialog: Dialog) -> None:
        """One choice can change the default of another."""
        for setting in self._settings:
            if box := dialog.findChild(QCheckBox, setting.key):
                with QSignalBlocker(box):
                    box.setChecked(bool(setting.value_in(self._draft.plan)))

    def _field(self, setting: TableSetting, dialog: Dialog) -> QWidget:
        def choose(value: object) -> None:
            self._draft.choose(setting, value)
            self._show_ticks(dialog)

        title, value, values = translated(setting.title), setting.value_in(self._draft.plan), list(setting.values)
        control: QWidget
        line: Part
        if values:
            texts = map(translated, setting.values.values())
            control = dropdown(title, texts, values.index(value), lambda index: choose(values[index]))
            line = row(Wide(label(title, "strong", wrap=True)), Wide(control))
        else:
            line = control = checkbox(title, bool(value), choose)
        control.setObjectName(setting.key)
        control.setAccessibleDescription(translated(setting.meaning))
        return panel(column(line, label(translated(setting.meaning), "muted", wrap=True), gap=4, margin=12), "row")
