"""Each game's part of the house rules form."""

from collections import Counter
from functools import partial, reduce
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from gameshelf.engine.clue_diced.rules import Face
from gameshelf.engine.rulefile.schema import KeyPath, Rules
from gameshelf.views.clue_diced.dice import BonusSide
from gameshelf.views.clue_diced.words import bonus_name
from gameshelf.views.kit.widgets import STRETCH, Drawing, Wide, add, button, column, label, panel, row
from gameshelf.views.kit.words import announce
from gameshelf.views.theme import ALARM, GOLD, em, px


class Field(QLineEdit):
    """Takes any text: it is for the rules reader to judge."""

    def __init__(self, path: KeyPath, name: str, rules: Rules) -> None:
        super().__init__()
        self.path = path
        self.setObjectName(".".join(path))
        self.setAccessibleName(name)
        value = _value_at(rules, path)
        self.setText("" if value is None else str(value))
        self.set_wrong(False)

    def set_wrong(self, wrong: bool) -> None:
        self.setStyleSheet(f"color: {ALARM}; border-color: {ALARM};" if wrong else f"color: {GOLD};")


class Fields(QWidget):
    keys: tuple[str, ...]  # Those of a rules file that this part speaks for.

    def show_usual(self, usual: Rules) -> None:
        """The rules that hold wherever the form says nothing."""
        raise NotImplementedError

    def values(self) -> dict[str, Any]:
        raise NotImplementedError

    def names(self) -> dict[str, str]:
        """What the form calls the keys that begin the reader's messages."""
        return {field.objectName(): field.accessibleName() for field in self.findChildren(Field)}


class DixitFields(Fields):
    keys = ("target_score", "hand_size", "scoring")

    def __init__(self, rules: Rules, usual: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._fields: list[Field] = []
        numbers = row()
        for path, name in (
            (("target_score",), self.tr("Target score")),
            (("hand_size",), self.tr("Hand size")),
            (("scoring", "vote_bonus_cap"), self.tr("Most points from votes")),
        ):
            add(numbers, Wide(column(label(name, "strong"), self._field(path, name), gap=2)))
        hint = label(
            self.tr("An empty box keeps the usual value, shown in grey. A vote is won when someone picks your card."),
            "muted",
            wrap=True,
        )
        self.setLayout(column(numbers, panel(column(self._scoring_table(usual), margin=10), "row"), hint, gap=10))

    def show_usual(self, usual: Rules) -> None:
        for field in self._fields:
            value = _value_at(usual, field.path)
            text = self.tr("No limit") if value is None else str(value)
            for count, layer in usual.get("by_players", {}).items():
                if (special := _value_at(layer, field.path)) not in (None, value):
                    text = self.tr("{usual}, or {special} with {count} players").format(
                        usual=text, special=special, count=count
                    )
            field.setPlaceholderText(text)

    def values(self) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for field in self._fields:
            if text := field.text().strip():
                reduce(lambda section, key: section.setdefault(key, {}), field.path[:-1], values)[field.path[-1]] = text
        return values

    def names(self) -> dict[str, str]:
        return super().names() | {"scoring": self.tr("Scoring")}

    def _scoring_table(self, usual: Rules) -> QGridLayout:
        results = {
            "all_found": self.tr("Everyone finds it"),
            "none_found": self.tr("Nobody finds it"),
            "some_found": self.tr("Some find it"),
        }
        earners = {
            "storyteller": self.tr("Storyteller"),
            "finder": self.tr("Finder"),
            "finder_per_vote": self.tr("Finder, per vote won"),
            "other": self.tr("Others"),
            "other_per_vote": self.tr("Others, per vote won"),
        }
        grid = QGridLayout()
        grid.setSpacing(px(6))
        grid.addWidget(label(self.tr("Points"), "won"), 0, 0)
        for across, earner in enumerate(earners.values(), start=1):
            grid.addWidget(label(earner, "muted", wrap=True, centred=True), 0, across)
            grid.setColumnStretch(across, 1)
        for down, (result, heading) in enumerate(results.items(), start=1):
            grid.addWidget(label(heading, "strong"), down, 0)
            for across, (key, earner) in enumerate(earners.items(), start=1):
                if key in usual["scoring"][result]:
                    field = self._field(("scoring", result, key), f"{heading} – {earner}")
                    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
                    grid.addWidget(field, down, across)
        return grid

    def _field(self, path: KeyPath, name: str) -> Field:
        field = Field(path, name, self._rules)
        field.setMaxLength(12)
        self._fields.append(field)
        return field


class ClueFields(Fields):
    keys = ("bonus_die",)

    def __init__(self, rules: Rules, usual: Rules) -> None:
        super().__init__()
        self._written: list[str] | None = rules.get("bonus_die")
        self._usual = Counter[str](usual["bonus_die"])
        self._sides = Counter[str](self._written or usual["bonus_die"])
        self._counts = {face: label("", "heading", centred=True) for face in Face}
        self._total = label("", "muted")
        meanings = {
            Face.MAGNIFIER: self.tr("See a random card of one opponent."),
            Face.QUESTION: self.tr("Ask one opponent about the character on the unused die."),
            Face.EYE: self.tr("Peek at a colour in the envelope."),
            Face.FINGER: self.tr("Make a free accusation."),
        }
        heading = row(label(self.tr("Sides of the bonus die"), "strong"), STRETCH, self._total)
        self.setLayout(column(heading, *(self._face_row(face, text) for face, text in meanings.items()), gap=6))
        self._show_counts()

    def show_usual(self, usual: Rules) -> None:
        self._usual = Counter[str](usual["bonus_die"])

    def values(self) -> dict[str, Any]:
        if self._written and self._sides == Counter(self._written):
            return {"bonus_die": self._written}
        faces = [face.value for face in Face for _ in range(self._sides[face])]
        return {} if self._sides == self._usual else {"bonus_die": faces}

    def names(self) -> dict[str, str]:
        return {"bonus_die": self.tr("The bonus die")}

    def _face_row(self, face: Face, meaning: str) -> QWidget:
        name, count = bonus_name(face), self._counts[face]
        count.setMinimumWidth(em(34))
        fewer, more = self.tr("One side fewer: {face}"), self.tr("One side more: {face}")
        content = row(
            Drawing(46, 46, BonusSide(72, 72, face).paint_within),
            4,
            Wide(column(label(name, "strong"), label(meaning, "muted", wrap=True), gap=0)),
            button(fewer.format(face=name), partial(self._add, face, -1), "icon", glyph="minus", name=f"fewer-{face}"),
            count,
            button(more.format(face=name), partial(self._add, face, 1), "icon", glyph="plus", name=f"more-{face}"),
            gap=8,
            margin=7,
        )
        return panel(content, "row")

    def _add(self, face: Face, sides: int) -> None:
        self._sides[face] = max(0, self._sides[face] + sides)
        self._show_counts()
        announce(self, f"{bonus_name(face)}: {self._sides[face]}")

    def _show_counts(self) -> None:
        for face, count in self._counts.items():
            count.setText(str(self._sides[face]))
        self._total.setText(self.tr("{count} in all, each as likely as the next").format(count=self._sides.total()))


FIELDS: dict[str, type[DixitFields] | type[ClueFields]] = {"dixit": DixitFields, "clue-diced": ClueFields}


def _value_at(rules: Rules, path: KeyPath) -> Any:
    return reduce(lambda section, key: section.get(key, {}), path[:-1], rules).get(path[-1])
