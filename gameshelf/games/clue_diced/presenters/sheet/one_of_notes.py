"""Notes that a player "showed one of these": making one by hand, numbering them, and saying what they mean."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.games.clue_diced.presenters.sheet.marks import OneOf
from gameshelf.i18n import AnyText, Message, any_of, say, sentences

ONE_OF = say("One of…")
ONE_OF_HELP = say("Note that a player showed one of several cards: choose their boxes in that player’s column.")
INSTRUCTIONS = (  # With no box chosen, with one, and with two.
    ONE_OF_HELP,
    say("Now choose another box in the same column."),
    say("Choose a third box, or press “{button}” again to finish.", button=ONE_OF),
)


@dataclass(frozen=True)
class NoteDraft:
    """A note in the making."""

    view: ClueView
    seat: Seat | None = None
    cards: tuple[str, ...] = ()

    def with_cell(self, cell: Cell) -> Self:
        """A box that is in it already is taken out, and one in another player's column starts afresh."""
        card, seat = cell
        if seat not in self.view.opponents:
            return self
        cards = set(self.cards if seat == self.seat else ()) ^ {card}
        return replace(self, seat=seat, cards=self.view.rules.in_order(cards))

    @property
    def begun(self) -> list[OneOf]:
        return [] if self.seat is None else [OneOf(self.seat, self.cards)]

    @property
    def note(self) -> OneOf | None:
        return self.begun[0] if len(self.cards) > 1 else None

    @property
    def is_full(self) -> bool:
        """No question names more cards than there are roles."""
        return len(self.cards) == len(self.view.rules.roles)

    @property
    def instruction(self) -> Message:
        return INSTRUCTIONS[len(self.cards)]


def numbered(notes: Iterable[OneOf]) -> dict[Cell, list[int]]:
    """The numbers to write in each cell. Each column counts from 1."""
    counts, numbers = Counter[Seat](), defaultdict[Cell, list[int]](list)
    for note in dict.fromkeys(notes):
        counts[note.seat] += 1
        for card in note.cards:
            numbers[card, note.seat].append(counts[note.seat])
    return dict(numbers)


def explain_one_of(view: ClueView, cell: Cell, notes: Iterable[OneOf]) -> AnyText:
    card, seat = cell
    return sentences(
        *(meaning(view, each) for each in dict.fromkeys(notes) if each.seat == seat and card in each.cards)
    )


def meaning(view: ClueView, note: OneOf) -> Message:
    cards = any_of([card_name(view.rules, each) for each in view.rules.cards if each in note.cards])
    return say("{name} showed {cards}.", name=view.players[note.seat], cards=cards)
