"""One detective's attempt at one puzzle: their marks, the hints that they took, and their stars."""

from collections.abc import Mapping
from dataclasses import dataclass

from gameshelf.bots.clue_diced.puzzles import Puzzle
from gameshelf.engine.clue_diced.notebook import Finding, deductions, seen_facts, witnessed
from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.games.clue_diced.detective_profiles import MOST_STARS, Detective
from gameshelf.games.clue_diced.presenters.casebook.levels import LEVELS, PuzzleId
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks
from gameshelf.i18n import AnyText, Message, say, say_n, sentences

_HINTS_FOR_TWO_STARS = 2


@dataclass(frozen=True)
class SolutionStep:
    """A hint, or a step of the worked solution."""

    text: AnyText
    marks: Mapping[Cell, bool]

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(card for card, _ in self.marks))[:2]

    def write_on(self, marks: Marks) -> None:
        for cell, present in self.marks.items():
            marks[cell] = Mark.of(present)


def _stars_after(hints: int) -> int:
    """Only hints that deduce something are counted."""
    return MOST_STARS - (hints > 0) - (hints > _HINTS_FOR_TWO_STARS)


class PuzzleAttempt:
    def __init__(self, puzzle: Puzzle, detective: Detective) -> None:
        self.puzzle = puzzle
        self.puzzle_id = PuzzleId(puzzle.difficulty, puzzle.seed, puzzle.is_long_easy)
        self.stars = detective.stars.get(self.puzzle_id.key)  # None until it is answered.
        stored = stored if isinstance(stored := detective.unfinished.get(self.puzzle_id.key), dict) else {}
        self.marks = Marks.decode(stored)
        self.hints = max(0, hints) if isinstance(hints := stored.get("hints"), int) else 0
        self.ticked_off: list[int] = clues if isinstance(clues := stored.get("ticked_off"), list) else []
        self._findings, self._witnessed = deductions(puzzle.view), witnessed(puzzle.view)

    def store_in(self, detective: Detective) -> None:
        """Only the first answer to a puzzle counts."""
        if self.stars is None:
            detective.unfinished[self.puzzle_id.key] = self.marks.encode() | {
                "hints": self.hints,
                "ticked_off": self.ticked_off,
            }
        else:
            detective.stars.setdefault(self.puzzle_id.key, self.stars)
            detective.unfinished.pop(self.puzzle_id.key, None)

    @property
    def worked_solution(self) -> list[SolutionStep]:
        seen = {cell: finding.present for cell, finding in seen_facts(self.puzzle.view).items()}
        start = SolutionStep(say("Mark the cards that you hold or have seen. None of them is in the envelope."), seen)
        return [start, *(SolutionStep(step.why.text(), step.marks) for step in self.puzzle.steps)]

    @property
    def stars_at_stake(self) -> int:
        return _stars_after(self.hints)

    @property
    def hint_costs_star(self) -> bool:
        """It does not depend on whether a deduction on the sheet is right, or it would give that away."""
        return not self._free_hint() and _stars_after(self.hints + 1) < self.stars_at_stake

    @property
    def stakes(self) -> Message:
        return say_n(
            "You have one accusation, and it is worth {count} star.",
            "You have one accusation, and it is worth {count} stars.",
            self.stars_at_stake,
        )

    def hint(self) -> SolutionStep:
        """Writes the next thing on the sheet: first what was seen, which is free, and then one deduction."""
        if not (step := self._free_hint()):
            if not (step := self._correction(self._findings) or self._next_deduction()):
                return SolutionStep(say("Your sheet has the whole answer. Accuse!"), {})
            self.hints += 1
        step.write_on(self.marks)
        return step

    def tick_off(self, clue: int, ticked: bool) -> None:
        self.ticked_off = [each for each in self.ticked_off if each != clue] + [clue] * ticked

    def accuse(self, cards: tuple[str, ...]) -> None:
        if self.stars is None:
            self.stars = self.stars_at_stake if cards == self.puzzle.solution else 0

    @property
    def verdict(self) -> Message:
        if not self.stars:
            return say("Not this time. Here is how it could be worked out.")
        points = self.stars * LEVELS[self.puzzle.difficulty].points
        return say_n("Case solved! You earn {count} point.", "Case solved! You earn {count} points.", points)

    def _free_hint(self) -> SolutionStep | None:
        """What takes no deduction: the cards that were seen, and the passes."""
        start, *steps = self.worked_solution
        # Crossing off the envelope's column is enough to show that the first step is understood.
        has_begun = all(self.marks[cell] is Mark.CROSS for cell in start.marks if cell[1] is None)
        passes = (step for step in steps if step.marks.keys() <= self._witnessed.keys() and not self._has(step))
        return self._correction(self._witnessed) or (next(passes, None) if has_begun else start)

    def _correction(self, findings: Mapping[Cell, Finding]) -> SolutionStep | None:
        for cell, finding in findings.items():
            if self.marks[cell] is Mark.of(not finding.present):
                return SolutionStep(
                    sentences(say("One of your marks was wrong."), finding.why.text()), {cell: finding.present}
                )
        return None

    def _next_deduction(self) -> SolutionStep | None:
        if all(self.marks[card, None] is Mark.TICK for card in self.puzzle.solution):
            return None
        return next(step for step in self.worked_solution[1:] if not self._has(step))

    def _has(self, step: SolutionStep) -> bool:
        """A tick says all that the crosses beside it do."""
        telling = {cell: present for cell, present in step.marks.items() if present} or step.marks
        return all(self.marks[cell] is Mark.of(present) for cell, present in telling.items())
