"""Set-up: one page, which remembers the last table."""

from dataclasses import replace

from PySide6.QtWidgets import QHBoxLayout, QWidget

from gameshelf.engine.rulefile.schema import Rules
from gameshelf.errors import BadInput
from gameshelf.storage.plans import Driver, Plan, check_names
from gameshelf.storage.rulebooks import rulebook
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.widgets import (
    Part,
    Wide,
    button,
    checkbox,
    column,
    dropdown,
    label,
    panel,
    row,
    scrolling,
)
from gameshelf.views.kit.words import announce, problem_text, tr, translated
from gameshelf.views.setup.decks import DeckChoice
from gameshelf.views.setup.draft import Draft, opening_plan, remember_table
from gameshelf.views.setup.house_rules import HouseRulesChoice
from gameshelf.views.setup.lengths import LengthChoice
from gameshelf.views.setup.more import More
from gameshelf.views.setup.preview import Preview
from gameshelf.views.setup.seats import SHORT_LIST, Seats
from gameshelf.views.setup.variants import Variants
from gameshelf.views.theme import Space, px


class SetupPage(Page):
    def __init__(self, shell: Shell, entry: WindowEntry, plan: Plan | None = None, deck: str = "") -> None:
        super().__init__(shell, entry.id)
        self.draft = draft = Draft(entry, plan or opening_plan(entry.id, shell.settings), shell.settings, self)
        self._kept = draft.plan
        if deck:
            draft.change(decks=(deck,))
        box = self._box = entry.box
        self._decks = DeckChoice(draft, shell) if draft.plan.cards_needed else None
        self._first = dropdown(
            translated(box.start_question), [], 0, lambda index: draft.change(first=index - 1 if index else None)
        )
        self._first.setObjectName("first")
        self._problem = label("", "alarm", wrap=True)
        self._problem.setObjectName("problem")
        self._start = button(tr("Start the game"), self._begin, "primary", name="start")

        phones = checkbox(tr("Use phones"), draft.plan.phones, lambda on: draft.change(phones=on), name="phones")
        seats = Seats(draft)
        players: list[Part] = [
            Wide(seats),
            _field(translated(box.start_question), self._first),
            _explained(phones, tr("Whoever scans the code joins, and plays on their phone.")),
        ]
        rules: list[Part] = [
            Variants(draft, box),
            *([LengthChoice(draft, box.length_meaning)] if box.length_meaning else []),
            HouseRulesChoice(draft, shell),
            *([self._decks] if self._decks else []),
            *self._cast(),
            Wide(Preview(draft, self._decks.cards if self._decks else tuple)),
        ]
        self._rules = column(*rules, gap=10)
        self._sides = sides = row(
            _side(row(label(tr("Who is playing?"), "heading"), Wide(seats.limit)), *players),
            _side(label(tr("The game"), "heading"), Wide(scrolling(self._rules))),
            gap=16,
        )
        self._footer = footer = row(Wide(More(draft)), self._problem, self._start)
        how_to = button(tr("How to play"), self.show_help, "quiet", glyph="help", name="help")
        self.setLayout(
            column(self.header(translated(box.title), *self._solo(), how_to), Wide(sides), footer, margin=Space.WIDE)
        )
        draft.changed.connect(self._show_plan)
        self._show_plan()

    def entered(self) -> None:
        self._share_width()

    def refreshed(self) -> None:
        self._share_width()

    def left(self) -> None:
        """What was typed is there on coming back."""
        if self.draft.plan != self._kept:
            self.shell.settings.last_tables[self.draft.plan.game] = self.draft.plan.encode()
            self.shell.settings_changed()

    def take_house_rules(self, rules: Rules) -> bool:
        if fits := rules["game"] == self.draft.plan.game:
            self.draft.change(house_rules=rules, variant=rules.get("extends", self.draft.plan.variant))
        return bool(fits)

    def _solo(self) -> list[Part]:
        def show() -> None:
            self.shell.show_solo(self.draft.plan.game, self.draft.plan)

        name = self._box.solo
        return [button(translated(name), show, "quiet", glyph="pencil", name="solo")] if name else []

    def _cast(self) -> list[Part]:
        def show() -> None:
            self.shell.show_studio(plan=self.draft.plan)

        cast = self._box.cast
        return [button(translated(cast.invitation), show, glyph="picture", name="cast")] if cast else []

    def show_help(self) -> None:
        self.shell.show_help(self.draft.plan.game, self.draft.plan.rules, len(self.draft.plan.players))

    def _show_plan(self) -> None:
        plan = self.draft.plan
        self._share_width()
        self._first.clear()
        self._first.addItems([translated(self._box.default_start), *(player.name for player in plan.players)])
        self._first.setCurrentIndex(0 if plan.first is None else plan.first + 1)
        problem = self._find_problem(plan)
        if problem != self._problem.text():
            announce(self, problem)
        self._problem.setText(problem)
        self._footer.setStretch(1, 4 if problem else 0)
        self._start.setEnabled(not problem)

    def _share_width(self) -> None:
        """A long list of players takes what the other side can spare, so as to sit in two columns."""
        spare = 100 - 100 * (self._rules.minimumSize().width() + px(84)) // self.width()
        share = max(50, min(64, spare)) if len(self.draft.plan.players) > SHORT_LIST else 50
        self._sides.setStretch(0, share)
        self._sides.setStretch(1, 100 - share)

    def _find_problem(self, plan: Plan) -> str:
        try:
            check_names([player.name for player in plan.players])
            rulebook(plan.game).game.check_player_count(plan.rules, len(plan.players))
        except BadInput as error:
            return problem_text(error)
        return self._decks.problem() if self._decks else ""

    def _begin(self) -> None:
        players = tuple(replace(player, name=" ".join(player.name.split())) for player in self.draft.plan.players)
        plan, self._kept = replace(self.draft.plan, players=players), self.draft.plan
        for seat in () if plan.phones else plan.seats(Driver.ON_PHONE):
            plan = plan.with_player(seat, driver=Driver.AT_COMPUTER)
        remember_table(plan, self.shell.settings)
        self.shell.settings_changed()
        self.shell.start_game(plan)


def _side(*parts: Part) -> QWidget:
    return panel(column(*parts, gap=10, margin=18))


def _field(name: str, widget: QWidget) -> QHBoxLayout:
    return row(label(name, "strong"), Wide(widget))


def _explained(option: QWidget, meaning: str) -> QHBoxLayout:
    option.setAccessibleDescription(meaning)
    return row(option, Wide(label(meaning, "muted", wrap=True)))
