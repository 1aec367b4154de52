"""Sends a detective sheet to its phone, and checks and applies what the phone writes on it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.games.clue_diced.presenters.sheet.auto_fill import AutoFill, chance_sentence, chance_text
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks, OneOf, SheetHelp, cell_name, cells_by_name
from gameshelf.games.clue_diced.presenters.sheet.one_of_notes import NoteDraft, meaning, note_steps, numbered
from gameshelf.games.clue_diced.presenters.sheet.store import SheetStore
from gameshelf.games.clue_diced.presenters.turn_log import PhoneLog, older_turn_count
from gameshelf.presenters.phone_screens import Notepad
from gameshelf.presenters.saved_notes import SavedNotes


class ClueNotepad(Notepad[ClueView]):
    """It also carries the older turns of a long log, which would make the message of every move too large."""

    def __init__(self, store: SheetStore, log: PhoneLog) -> None:
        self._store, self._log = store, log
        self._auto_notes: dict[Seat | None, tuple[OneOf, ...]] = {}  # As last worked out. They are numbered first.

    def basis(self, view: ClueView, notes: SavedNotes) -> object:
        if not view.hand:
            return None
        return AutoFill.cache_key(view, self._store.load(view, notes).help), older_turn_count(view)

    def work(self, view: ClueView, notes: SavedNotes) -> Callable[[], Mapping[str, Any]]:
        wanted, older_turns = self._store.load(view, notes).help, self._log.older(view)

        def job() -> Mapping[str, Any]:
            auto_fill = AutoFill.of(view, wanted)
            self._auto_notes[view.seat] = auto_fill.one_of
            return {**_filled_in(view, auto_fill), "note_steps": note_steps(view), "older_turns": older_turns}

        return job

    def read(self, view: ClueView, notes: SavedNotes) -> Mapping[str, Any]:
        marks = self._store.load(view, notes)
        own = [note for note in marks.one_of if _note_of(view, _cell_names(note))]
        listed = [
            {"cells": _cell_names(note), "number": number, "why": meaning(view, note), "is_own": note in own}
            for note, number in numbered([*self._auto_notes.get(view.seat, ()), *own]).items()
        ]
        return marks.encode() | {"numbered_notes": listed}

    def write(self, view: ClueView, notes: SavedNotes, entries: Sequence[object]) -> bool:
        marks = self._store.load(view, notes)
        if is_valid := all(_apply(view, marks, entry) for entry in entries):
            self._store.save(view, notes, marks)
        return is_valid


def _apply(view: ClueView, marks: Marks, entry: object) -> bool:
    """A phone resends after a dead link, so each entry is idempotent: it sets a value, and never toggles one."""
    cells = cells_by_name(view)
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
    """None unless picking these cells makes a note of exactly them."""
    draft = NoteDraft(view)
    for name, cell in cells_by_name(view).items():
        if name in names:
            draft.toggle(cell)
    return draft.note if len(draft.so_far.cards) == len(names) else None


def _cell_names(note: OneOf) -> list[str]:
    return [cell_name((card, note.seat)) for card in note.cards]


def _filled_in(view: ClueView, auto_fill: AutoFill) -> Mapping[str, Any]:
    cells = cells_by_name(view).items()
    chances = {name: chance for name, cell in cells if (chance := auto_fill.chance(cell)) is not None}
    return {
        "findings": {
            cell_name(cell): {"mark": Mark.of(each.present), "why": each.why.text()}
            for cell, each in auto_fill.findings.items()
        },
        "chances": {name: round(chance, 4) for name, chance in chances.items()},
        "percentages": {name: chance_text(chance) for name, chance in chances.items()},
        "chance_sentences": {name: chance_sentence(chance) for name, chance in chances.items()},
    }
