"""The form for the common house rules. What it gathers goes through the same reader as a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal

from gameshelf.engine.rulefile.schema import BadRules, Mistake, Rules
from gameshelf.errors import BadInput
from gameshelf.storage import house_rules
from gameshelf.storage.plans import Plan
from gameshelf.storage.rulebooks import rulebook
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.game.rules_fields import RuleField, RulesFields
from gameshelf.views.kit.overlay import Dialog
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, listed, problem_text, tr, translated
from gameshelf.views.kit.widgets import STRETCH, Wide, add, button, column, dropdown, label, row


class RulesForm(Dialog):
    saved = Signal(object)  # A RulesFile.

    def __init__(self, shell: Shell, entry: WindowEntry, plan: Plan, rules: Rules, path: Path | None = None) -> None:
        """`rules` are the values to start from, and `path` the file to replace."""
        super().__init__(shell, width=780)
        self.set_title(tr("Edit house rules") if path else tr("New house rules"))
        self.setObjectName("rules-form")
        self._plan, self._path = plan, path
        self._book = rulebook(plan.game)
        self._bases = (None, *self._book.variants)

        self._title = RuleField(("title",), tr("Title"), rules)
        self._title.setMaxLength(house_rules.LONGEST_TITLE)
        titles = [
            tr("The variant chosen"),
            *(translated(entry.box.variants[name][0]) for name in self._bases[1:] if name),
        ]
        base = self._bases.index(rules.get("extends"))
        self._base = dropdown(tr("Based on"), titles, base, lambda _: self._fields.show_usual(self._usual()))
        self._base.setObjectName("extends")
        self._base.setMinimumContentsLength(16)
        self._fields: RulesFields = entry.views().rules_fields(rules, self._usual())
        self._fields.show_usual(self._usual())
        on_the_form = ("game", "title", "extends", *self._fields.keys)
        self._kept = {key: value for key, value in rules.items() if key not in on_the_form}
        self._mistakes = label("", "alarm", wrap=True)
        self._mistakes.setObjectName("form-mistakes")
        self._mistakes.hide()

        naming = row(
            Wide(column(label(tr("Title"), "strong"), self._title, gap=2)),
            column(label(tr("Based on"), "strong"), self._base, gap=2),
        )
        add(self.body, self._mistakes, naming, self._fields)
        if self._kept:
            kept = tr("These rules also set {keys}. The form leaves that as it is.")
            add(self.body, label(kept.format(keys=listed(list(self._kept))), "muted", wrap=True))
        cancel = button(tr("Cancel"), self.dismiss, name="cancel")
        add(self.footer, STRETCH, cancel, button(tr("Save"), self._save, "primary", name="save"), STRETCH)
        for field in self.findChildren(RuleField):
            field.returnPressed.connect(self._save)
        self._title.selectAll()
        self.present(self._title)

    def _usual(self) -> Rules:
        chosen = self._plan.variant if self._book.applies({}, self._plan.variant) else self._book.variants[0]
        variant = self._bases[self._base.currentIndex()] or chosen
        return self._book.flattened({"extends": variant})

    def _values(self) -> dict[str, Any]:
        values = {"game": self._plan.game, "title": self._title.text().strip() or None}
        if base := self._bases[self._base.currentIndex()]:
            values["extends"] = base
        return values | self._fields.values() | self._kept

    def _save(self) -> None:
        try:
            file = house_rules.save(self._values(), self._path)
        except BadRules as error:
            self._show_mistakes(error.mistakes)
        except BadInput as error:
            self._say(problem_text(error))
        else:
            self.dismiss()
            self.saved.emit(file)

    def _show_mistakes(self, mistakes: Sequence[Mistake]) -> None:
        """Lines would mean nothing here, so each key is given the name of its field."""
        fields, paths = self.findChildren(RuleField), {each.path for each in mistakes}
        names = {field.path: field.accessibleName() for field in fields} | self._fields.names()
        for field in fields:
            field.set_wrong(field.path in paths)
        if wrong := next((field for field in fields if field.path in paths), None):
            wrong.setFocus()
            wrong.selectAll()
        lines = (
            tr("{key}: {problem}").format(key=names[each.path], problem=translated(each.problem))
            if each.path in names
            else translated(each.message)
            for each in mistakes
        )
        self._say("\n".join(lines))

    def _say(self, text: str) -> None:
        self._mistakes.setText(text)
        self._mistakes.show()
        self._scroller.verticalScrollBar().setValue(0)
        announce(self, text)
