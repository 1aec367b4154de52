"""Ticks for what each person at the table needs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from gameshelf.i18n import shortened
from gameshelf.presenters.setup.needs import NEEDS, NEEDS_MEANING, NEEDS_NO_NAMES, NEEDS_TITLE
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.storage.household_file import Need
from gameshelf.views.kit.translation import translated
from gameshelf.views.kit.widgets import ElidedLabel, Wide, checkbox, column, label, panel, row


def needs_choice(draft: PlanDraft, on_change: Callable[[], object]) -> QWidget:
    def choose(name: str, need: Need, is_needed: bool) -> None:
        draft.set_need(name, need, is_needed)
        on_change()

    rows = []
    for number, (name, needs) in enumerate(draft.needs.items()):
        ticks = [
            checkbox(translated(text), need in needs, partial(choose, name, need), name=f"{need}-{number}")
            for need, text in NEEDS.items()
        ]
        for tick in ticks:
            tick.setAccessibleDescription(name)
        rows.append(row(Wide(ElidedLabel(shortened(name), "strong")), *ticks))
    meaning = label(translated(NEEDS_MEANING if rows else NEEDS_NO_NAMES), "muted", wrap=True)
    return panel(column(label(translated(NEEDS_TITLE), "strong"), meaning, *rows, gap=4, margin=12), "row")
