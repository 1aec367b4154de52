"""A seat's detective sheet, the same on the computer and on a phone: its own marks, and what the notebook fills in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Self

from gameshelf.engine.clue_diced.notebook import Chance, Finding, chances, deductions, seen_facts, witnessed
from gameshelf.engine.clue_diced.notebook.facts import Facts
from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import colour_of
from gameshelf.engine.clue_diced.view import ClueView, Showed
from gameshelf.engine.moves import Seat
from gameshelf.i18n import AnyText, percent, say, sentences
from gameshelf.presenters.notes import Notes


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

    @property
    def following(self) -> "Mark":
        marks = list(Mark)
        return marks[(marks.index(self) + 1) % len(marks)]


@dataclass(frozen=True)
class OneOf:
    """A note that a seat showed one of these cards. On the sheet its cells share a number."""

    seat: Seat
    cards: tuple[str, ...]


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
    def load(cls, notes: Notes, seat: Seat, usual: SheetHelp = SheetHelp.SEEN) -> Self:
        return cls.decode(notes.note(f"sheet.{seat}"), usual)

    @classmethod
    def decode(cls, note: object, usual: SheetHelp = SheetHelp.SEEN) -> Self:
        """Whatever in the note makes no sense is left out, and the rest is kept."""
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

    def store(self, notes: Notes, seat: Seat) -> None:
        notes.set_note(f"sheet.{seat}", self.encode())

    def encode(self) -> dict[str, Any]:
        cells = {key: mark.value for key, mark in self._cells.items() if mark is not Mark.BLANK}
        one_of = {"one_of": [[each.seat, *each.cards] for each in self.one_of]} if self.one_of else {}
        return {"help": self.help.value, "marks": cells} | one_of

    def toggle(self, note: OneOf) -> None:
        """Making the same note again rubs it out."""
        if note in self.one_of:
            self.one_of.remove(note)
        else:
            self.one_of.append(note)

    def rub_out(self, cell: Cell) -> None:
        card, seat = cell
        self[cell] = Mark.BLANK
        self.one_of = [each for each in self.one_of if each.seat != seat or card not in each.cards]

    def __getitem__(self, cell: Cell) -> Mark:
        return self._cells.get(cell_name(cell), Mark.BLANK)

    def __setitem__(self, cell: Cell, mark: Mark) -> None:
        self._cells[cell_name(cell)] = mark


@dataclass(frozen=True)
class AutoFill:
    """What the notebook fills in."""

    findings: Mapping[Cell, Finding] = field(default_factory=dict)
    chances: Mapping[str, Chance] = field(default_factory=dict)
    one_of: tuple[OneOf, ...] = ()

    @classmethod
    def of(cls, view: ClueView, wanted: SheetHelp) -> Self:
        """Too slow for the window's thread."""
        if wanted is SheetHelp.HAND or not view.hand:
            return cls(seen_facts(view))
        findings = witnessed(view) if wanted is SheetHelp.SEEN else deductions(view)
        ticked = {cell for cell, finding in findings.items() if finding.present}
        # A show that a known card accounts for tells nothing more.
        telling = (note for note in _hidden_shows(view) if all((card, note.seat) not in ticked for card in note.cards))
        return cls(findings, chances(view) if wanted is SheetHelp.CHANCES else {}, tuple(telling))

    @staticmethod
    def basis(view: ClueView, wanted: SheetHelp) -> object:
        """All that they depend on."""
        return view.seat, view.players, wanted, Facts.of(view), _hidden_shows(view)

    def chance(self, cell: Cell) -> float | None:
        card, seat = cell
        if chance := self.chances.get(card):
            return chance.envelope if seat is None else chance.seats[seat]
        return None


def _hidden_shows(view: ClueView) -> tuple[OneOf, ...]:
    shows = (event for event in view.log if isinstance(event, Showed) and not event.card)
    return tuple(dict.fromkeys(OneOf(event.seat, view.rules.in_order(event.asked)) for event in shows))


def rolled_cards(view: ClueView) -> tuple[str, ...]:
    """Those of the suspects on this turn's dice."""
    rolled = view.dice.suspects if view.dice and not view.outcome else ()
    return tuple(card for card in view.rules.cards if colour_of(card) in rolled)


def explain(view: ClueView, cell: Cell, auto_fill: AutoFill, marks: Marks) -> AnyText:
    """Why the notebook has marked a cell, or else what the cell asks."""
    if finding := auto_fill.findings.get(cell):
        return finding.why.text()
    card, seat, chance = card_name(view.rules, cell[0]), cell[1], auto_fill.chance(cell)
    if seat is None:
        question = say("Is {card} in the envelope?", card=card)
    else:
        question = say("Does {name} hold {card}?", name=view.players[seat], card=card)
    return sentences(
        question,
        "" if chance is None else say("The chance is {chance}.", chance=chance_text(chance)),
        say("Click or press Space to mark it.") if marks[cell] is Mark.BLANK else MARK_LABELS[marks[cell]],
    )


def chance_text(chance: float) -> AnyText:
    """Only what is certain may read as 0% or 100%."""
    return percent(min(0.99, max(0.01, chance)))


def cell_name(cell: Cell) -> str:
    card, seat = cell
    return f"{card}@{'envelope' if seat is None else seat}"
