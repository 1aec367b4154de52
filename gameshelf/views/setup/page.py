"""Set-up: one page, which remembers the last table."""

from collections.abc import Iterator

from PySide6.QtWidgets import QHBoxLayout, QWidget

from gameshelf.engine.rulefile.schema import Rules
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.storage.plans import Plan
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.game.paper_choice import paper_choice
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.pawns_and_emblems import picture_of
from gameshelf.views.kit.pictures import art, preload
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, problem_text, tr, translated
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
from gameshelf.views.preloading import load_pages
from gameshelf.views.setup.deck_choice import DeckChoice
from gameshelf.views.setup.house_rules_choice import HouseRulesChoice
from gameshelf.views.setup.length_choice import LengthChoice
from gameshelf.views.setup.more_choices import MoreChoices
from gameshelf.views.setup.people_dialogs import WhoPlaysDialog
from gameshelf.views.setup.player_list import SHORT_LIST, PlayerList
from gameshelf.views.setup.table_preview import TablePreview
from gameshelf.views.setup.variant_choice import VariantChoice
from gameshelf.views.theme import Space, px, tuning


class SetupPage(Page):
    def __init__(self, shell: Shell, entry: WindowEntry, plan: Plan | None = None, deck: str = "") -> None:
        super().__init__(shell, entry.id)
        self._may_ask_who_plays = plan is None
        plan = plan or shell.evening.opening_plan(entry.id, shell.settings, tuning.language)
        self.draft = draft = PlanDraft(plan, shell.settings, tuning.language, shell.evening.household)
        if shell.phones:
            draft.change(phones=True)
        if deck:
            draft.change(decks=(deck,))
        draft.on_change(shell.prepare_voice)
        self._entry = entry
        box = self._box = entry.box
        self._decks = DeckChoice(draft, entry, shell) if draft.plan.cards_needed else None
        self._first = dropdown(
            translated(box.start_question), [], 0, lambda index: draft.change(first=index - 1 if index else None)
        )
        self._first.setObjectName("first")
        self._problem = label("", "alarm", wrap=True)
        self._problem.setObjectName("problem")
        self._start = button(tr("Start the game"), self._begin, "primary", name="start")

        phones = checkbox(tr("Use phones"), draft.plan.phones, lambda on: draft.change(phones=on), name="phones")
        self._paper = paper_choice(shell, entry, lambda: draft.plan, lambda on: draft.change(on_paper=on))
        seats = PlayerList(shell, draft, entry)
        players: list[Part] = [
            Wide(seats),
            _field(translated(box.start_question), self._first),
            _explained(phones, tr("Whoever scans the code joins, and plays on their phone.")),
            *self._paper,
        ]
        rules: list[Part] = [
            VariantChoice(draft, entry),
            *([LengthChoice(draft, box.length_meaning)] if box.length_meaning else []),
            HouseRulesChoice(draft, entry, shell),
            *([self._decks] if self._decks else []),
            *self._cast(),
            Wide(TablePreview(draft, entry, lambda: self._decks.selection.cards if self._decks else ())),
        ]
        self._rules = column(*rules, gap=10)
        self._sides = sides = row(
            _side(row(label(tr("Who is playing?"), "heading"), Wide(seats.limit)), *players),
            _side(label(tr("The game"), "heading"), Wide(scrolling(self._rules))),
            gap=16,
        )
        self._footer = footer = row(Wide(MoreChoices(draft, box)), self._problem, self._start)
        how_to = button(tr("How to play"), self.show_help, "quiet", glyph="help", name="help")
        self.setLayout(
            column(self.header(translated(box.title), *self._solo(), how_to), Wide(sides), footer, margin=Space.WIDE)
        )
        draft.on_change(self._show_plan)
        self._show_plan()

    def entered(self) -> None:
        self._share_width()
        if self._may_ask_who_plays and len(self.shell.evening.here) > len(self.draft.plan.people):
            WhoPlaysDialog(self.shell, self.draft).present()

    def preload_steps(self) -> Iterator[None]:
        yield from load_pages([self._entry])
        pawns = (picture_of(player, kind) for player in self.draft.plan.players for kind in ("badges", "pawns"))
        yield from preload([*map(art, self._entry.views().table_art(self.draft.plan)), *pawns])

    def refreshed(self) -> None:
        self._share_width()

    def left(self) -> None:
        if self.draft.keep_changes():
            self.shell.evening.gather(self.draft.plan)
            self.shell.settings_changed()

    def take_house_rules(self, rules: Rules) -> bool:
        if fits := rules["game"] == self.draft.plan.game:
            self.draft.choose_house_rules(rules)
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
        for choice in self._paper:
            choice.setVisible(plan.can_use_paper)
        self._first.clear()
        self._first.addItems([translated(self._entry.default_start(plan)), *(player.name for player in plan.players)])
        self._first.setCurrentIndex(0 if plan.first is None else plan.first + 1)
        problem = self._problem_text()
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

    def _problem_text(self) -> str:
        if problem := self.draft.problem():
            return problem_text(problem)
        return translated(self._decks.selection.problem()) if self._decks else ""

    def _begin(self) -> None:
        plan = self.draft.finish()
        self.shell.evening.gather(plan)
        self.shell.settings_changed()
        if not plan.phones:
            self.shell.switch_off_phones()
        self.shell.start_game(plan)


def _side(*parts: Part) -> QWidget:
    return panel(column(*parts, gap=10, margin=18))


def _field(name: str, widget: QWidget) -> QHBoxLayout:
    return row(label(name, "strong"), Wide(widget))


def _explained(option: QWidget, meaning: str) -> QHBoxLayout:
    option.setAccessibleDescription(meaning)
    return row(option, Wide(label(meaning, "muted", wrap=True)))
