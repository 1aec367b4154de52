"""What a player has written on their detective sheet, and how it is stored as JSON."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Self

from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.i18n import say
from gameshelf.presenters.saved_notes import SavedNotes


class SheetHelp(StrEnum):
    """How much of the sheet fills itself in."""

    HAND = auto()
    SEEN = auto()
    CERTAIN = auto()
    CHANCES = auto()


class Mark(StrEnum):
    """In the order in which clicks go through them."""

    BLANK = auto()
    CROSS = auto()
    TICK = auto()
    MAYBE = auto()

    @staticmethod
    def of(present: bool) -> "Mark":
        return Mark.TICK if present else Mark.CROSS

    @property
    def following(self) -> "Mark":
        marks = list(Mark)
        return marks[(marks.index(self) + 1) % len(marks)]


@dataclass(frozen=True)
class OneOf:
    """A note that a seat showed one of these cards. On the sheet its cells share a number."""

    seat: Seat
    cards: tuple[str, ...]

    def covers(self, cell: Cell) -> bool:
        card, seat = cell
        return seat == self.seat and card in self.cards


HELP_TITLE = say("Help with the sheet")
HELP_LABELS = {
    SheetHelp.HAND: say("Mark by hand"),
    SheetHelp.SEEN: say("Cross off what I see"),
    SheetHelp.CERTAIN: say("Cross off what is certain"),
    SheetHelp.CHANCES: say("Show chances"),
}
HELP_MEANINGS = {
    SheetHelp.HAND: say("Only the cards that you hold or are shown are filled in. You note who passes and who shows."),
    SheetHelp.SEEN: say(
        "Cards that you see, passes and “showed one of these” are noted for you. The deducing is yours."
    ),
    SheetHelp.CERTAIN: say("All that can be deduced is filled in, each mark with its reason."),
    SheetHelp.CHANCES: say("All that can be deduced is filled in, and every other box shows its chance."),
}
MARK_LABELS = {
    Mark.BLANK: say("Not marked."),
    Mark.CROSS: say("Your mark: no."),
    Mark.TICK: say("Your mark: yes."),
    Mark.MAYBE: say("Your mark: maybe."),
}


@dataclass
class Marks:
    help: SheetHelp = SheetHelp.SEEN
    _cells: dict[str, Mark] = field(default_factory=dict)
    one_of: list[OneOf] = field(default_factory=list)

    @classmethod
    def load(cls, notes: SavedNotes, seat: Seat, usual: SheetHelp = SheetHelp.SEEN) -> Self:
        return cls.decode(notes.note(f"sheet.{seat}"), usual)

    @classmethod
    def decode(cls, note: object, usual: SheetHelp = SheetHelp.SEEN) -> Self:
        """Skips any damaged entry, and keeps the rest."""
        marks = cls(usual)
        if isinstance(note, dict):
            if note.get("help") in list(SheetHelp):
                marks.help = SheetHelp(note["help"])
            if isinstance(cells := note.get("marks"), dict):
                marks._cells = {key: Mark(mark) for key, mark in cells.items() if mark in list(Mark)}
            for each in one_of if isinstance(one_of := note.get("one_of"), list) else ():
                match each:
                    case [int(seat), *cards] if all(isinstance(card, str) for card in cards):
                        marks.one_of.append(OneOf(seat, tuple(cards)))
        return marks

    def store(self, notes: SavedNotes, seat: Seat) -> None:
        notes.set_note(f"sheet.{seat}", self.encode())

    def encode(self) -> dict[str, Any]:
        cells = {key: mark.value for key, mark in self._cells.items() if mark is not Mark.BLANK}
        one_of = {"one_of": [[each.seat, *each.cards] for each in self.one_of]} if self.one_of else {}
        return {"help": self.help.value, "marks": cells} | one_of

    def toggle(self, note: OneOf) -> None:
        """Making the same note again erases it."""
        if note in self.one_of:
            self.one_of.remove(note)
        else:
            self.one_of.append(note)

    def __getitem__(self, cell: Cell) -> Mark:
        return self._cells.get(cell_name(cell), Mark.BLANK)

    def __setitem__(self, cell: Cell, mark: Mark) -> None:
        self._cells[cell_name(cell)] = mark


def cell_name(cell: Cell) -> str:
    card, seat = cell
    return f"{card}@{'envelope' if seat is None else seat}"


def cells_by_name(view: ClueView) -> dict[str, Cell]:
    """Every cell of the sheet, row by row."""
    cells = ((card, seat) for card in view.rules.cards for seat in (*range(len(view.players)), None))
    return {cell_name(cell): cell for cell in cells}
