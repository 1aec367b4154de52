"""What the app fills in on a detective sheet, at the level of help that its owner has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from gameshelf.engine.clue_diced.notebook import Chance, Finding, chances, deductions, seen_facts, witnessed
from gameshelf.engine.clue_diced.notebook.facts import Facts
from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.rules import colour_of
from gameshelf.engine.clue_diced.view import ClueView, Showed
from gameshelf.games.clue_diced.presenters.sheet.marks import OneOf, SheetHelp
from gameshelf.i18n import AnyText, percent, say


@dataclass(frozen=True)
class AutoFill:
    """The engine's findings, each cell's chance, and the shows that the seat did not see."""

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
    def cache_key(view: ClueView, wanted: SheetHelp) -> object:
        """A cache key: the result of `of` changes only when this does."""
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
    """The rows to highlight: the cards of the suspects on this turn's dice."""
    rolled = view.dice.suspects if view.dice and not view.outcome else ()
    return tuple(card for card in view.rules.cards if colour_of(card) in rolled)


def chance_sentence(chance: float) -> AnyText:
    return say("The chance is {chance}.", chance=chance_text(chance))


def chance_text(chance: float) -> AnyText:
    """Only what is certain may read as 0% or 100%."""
    return percent(min(0.99, max(0.01, chance)))
