"""Clue Diced's part of the house rules form."""

from typing import Any

from gameshelf.engine.rulefile.schema import KeyPath, Rules
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.views.pieces.dice import BonusSide
from gameshelf.games.clue_diced.views.translated_names import bonus_name
from gameshelf.views.game.rules_fields import RulesFields
from gameshelf.views.house_rules.die_sides_editor import DieFaceChoice, SidesEditor
from gameshelf.views.kit.translation import translated
from gameshelf.views.kit.widgets import column


class ClueFields(RulesFields):
    keys = ("bonus_die",)

    def __init__(self, rules: Rules, usual: Rules) -> None:
        super().__init__(rules, usual)
        faces = {
            face.value: DieFaceChoice(bonus_name(face), translated(meaning), BonusSide(72, 72, face))
            for face, meaning in labels.BONUS_MEANINGS.items()
        }
        self._die = SidesEditor(translated(labels.BONUS_DIE_SIDES), faces, rules.get("bonus_die"), usual["bonus_die"])
        self.setLayout(column(self._die))

    def show_usual(self, usual: Rules) -> None:
        self._die.show_usual(usual["bonus_die"])

    def values(self) -> dict[str, Any]:
        return {} if (die := self._die.value()) is None else {"bonus_die": die}

    def names(self) -> dict[KeyPath, str]:
        return {("bonus_die",): translated(labels.BONUS_DIE_FIELD)}
