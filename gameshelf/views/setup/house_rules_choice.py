"""The choice of house rules in set-up."""

from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from gameshelf.engine.rulefile.schema import Rules
from gameshelf.i18n import shortened
from gameshelf.presenters.setup.house_rules import (
    LONGEST_TITLE_SHOWN,
    as_house_rules,
    file_in_use,
    rules_list,
    rules_summary,
    title_for_new_rules,
)
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.storage import house_rules
from gameshelf.storage.house_rules import RulesFile
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.house_rules.form import RulesForm
from gameshelf.views.house_rules.mistakes_dialog import show_mistakes
from gameshelf.views.kit.overlay import DialogButton, ask
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tooltip, tr, translated
from gameshelf.views.kit.widgets import ElidedLabel, Wide, button, column, dropdown, label, row
from gameshelf.views.theme import tuning


class HouseRulesChoice(QWidget):
    def __init__(self, draft: PlanDraft, entry: WindowEntry, shell: Shell) -> None:
        super().__init__()
        self._draft, self._entry, self._shell = draft, entry, shell
        self._files = house_rules.rules_files(draft.plan.game)
        self._list = dropdown(tr("House rules"), [], 0, self._picked)
        self._list.setObjectName("house-rules")
        self._edit = button(tr("Edit these rules"), self._edit_rules, "icon", glyph="pencil", name="edit-rules")
        self._delete = button(tr("Delete these rules"), self._ask_to_delete, "icon", glyph="trash", name="delete-rules")
        new = button(tr("New house rules"), self._new_rules, "icon", glyph="plus", name="new-rules")
        self._summary = ElidedLabel("", "muted")
        self._summary.setObjectName("rules-summary")
        line = row(label(tr("House rules"), "strong"), 4, Wide(self._list), new, self._edit, self._delete, gap=6)
        self.setLayout(column(line, self._summary, gap=4))
        draft.on_change(self._show_plan)
        self._show_plan()

    def _chosen(self) -> RulesFile | None:
        return file_in_use(self._files, self._draft.plan)

    def _show_plan(self) -> None:
        plan = self._draft.plan
        if plan.house_rules and not self._chosen():  # Perhaps just dropped on the window.
            self._files = house_rules.rules_files(plan.game)
        self._listed = listed = rules_list(self._files, plan, self._entry.box.named_rules)
        self._list.clear()
        self._list.addItems([*map(translated, listed.titles)])
        self._list.setCurrentIndex(listed.current)
        self._edit.setVisible(bool(plan.house_rules))
        self._delete.setVisible(self._chosen() is not None)
        text = (
            rules_summary(self._entry, plan, tuning.language)
            if plan.house_rules
            else tr("Pick some from the list, or make your own with +.")
        )
        self._summary.setText(text)
        self._summary.setToolTip(tooltip(text))
        self._list.setAccessibleDescription(text)

    def _picked(self, index: int) -> None:
        if index == 0:
            self._draft.change(house_rules={})
        elif index <= len(self._files):
            self._choose(self._files[index - 1])
        elif named := self._listed.named_at(index):
            self._draft.choose_house_rules(as_house_rules(named, self._draft.plan.game, tuning.language))

    def _choose(self, wanted: RulesFile) -> None:
        """Reads the list again first, since the file may have been edited meanwhile."""
        self._files = house_rules.rules_files(self._draft.plan.game)
        file = next((each for each in self._files if each.path == wanted.path), None)
        if file and not file.mistakes:
            self._draft.choose_house_rules(file.rules)
            return
        self._show_plan()
        if file:
            show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(file.path))
            choices = [
                DialogButton(tr("Delete"), partial(self._ask_to_delete, file), "danger", "delete"),
                DialogButton(tr("Open the file"), show, name="open-file"),
            ]
            intro = tr("These rules cannot be used until their file is mended: {file}").format(file=file.path)
            show_mistakes(self._shell, intro, file.mistakes, choices)

    def _new_rules(self) -> None:
        title = title_for_new_rules(self._files, tuning.language)
        self._open_form(self._draft.plan.as_house_rules({"title": title}), None)

    def _edit_rules(self) -> None:
        if file := self._chosen():
            self._choose(file)
            if not self._chosen() and any(each.path == file.path for each in self._files):
                return  # It is broken now, and saving the form would wipe out what was being typed there.
        self._open_form(self._draft.plan.house_rules, self._chosen())

    def _open_form(self, rules: Rules, file: RulesFile | None) -> None:
        RulesForm(self._shell, self._entry, self._draft.plan, rules, file.path if file else None).saved.connect(
            self._choose
        )

    def _ask_to_delete(self, file: RulesFile | None = None) -> None:
        if file := file or self._chosen():
            question = tr("Delete “{title}”?").format(title=shortened(file.title, LONGEST_TITLE_SHOWN))
            choices = [
                DialogButton(tr("Keep them"), kind="primary", name="keep"),
                DialogButton(tr("Delete"), partial(self._delete_file, file), "danger", "delete"),
            ]
            ask(self._shell, question, tr("Games begun under these rules keep them."), choices)

    def _delete_file(self, file: RulesFile) -> None:
        if self._shell.attempt(partial(house_rules.delete, file.path)):
            kept = {} if file == self._chosen() else self._draft.plan.house_rules
            self._files = house_rules.rules_files(self._draft.plan.game)
            self._draft.change(house_rules=kept)
