"""The detective sheet's marks, on their way to and from a phone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.sheet.marks import (
    AutoFill,
    Mark,
    Marks,
    OneOf,
    SheetHelp,
    cell_name,
    chance_text,
)
from gameshelf.games.clue_diced.presenters.sheet.one_of_notes import NoteDraft, meaning
from gameshelf.games.clue_diced.presenters.sheet.store import SheetStore
from gameshelf.games.clue_diced.presenters.turn_log import PhoneLog, turns_filed
from gameshelf.presenters.notes import Notes
from gameshelf.presenters.phone import Notepad


class ClueNotepad(Notepad[ClueView]):
    """It also carries the early turns of a long log, which would weigh down the message that every move brings."""

    def __init__(self, folder: SheetStore, accounts: PhoneLog) -> None:
        self._folder, self._accounts = folder, accounts

    def basis(self, view: ClueView, notes: Notes) -> object:
        return (AutoFill.basis(view, self._folder.load(view, notes).help), turns_filed(view)) if view.hand else None

    def work(self, view: ClueView, notes: Notes) -> Callable[[], Mapping[str, Any]]:
        wanted, filed = self._folder.load(view, notes).help, self._accounts.filed(view)
        return lambda: {**_workings(view, wanted), "filed": filed}

    def read(self, view: ClueView, notes: Notes) -> Mapping[str, Any]:
        marks = self._folder.load(view, notes)
        return marks.encode() | {"jotted": _listed(view, marks.one_of)}

    def write(self, view: ClueView, notes: Notes, entries: Sequence[object]) -> bool:
        marks = self._folder.load(view, notes)
        if makes_sense := all(_enter(view, marks, entry) for entry in entries):
            self._folder.save(view, notes, marks)
        return makes_sense


def _enter(view: ClueView, marks: Marks, entry: object) -> bool:
    """An entry may come twice, so each says how things are to be, and none toggles."""
    cells = _cells(view)
    match entry:
        case {"type": "mark", "cell": str(name), "mark": str(mark)} if name in cells and mark in list(Mark):
            marks[cells[name]] = Mark(mark)
        case {"type": "help", "help": str(wanted)} if wanted in list(SheetHelp):
            marks.help = SheetHelp(wanted)
        case {"type": "one-of", "cells": list(names), "kept": bool(kept)} if note := _note_of(view, names):
            if kept != (note in marks.one_of):
                marks.toggle(note)
        case _:
            return False
    return True


def _note_of(view: ClueView, names: Sequence[object]) -> OneOf | None:
    """Only what the window's pencil could have written."""
    jotting = NoteDraft(view)
    for name, cell in _cells(view).items():
        if name in names and not jotting.is_full:
            jotting = jotting.with_cell(cell)
    return jotting.note if len(jotting.cards) == len(names) else None


def _cells(view: ClueView) -> dict[str, Cell]:
    cells = ((card, seat) for card in view.rules.cards for seat in (*range(len(view.players)), None))
    return {cell_name(cell): cell for cell in cells}


def _listed(view: ClueView, notes: Iterable[OneOf]) -> list[Mapping[str, Any]]:
    named = ((note, [cell_name((card, note.seat)) for card in note.cards]) for note in notes)
    return [{"cells": cells, "why": meaning(view, note)} for note, cells in named if _note_of(view, cells)]


def _workings(view: ClueView, wanted: SheetHelp) -> Mapping[str, Any]:
    auto_fill = AutoFill.of(view, wanted)
    chances = {name: chance for name, cell in _cells(view).items() if (chance := auto_fill.chance(cell)) is not None}
    return {
        "findings": {
            cell_name(cell): {"present": each.present, "why": each.why.text()}
            for cell, each in auto_fill.findings.items()
        },
        "chances": {name: round(chance, 4) for name, chance in chances.items()},
        "percentages": {name: chance_text(chance) for name, chance in chances.items()},
        "shows": _listed(view, auto_fill.one_of),
    }
