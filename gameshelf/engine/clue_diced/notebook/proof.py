"""A puzzle's worked solution: only those deductions that are needed to find the envelope."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto

from gameshelf.engine.clue_diced.notebook.deducing import deductions
from gameshelf.engine.clue_diced.notebook.sheet import Cell, Finding, seen_facts
from gameshelf.engine.clue_diced.notebook.wording import Because
from gameshelf.engine.clue_diced.rules import colour_of, role_of
from gameshelf.engine.clue_diced.view import ClueView, Showed
from gameshelf.engine.refusals import Reason
from gameshelf.engine.remarks import Remark
from gameshelf.i18n import Message


class Depth(IntEnum):
    """The kinds of argument, from the easiest to the hardest."""

    CROSSING_OFF = auto()  # Passes, a peek, and what is left over.
    OVERHEARING = auto()  # Which card one rival must have shown another.
    COUNTING = auto()  # What the size of a hand leaves room for.


@dataclass(frozen=True, slots=True)
class Step:
    why: Remark
    marks: Mapping[Cell, bool]  # The first is the one that `why` speaks of.
    depth: Depth


_SHOWS = (Because.SHOWED_NOT_YOURS, Because.SHOWED_NOT_THEIRS, Because.SHOWED_ONLY_OPTION)
_DEPTHS: dict[Reason, Depth] = {
    **dict.fromkeys(_SHOWS, Depth.OVERHEARING),
    Because.HAND_FULL: Depth.COUNTING,
    Because.HAND_NEEDS_ALL: Depth.COUNTING,
}


def proof(view: ClueView) -> tuple[Step, ...] | None:
    """From what the seat has seen to the whole envelope.

    None if the envelope is not settled, or only by weighing many clues at once, which no step could explain.
    """
    findings, seen = deductions(view), seen_facts(view)
    needed = {cell for cell, finding in findings.items() if cell[1] is None and finding.present}
    if len(needed) < len(view.rules.roles):
        return None
    earlier = dict(findings)
    while len(earlier) > len(seen):
        cell, finding = earlier.popitem()
        if cell in needed:
            if (premises := _premises(view, cell, finding, earlier)) is None:
                return None
            needed.update(premises)
    return _steps(view, {cell: found for cell, found in findings.items() if cell in needed and cell not in seen})


def _premises(view: ClueView, cell: Cell, finding: Finding, earlier: Mapping[Cell, Finding]) -> list[Cell] | None:
    """The earlier marks that this mark's reason depends on, or None if they cannot be listed."""
    card, place = cell
    row = [(card, other) for other in (*range(len(view.players)), None)]
    column = [(other, place) for other in view.rules.cards]

    def marked(cells: Iterable[Cell], present: bool) -> list[Cell]:
        return [each for each in cells if each in earlier and earlier[each].present == present]

    match finding.why.reason:
        case Because.PASSED:
            return []
        case Because.HELD_ELSEWHERE | Because.IN_ENVELOPE:
            return marked(row, True)
        case Because.NOBODY_HOLDS | Because.ONLY_HAND_LEFT:
            return marked(row, False)
        case Because.LAST_OF_ROLE | Because.ROLE_TAKEN:
            return marked((each for each in column if role_of(each[0]) == role_of(card)), not finding.present)
        case Because.PEEKED:
            return marked((each for each in column if colour_of(each[0]) == colour_of(card)), False)
        case Because.HAND_FULL | Because.HAND_NEEDS_ALL:
            return marked(column, not finding.present)
        case reason if reason in _SHOWS:
            shows = (each for each in view.log if isinstance(each, Showed) and each.seat == place and not each.card)
            rests = ([(other, place) for other in show.asked if other != card] for show in shows if card in show.asked)
            return next((rest for rest in rests if marked(rest, False) == rest), None)
        case _:
            return None


def _steps(view: ClueView, findings: Mapping[Cell, Finding]) -> tuple[Step, ...]:
    """A tick's step includes the crosses in its row. Marks with the same explanation share one step."""
    steps: dict[Message, Step] = {}
    for (card, place), finding in findings.items():
        if finding.why.reason in (Because.HELD_ELSEWHERE, Because.IN_ENVELOPE):
            continue
        marks = {(card, place): finding.present}
        if finding.present:
            marks |= {(card, other): False for other in (*range(len(view.players)), None) if other != place}
        sentence = finding.why.text()
        before = steps[sentence].marks if sentence in steps else {}
        steps[sentence] = Step(finding.why, {**before, **marks}, _DEPTHS.get(finding.why.reason, Depth.CROSSING_OFF))
    return tuple(steps.values())
