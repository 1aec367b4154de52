"""What a game's part of the house rules form is made of."""

from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from gameshelf.engine.rulefile.schema import KeyPath, Rules
from gameshelf.presenters.setup.house_rules import value_at
from gameshelf.views.theme import ALARM, GOLD


class RuleField(QLineEdit):
    """Accepts any text, since the rules reader checks it on saving."""

    def __init__(self, path: KeyPath, name: str, rules: Rules) -> None:
        super().__init__()
        self.path = path
        self.setObjectName(".".join(path))
        self.setAccessibleName(name)
        value = value_at(rules, path)
        self.setText("" if value is None else str(value))
        self.set_wrong(False)

    def set_wrong(self, wrong: bool) -> None:
        self.setStyleSheet(f"color: {ALARM}; border-color: {ALARM};" if wrong else f"color: {GOLD};")


class RulesFields(QWidget):
    """A game's part of the form."""

    keys: tuple[str, ...]  # The keys of a rules file that this part edits.

    def __init__(self, rules: Rules, usual: Rules) -> None:
        """`rules` are the values to start from."""
        super().__init__()

    def show_usual(self, usual: Rules) -> None:
        """The rules that hold wherever the form says nothing."""
        raise NotImplementedError

    def values(self) -> dict[str, Any]:
        raise NotImplementedError

    def names(self) -> dict[KeyPath, str]:
        """What to call the keys that have no `RuleField` of their own, when there is a mistake in one."""
        return {}
