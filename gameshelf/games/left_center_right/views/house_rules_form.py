"""Left Center Right's part of the house rules form."""

from typing import Any

from gameshelf.engine.left_center_right.rules import Face
from gameshelf.engine.rulefile.schema import KeyPath, Rules
from gameshelf.games.left_center_right.presenters.status_text import FACE_MEANINGS, FACE_NAMES
from gameshelf.games.left_center_right.views.piece_looks import DieSide
from gameshelf.views.game.rules_fields import RuleField, RulesFields
from gameshelf.views.house_rules.die_sides_editor import DieFaceChoice, SidesEditor
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.widgets import Wide, column, label, row


class LcrFields(RulesFields):
    keys = ("chips", "dice", "die")

    def __init__(self, rules: Rules, usual: Rules) -> None:
        super().__init__(rules, usual)
        names = {"chips": tr("Chips for each player"), "dice": tr("Most dice in a throw")}
        self._numbers = {key: RuleField((key,), name, rules) for key, name in names.items()}
        faces = {
            face.value: DieFaceChoice(
                translated(FACE_NAMES[face]), translated(FACE_MEANINGS[face]), DieSide(72, 72, face)
            )
            for face in Face
        }
        self._die = SidesEditor(tr("Sides of each die"), faces, rules.get("die"), usual["die"])
        numbers = (Wide(column(label(name, "strong"), self._numbers[key], gap=2)) for key, name in names.items())
        self.setLayout(column(row(*numbers), self._die, gap=10))

    def show_usual(self, usual: Rules) -> None:
        self._die.show_usual(usual["die"])
        for key, field in self._numbers.items():
            field.setPlaceholderText(str(usual[key]))

    def values(self) -> dict[str, Any]:
        numbers = {key: text for key, field in self._numbers.items() if (text := field.text().strip())}
        return numbers | ({} if (die := self._die.value()) is None else {"die": die})

    def names(self) -> dict[KeyPath, str]:
        return {("die",): tr("The dice")}
