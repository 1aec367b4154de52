"""Leads a pupil through the lesson's script, and checks each of their moves and marks."""

from collections.abc import Sequence
from dataclasses import replace

from gameshelf.engine.clue_diced.moves import Accuse, Skip, Suggest
from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import ChanceMove, Move, PlayerMove
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.lesson.script import PUPIL, LessonStep, lesson_steps, paper_step
from gameshelf.games.clue_diced.presenters.presenter import CluePresenter, draft_for
from gameshelf.games.clue_diced.presenters.sheet.auto_fill import AutoFill, rolled_cards
from gameshelf.games.clue_diced.presenters.sheet.editor import SheetEditor
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks, cells_by_name
from gameshelf.i18n import AnyText, say, sentences
from gameshelf.presenters.chance_trigger import TriggerChance
from gameshelf.presenters.panel import HINT, Button, Draft, Panel, PanelStep
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import Plan

NEXT = "next"


class LessonPresenter(CluePresenter):
    """It owns its match, since nothing of it is saved. A mistake is undone, and the step is asked again."""

    def __init__(self, plan: Plan, *, for_paper: bool = False) -> None:
        """`for_paper` says that the pupil's real game has sheets on paper."""
        super().__init__(plan)
        self.marks = Marks()
        self._match = plan.begin(seed=0)
        self._script = lesson_steps(self._view.rules, plan.players[1].name, plan.players[2].name)
        if for_paper:
            self._script.append(paper_step())
        self.sheet = SheetEditor(self._view, self.marks)
        self._at = 0
        self._made_mistake = False
        self._earned: dict[str, Mark] = {}

    @property
    def current(self) -> LessonStep:
        return self._script[self._at]

    @property
    def is_at_end(self) -> bool:
        return self._at == len(self._script) - 1

    @property
    def coaching(self) -> AnyText:
        return sentences(say("Not quite.") if self._made_mistake else "", self.current.text)

    @property
    def unmarked(self) -> list[str]:
        return [card for card, mark in self.current.marks.items() if self._earned.get(card) is not mark]

    @property
    def lit_rows(self) -> Sequence[str]:
        """Those to mark, or while dice are placed the rolled suspects', as in a real game."""
        return rolled_cards(self._view) if isinstance(self.current.do, Suggest) else self.unmarked

    @property
    def snapshot(self) -> Snapshot[ClueView]:
        view = self._view
        prompt = (view.prompt or self.chance_question(view)) if self.current.do else None
        return Snapshot(view, self.plan.players, (prompt,) if prompt else ())

    def panel(self, snapshot: Snapshot[ClueView]) -> Panel:
        if snapshot.prompts:
            return Panel(tuple(map(self._without_detours, super().panel(snapshot).steps)))
        if self.current.marks:
            return Panel((PanelStep("marking", say("Mark your sheet.")),))
        go_on = Button(NEXT, say("I am ready to play") if self.is_at_end else say("Next"), "primary")
        return Panel((PanelStep("listening", labels.LESSON_TITLE, buttons=(go_on,)),))

    def answer(self, move: PlayerMove | None) -> list[tuple[tuple[Event, ...], Snapshot[ClueView]]]:
        """Takes the pupil's move, or None for Next. Returns what there is to act out, each with the position after."""
        current = self.current
        self._made_mistake = move != (TriggerChance(PUPIL) if isinstance(current.do, ChanceMove) else current.do)
        if self._made_mistake:
            return []
        self._at += 1
        return [self._play(each) for each in (current.do, *current.watch) if each]

    def next_pick(self, snapshot: Snapshot[ClueView], draft: Draft) -> str | None:
        """The option to point at. "" if all are picked, and None if the step wants no move of the pupil's."""
        dice, move = snapshot.view.dice, self.current.do
        if not snapshot.prompts or not dice or not isinstance(move, PlayerMove):
            return None
        wanted = draft_for(move, dice)
        return next((key for key in wanted.picks if key not in draft.picks), "") if wanted else ""

    def fill_sheet(self, view: ClueView) -> None:
        """As a new player's sheet fills itself in a real game. `view` is the one on the table, which may lag."""
        self.sheet.view, self.sheet.auto_fill = view, AutoFill.of(view, self.marks.help)

    def check_marks(self) -> None:
        """After each click on the sheet. A cross may stand on the way to a circle, and any other mark is rubbed out."""
        wanted, self._made_mistake = self.current.marks, False
        for card, seat in self._cells:  # Anywhere along a lit row will do.
            if card in wanted and seat is not None and self.marks[card, seat] is not Mark.BLANK:
                self.marks[card, seat], self.marks[card, None] = Mark.BLANK, self.marks[card, None].following
        for cell in self._cells:
            card, mark = cell[0] if cell[1] is None else "", self.marks[cell]
            if card in wanted and mark is wanted[card]:
                self._earned[card] = mark
            elif card in self._earned:
                self.marks[cell] = self._earned[card]
            elif mark is not Mark.BLANK and not (card in wanted and mark is Mark.CROSS):
                self.marks[cell], self._made_mistake = Mark.BLANK, bool(wanted)
        if wanted and not self.unmarked:
            self._at += 1

    @property
    def _view(self) -> ClueView:
        view = self._match.view(PUPIL)
        assert isinstance(view, ClueView)
        return view

    @property
    def _cells(self) -> list[Cell]:
        return list(cells_by_name(self._view).values())

    def _play(self, move: Move) -> tuple[tuple[Event, ...], Snapshot[ClueView]]:
        events = tuple(notice.seen_by(PUPIL) for notice in self._match.play(move))
        return events, Snapshot(self._view, self.plan.players)

    def _without_detours(self, step: PanelStep) -> PanelStep:
        """Without the buttons that lead away from the lesson."""
        detours = {HINT, *({"confirm"} if isinstance(self.current.do, Skip) else {"skip"})}
        if step.key == self._view.phase:
            detours |= {"confirm"} if isinstance(self.current.do, Accuse) else {"accuse"}
        return replace(step, buttons=tuple(each for each in step.buttons if each.key not in detours))
