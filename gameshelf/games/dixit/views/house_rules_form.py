"""Dixit's part of the house rules form."""

from functools import reduce
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from gameshelf.engine.rulefile.schema import KeyPath, Rules
from gameshelf.games.dixit.presenters.house_rules import usual_value_hint
from gameshelf.views.game.rules_fields import RuleField, RulesFields
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.widgets import column, label, panel
from gameshelf.views.theme import px


class DixitFields(RulesFields):
    keys = ("target_score", "hand_size", "votes", "scoring")

    def __init__(self, rules: Rules, usual: Rules) -> None:
        super().__init__(rules, usual)
        self._rules = rules
        self._fields: list[RuleField] = []
        numbers = QGridLayout()
        numbers.setSpacing(px(8))
        places = ((0, 0, 1, 1), (0, 1, 1, 2), (1, 0, 1, 1), (1, 1, 1, 1), (1, 2, 1, 1))
        named = (
            (("target_score",), tr("Target score")),
            (("hand_size",), tr("Hand size")),
            (("scoring", "vote_bonus_cap"), tr("Most points from votes")),
            (("votes",), tr("Votes each, 1 or 2")),
            (("scoring", "single_vote"), tr("Extra for a single vote")),
        )
        for (path, name), place in zip(named, places, strict=True):
            numbers.addLayout(column(label(name, "strong"), self._field(path, name), gap=2), *place)
        hint = label(
            tr("An empty box keeps the usual value, shown in grey. A vote is won when someone picks your card."),
            "muted",
            wrap=True,
        )
        self.setLayout(column(numbers, panel(column(self._scoring_table(usual), margin=10), "row"), hint, gap=10))

    def show_usual(self, usual: Rules) -> None:
        for field in self._fields:
            field.setPlaceholderText(translated(usual_value_hint(usual, field.path)))

    def values(self) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for field in self._fields:
            if text := field.text().strip():
                reduce(lambda section, key: section.setdefault(key, {}), field.path[:-1], values)[field.path[-1]] = text
        return values

    def names(self) -> dict[KeyPath, str]:
        return {("scoring",): tr("Scoring")}

    def _scoring_table(self, usual: Rules) -> QGridLayout:
        results = {
            "all_found": tr("Everyone finds it"),
            "none_found": tr("Nobody finds it"),
            "some_found": tr("Some find it"),
        }
        earners = {
            "storyteller": tr("Storyteller"),
            "finder": tr("Finder"),
            "finder_per_vote": tr("Finder, per vote won"),
            "other": tr("Others"),
            "other_per_vote": tr("Others, per vote won"),
        }
        grid = QGridLayout()
        grid.setSpacing(px(6))
        grid.addWidget(label(tr("Points"), "won"), 0, 0)
        for across, earner in enumerate(earners.values(), start=1):
            grid.addWidget(label(earner, "muted", wrap=True, centred=True), 0, across)
            grid.setColumnStretch(across, 1)
        for down, (result, heading) in enumerate(results.items(), start=1):
            grid.addWidget(label(heading, "strong"), down, 0)
            for across, (key, earner) in enumerate(earners.items(), start=1):
                if key in usual["scoring"][result]:
                    field = self._field(
                        ("scoring", result, key), tr("{result} – {earner}").format(result=heading, earner=earner)
                    )
                    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
                    grid.addWidget(field, down, across)
        return grid

    def _field(self, path: KeyPath, name: str) -> RuleField:
        field = RuleField(path, name, self._rules)
        field.setMaxLength(12)
        self._fields.append(field)
        return field
