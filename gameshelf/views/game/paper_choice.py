"""The choice of notes on paper, as set-up and the pause menu offer it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gameshelf.storage.plans import Plan
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.widgets import Wide, button, checkbox, label, row


def paper_choice(
    shell: Shell, entry: WindowEntry, plan: Callable[[], Plan], choose: Callable[[bool], object]
) -> list[QWidget]:
    """One row, or none in a game that cannot be played so. `plan` is asked again whenever the sheets are shown."""
    if not (setting := entry.box.paper):
        return []

    def show_sheets() -> None:
        if show := entry.views().paper_sheets:
            show(shell, plan())

    def lay_out(is_on: bool) -> None:
        """With large text there is no room for both."""
        explanation.setVisible(not is_on)
        sheets.setVisible(is_on)

    def toggle(is_on: bool) -> None:
        lay_out(is_on)
        choose(is_on)

    meaning = translated(setting.meaning)
    tick = checkbox(translated(setting.title), plan().on_paper, toggle, name="on-paper")
    tick.setAccessibleDescription(meaning)
    sheets = button(tr("Print or copy"), show_sheets, glyph="printer", name="paper-sheets")
    line, explanation = QWidget(), label(meaning, "muted", wrap=True)
    line.setLayout(row(tick, Wide(explanation), sheets))
    line.setMinimumHeight(sheets.sizeHint().height())  # So that a tick moves nothing.
    lay_out(plan().on_paper)
    return [line]
