"""What the screen of one puzzle says and offers, from its first clue to its worked solution."""

from collections.abc import Collection
from dataclasses import dataclass

from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.moves import Seat
from gameshelf.games.clue_diced.presenters.accusation import NAMING, accuse_button, named_cards, naming_step, warnings
from gameshelf.games.clue_diced.presenters.case_stories.story import CaseStory
from gameshelf.games.clue_diced.presenters.casebook.attempt import PuzzleAttempt, SolutionStep
from gameshelf.games.clue_diced.presenters.casebook.clue_list import clues_of
from gameshelf.games.clue_diced.presenters.casebook.levels import LEVELS
from gameshelf.games.clue_diced.presenters.sheet.editor import SheetEditor
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks
from gameshelf.i18n import AnyText, Message, dotted, say, say_n, sentences, shortened
from gameshelf.presenters.panel import HINT, Button, Draft, PanelStep
from gameshelf.storage.plans import COLOURS, Level, Player

ANOTHER = "another"
LEAVE = "casebook"
_SOLVING = "solving"
_HOW_TO_BEGIN = sentences(
    say("Click a name on the sheet to cross off a card that you hold or have seen."),
    say("Whoever passed has none of the cards asked for."),
    say("A card that nobody holds is in the envelope."),
)


@dataclass(frozen=True)
class ClueRow:
    """A clue, or a step of the worked solution."""

    number: int
    cards: tuple[str, ...]  # Pictured beside it.
    text: AnyText
    stressed: AnyText = ""  # Under the text.
    is_secret: bool = False


class PuzzlePresenter:
    def __init__(self, attempt: PuzzleAttempt, story: CaseStory) -> None:
        self.attempt, self.story, self.view = attempt, story, attempt.puzzle.view
        self.draft = Draft()
        self._level = LEVELS[attempt.puzzle.difficulty]
        self._clues = clues_of(self.view)
        self._hint: SolutionStep | None = None

    @property
    def is_answered(self) -> bool:
        return self.attempt.stars is not None

    @property
    def is_naming(self) -> bool:
        return self.draft.step == NAMING

    @property
    def step(self) -> PanelStep:
        if self.is_answered:
            buttons = Button(LEAVE, say("Back to the casebook")), Button(ANOTHER, self._level.another, "primary")
            return PanelStep("answered", self.attempt.verdict, buttons=buttons)
        if self.is_naming:
            headline = say("Name a suspect for each role.")
            return naming_step(self.view, headline, back_to=_SOLVING, go_on=accuse_button(self.view))
        hint = say("Hint (costs a star)") if self.attempt.hint_costs_star else say("Hint (free)")
        buttons = Button(HINT, hint, "quiet"), Button("accuse", say("Accuse…"), "primary", goes_to=NAMING)
        headline = say("These clues settle what is in the envelope. Work it out on your sheet, then accuse.")
        return PanelStep(_SOLVING, headline, buttons=buttons)

    def go_to(self, step_key: str) -> None:
        """The line-up starts from what the sheet has ticked."""
        self.draft = Draft(step_key)
        step = self.step
        for option in step.options:
            if self.attempt.marks[option.thing, None] is Mark.TICK:
                self.draft = self.draft.with_pick(step, option.key)

    def stop_naming(self) -> None:
        self.go_to(_SOLVING)

    def pick(self, key: str) -> None:
        self.draft = self.draft.with_pick(self.step, key)

    def take_hint(self) -> AnyText:
        self._hint = self.attempt.hint()
        return self._hint.text

    def accuse(self) -> None:
        self.attempt.accuse(named_cards(self.view, self.step, self.draft))
        self.draft, self._hint = Draft(), None

    @property
    def note(self) -> tuple[AnyText, AnyText]:
        """The heading and the text of the slip in the middle."""
        if self.is_naming:
            return "", warnings(self.step, self.draft) or self.attempt.stakes
        return (say("Hint"), self._hint.text) if self._hint else (say("How to begin"), _HOW_TO_BEGIN)

    @property
    def list_title(self) -> Message:
        return say("How to work it out") if self.is_answered else say("The story so far")

    def rows(self) -> list[ClueRow]:
        if self.is_answered:  # The first step is about too many cards to picture.
            steps = enumerate(self.attempt.worked_solution)
            return [ClueRow(at + 1, step.cards if at else (), step.text) for at, step in steps]
        return [ClueRow(each.turn, each.cards, each.question, each.answers, each.is_secret) for each in self._clues]

    def highlights(self, row: int | None) -> tuple[Collection[str], Collection[Cell]]:
        """The sheet's rows and cells that the row under the pointer is about, or else the latest hint's cells."""
        if row is None:
            return (), self._hint.marks if self._hint else ()
        if not self.is_answered:
            return self._clues[row].cards, ()
        steps = self.attempt.worked_solution
        return (), steps[row].marks if row < len(steps) else ()

    def sheet(self) -> SheetEditor:
        """The detective's own, or once they have answered, that of the worked solution."""
        if not self.is_answered:
            return SheetEditor(self.view, self.attempt.marks)
        marks = Marks()
        for step in self.attempt.worked_solution:
            step.write_on(marks)
        return SheetEditor(self.view, marks)

    @property
    def players(self) -> tuple[Player, ...]:
        """For the heads of the sheet's columns."""
        return tuple(
            Player(name, colour) if seat == self.view.seat else Player.bot(name, colour, Level.EASY)
            for seat, (name, colour) in enumerate(zip(self.view.players, COLOURS, strict=False))
        )

    @property
    def stars(self) -> tuple[int, Message]:
        """Those earned or still to be had, as a number and in words."""
        count = self.attempt.stars_at_stake if self.attempt.stars is None else self.attempt.stars
        return count, say_n("{count} star", "{count} stars", count)

    @property
    def case_label(self) -> AnyText:
        return dotted([self._level.name, self.story.where])

    def hand_size(self, seat: Seat) -> Message:
        count, name = self.view.hand_sizes[seat], shortened(self.view.players[seat])
        return say_n("{name}: {count} card", "{name}: {count} cards", count, name=name)

    def hand_card_name(self, card: str) -> Message:
        return say("In your hand: {card}", card=card_name(self.view.rules, card))
