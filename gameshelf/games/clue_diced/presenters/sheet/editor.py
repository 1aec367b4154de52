"""One open detective sheet: what each cell shows and says, and what a click on it does."""

from dataclasses import dataclass

from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.sheet.auto_fill import AutoFill, chance_sentence
from gameshelf.games.clue_diced.presenters.sheet.marks import MARK_LABELS, Mark, Marks, OneOf, cells_by_name
from gameshelf.games.clue_diced.presenters.sheet.one_of_notes import NoteDraft, meaning, numbered
from gameshelf.i18n import AnyText, say, sentences


@dataclass(frozen=True)
class CellContent:
    mark: Mark
    is_filled_in: bool  # By the app. It is certain, so the player cannot change it.
    chance: float | None
    note_numbers: tuple[int, ...]


class SheetEditor:
    """A method that may change the marks returns whether it did, so that its caller can save them."""

    def __init__(self, view: ClueView, marks: Marks) -> None:
        self.view, self.marks = view, marks
        self.auto_fill = AutoFill()
        self._note_draft: NoteDraft | None = None

    @property
    def is_making_note(self) -> bool:
        return self._note_draft is not None

    def contents(self) -> dict[Cell, CellContent]:
        notes = self._numbered_notes()

        def content(cell: Cell) -> CellContent:
            finding = self.auto_fill.findings.get(cell)
            mark = Mark.of(finding.present) if finding else self.marks[cell]
            numbers = tuple(number for note, number in notes.items() if note.covers(cell))
            return CellContent(mark, finding is not None, self.auto_fill.chance(cell), numbers)

        return {cell: content(cell) for cell in cells_by_name(self.view).values()}

    def explanation(self, cell: Cell) -> AnyText:
        """Why the app has marked the cell, or else what the cell asks. While a note is made, what to do next."""
        if self._note_draft:
            return self._note_draft.instruction
        notes = [meaning(self.view, note) for note in self._numbered_notes() if note.covers(cell)]
        if finding := self.auto_fill.findings.get(cell):
            return sentences(finding.why.text(), *notes)
        return sentences(*notes, self._question(cell))

    def is_clickable(self, cell: Cell) -> bool:
        return self.is_making_note or cell not in self.auto_fill.findings

    def click(self, cell: Cell) -> bool:
        """Moves the cell on to its next mark, or picks it for the note that is being made."""
        if not self._note_draft:
            return self.set_mark(cell, self.marks[cell].following)
        self._note_draft.toggle(cell)
        return self._note_draft.is_full and self.press_one_of()

    def set_mark(self, cell: Cell, mark: Mark) -> bool:
        if cell in self.auto_fill.findings:
            return False
        self.marks[cell] = mark
        return True

    def erase(self, cell: Cell) -> bool:
        """The player's mark, and each of their notes that the cell is in."""
        self.marks[cell] = Mark.BLANK
        self.marks.one_of = [note for note in self.marks.one_of if not note.covers(cell)]
        return True

    def press_one_of(self) -> bool:
        """Starts a note, or finishes the one that is being made."""
        draft = self._note_draft
        self._note_draft = None if draft else NoteDraft(self.view)
        if not draft or not draft.note:
            return False
        self.marks.toggle(draft.note)
        return True

    def cancel_note(self) -> None:
        self._note_draft = None

    def _numbered_notes(self) -> dict[OneOf, int]:
        unfinished = [self._note_draft.so_far] if self._note_draft else []
        return numbered([*self.auto_fill.one_of, *self.marks.one_of, *unfinished])

    def _question(self, cell: Cell) -> AnyText:
        card, seat = card_name(self.view.rules, cell[0]), cell[1]
        chance, mark = self.auto_fill.chance(cell), self.marks[cell]
        if seat is None:
            question = say("Is {card} in the envelope?", card=card)
        else:
            question = say("Does {name} hold {card}?", name=self.view.players[seat], card=card)
        return sentences(
            question,
            "" if chance is None else chance_sentence(chance),
            say("Click or press Space to mark it.") if mark is Mark.BLANK else MARK_LABELS[mark],
        )
