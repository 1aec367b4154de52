"""Clue Diced's part of the house rules form."""

from typing import Any

from gameshelf.engine.clue_diced.rules import Face
from gameshelf.engine.rulefile.schema import KeyPath, Rules
from gameshelf.games.clue_diced.views.pieces.dice import BonusSide
from gameshelf.games.clue_diced.views.translated_names import bonus_name
from gameshelf.views.game.rules_fields import RulesFields
from gameshelf.views.house_rules.die_sides_editor import DieFaceChoice, SidesEditor
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import column


class ClueFields(RulesFields):
    keys = ("bonus_die",)

    def __init__(self, rules: Rules, usual: Rules) -> None:
        super().__init__(rules, usual)
        meanings = {
            Face.MAGNIFIER: tr("See a random card of one opponent."),
            Face.QUESTION: tr("Ask one opponent about the character on the unused die."),
            Face.EYE: tr("Peek at a colour in the envelope."),
            Face.FINGER: tr("Make a free accusation."),
        }
        faces = {
            face.value: DieFaceChoice(bonus_name(face), text, BonusSide(72, 72, face))
            for face, text in meanings.items()
        }
        self._die = SidesEditor(tr("Sides of the bonus die"), faces, rules.get("bonus_die"), usual["bonus_die"])
        self.setLayout(column(self._die))

    def show_usual(self, usual: Rules) -> None:
        self._die.show_usual(usual["bonus_die"])

    def values(self) -> dict[str, Any]:
        return {} if (die := self._die.value()) is None else {"bonus_die": die}

    def names(self) -> dict[KeyPath, str]:
        return {("bonus_die",): tr("The bonus die")}
