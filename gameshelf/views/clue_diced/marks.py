"""A player's own part of their detective sheet, kept in the game's notes."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Self

from gameshelf.engine.moves import Seat
from gameshelf.views.table.table import Notes


class Help(StrEnum):
    """How much of the sheet fills itself in."""

    HAND = auto()
    CERTAIN = auto()
    CHANCES = auto()


class Mark(StrEnum):
    """In the order in which clicks go through them."""

    BLANK = auto()
    CROSS = auto()
    TICK = auto()
    MAYBE = auto()

    @property
    def following(self) -> "Mark":
        marks = list(Mark)
        return marks[(marks.index(self) + 1) % len(marks)]


@dataclass
class Marks:
    help: Help = Help.CERTAIN
    _cells: dict[str, Mark] = field(default_factory=dict)

    @classmethod
    def load(cls, notes: Notes, seat: Seat) -> Self:
        """Whatever in the note makes no sense is left out, and the rest is kept."""
        marks, note = cls(), notes.note(f"sheet.{seat}")
        if isinstance(note, dict):
            if note.get("help") in list(Help):
                marks.help = Help(note["help"])
            if isinstance(cells := note.get("marks"), dict):
                marks._cells = {key: Mark(mark) for key, mark in cells.items() if mark in list(Mark)}
        return marks

    def store(self, notes: Notes, seat: Seat) -> None:
        cells = {key: mark.value for key, mark in self._cells.items() if mark is not Mark.BLANK}
        notes.set_note(f"sheet.{seat}", {"help": self.help.value, "marks": cells})

    def __getitem__(self, cell: tuple[str, Seat | None]) -> Mark:
        return self._cells.get(_key(*cell), Mark.BLANK)

    def __setitem__(self, cell: tuple[str, Seat | None], mark: Mark) -> None:
        self._cells[_key(*cell)] = mark


def _key(card: str, seat: Seat | None) -> str:
    return f"{card}@{'envelope' if seat is None else seat}"
