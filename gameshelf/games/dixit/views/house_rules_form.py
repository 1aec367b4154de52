"""Dixit's part of the house rules form."""

from functools import reduce
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from gameshelf.engine.dixit.rules import Play
from gameshelf.engine.rulefile.schema import KeyPath, Rules
from gameshelf.games.dixit.presenters.house_rules import usual_value_hint
from gameshelf.views.game.rules_fields import RuleField, RulesFields
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.widgets import Wide, column, label, panel, row
from gameshelf.views.theme import px

# The keys that mean nothing in each way to play.
_UNUSED = {
    Play.USUAL: {"table_size", "pile_cards"},
    Play.OPEN: {"hand_size", "pile_cards", "vote_bonus_cap", "finder_per_vote", "other_per_vote"},
    Play.TOGETHER: {"table_size", "votes", "scoring"},
}


class DixitFields(RulesFields):
    keys = ("target_score", "hand_size", "votes", "table_size", "pile_cards", "scoring")

    def __init__(self, rules: Rules, usual: Rules) -> None:
        super().__init__(rules, usual)
        self._rules = rules
        self._fields: list[RuleField] = []
        self._headings: dict[str, QWidget] = {}  # Of the scoring table's columns.
        self._boxes: dict[RuleField, QWidget] = {}  # Each with its label.
        named = (
            (("target_score",), tr("Target score")),
            (("hand_size",), tr("Hand size")),
            (("table_size",), tr("Cards on the table")),
            (("pile_cards",), tr("Cards from the pile")),
            (("votes",), tr("Votes each, 1 or 2")),
            (("scoring", "single_vote"), tr("Extra for a single vote")),
            (("scoring", "vote_bonus_cap"), tr("Most points from votes")),
        )
        for path, name in named:
            field, box = self._field(path, name), QWidget()
            box.setLayout(column(label(name, "strong"), field, gap=2))
            self._boxes[field] = box
        boxes = [Wide(box) for box in self._boxes.values()]
        numbers = column(row(*boxes[:4], gap=8), row(*boxes[4:], gap=8), gap=8)
        hint = label(
            tr("An empty box keeps the usual value, shown in grey. A vote is won when someone picks your card."),
            "muted",
            wrap=True,
        )
        self._scoring = panel(column(self._scoring_table(usual), margin=10), "row")
        self.setLayout(column(numbers, self._scoring, hint, gap=10))

    def show_usual(self, usual: Rules) -> None:
        """Hides the empty boxes that this way to play has no use for."""
        unused = _UNUSED[Play(usual.get("play", Play.USUAL))]
        for field in self._fields:
            field.setPlaceholderText(translated(usual_value_hint(usual, field.path)))
            self._boxes.get(field, field).setVisible(bool(field.text()) or unused.isdisjoint(field.path))
        for key, heading in self._headings.items():
            heading.setVisible(any(not each.isHidden() for each in self._fields if each.path[-1] == key))
        self._scoring.setVisible(any(not each.isHidden() for each in self._scoring.findChildren(RuleField)))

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
        for across, (key, earner) in enumerate(earners.items(), start=1):
            self._headings[key] = label(earner, "muted", wrap=True, centred=True)
            grid.addWidget(self._headings[key], 0, across)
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
