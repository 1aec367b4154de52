"""Notes that a player "showed one of these": making one by hand, numbering them, and saying what they mean."""

from collections import Counter
from collections.abc import Iterable

from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.games.clue_diced.presenters.sheet.marks import OneOf, cell_name, cells_by_name
from gameshelf.i18n import AnyText, Message, any_of, say
from gameshelf.presenters.panel import Button, Draft, PanelOption, PanelStep

ONE_OF = say("One of…")
ONE_OF_HELP = say("Note that a player showed one of several cards: choose their boxes in that player’s column.")
_FINISH = Button(
    "finish",
    say("Choose a third box, or press “{button}” again to finish.", button=ONE_OF),
    blockers=(ONE_OF_HELP, say("Now choose another box in the same column.")),
)


def note_steps(view: ClueView) -> tuple[PanelStep, ...]:
    """The rules for making a note, as a step for each opponent's column. The window and a phone both follow them.

    A draft that moves to another step loses its picks, so a note stays in one column. No question names more cards
    than there are roles. The button's text is the instruction, and it is blocked until the picks make a note.
    """
    return tuple(
        PanelStep(
            str(seat),
            ONE_OF,
            tuple(PanelOption(cell_name((card, seat)), "") for card in view.rules.cards),
            most=len(view.rules.roles),
            buttons=(_FINISH,),
        )
        for seat in view.opponents
    )


class NoteDraft:
    """A note whose cells are still being picked."""

    def __init__(self, view: ClueView) -> None:
        self._cells, self._steps = cells_by_name(view), note_steps(view)
        self._step, self._draft = self._steps[0], Draft()

    def toggle(self, cell: Cell) -> None:
        name = cell_name(cell)
        if step := next((step for step in self._steps if step.option(name)), None):
            self._step, self._draft = step, self._draft.at(step).toggled(step, name)

    @property
    def so_far(self) -> OneOf:
        cards = (card for name, (card, _) in self._cells.items() if name in self._draft.picks)
        return OneOf(int(self._step.key), tuple(cards))

    @property
    def note(self) -> OneOf | None:
        """None while too few cells are picked."""
        _, is_ready = self._draft.face(self._step, _FINISH)
        return self.so_far if is_ready else None

    @property
    def is_full(self) -> bool:
        return len(self._draft.picks) == self._step.most

    @property
    def instruction(self) -> AnyText:
        return self._draft.face(self._step, _FINISH)[0]


def numbered(notes: Iterable[OneOf]) -> dict[OneOf, int]:
    """Each note's number, which is written in its cells. Each column counts from 1."""
    counts, numbers = Counter[Seat](), {}
    for note in dict.fromkeys(notes):
        counts[note.seat] += 1
        numbers[note] = counts[note.seat]
    return numbers


def meaning(view: ClueView, note: OneOf) -> Message:
    cards = any_of([card_name(view.rules, each) for each in view.rules.cards if each in note.cards])
    return say("{name} showed {cards}.", name=view.players[note.seat], cards=cards)
