import pytest

from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks, SheetHelp
from tests.games.clue_diced.deals import Notes


@pytest.mark.parametrize("note", [None, 7, "x", [], {"help": [], "marks": []}, {"help": "all", "marks": {"a": {}}}])
def test_a_damaged_note_gives_a_blank_sheet(note):
    assert Marks.load(Notes({"sheet.0": note}), 0) == Marks()


def test_a_damaged_mark_spoils_no_other():
    note = {"help": "chances", "marks": {"brains:red@1": 3, "brains:yellow@envelope": "tick"}}
    marks = Marks.load(Notes({"sheet.0": note}), 0)
    assert (marks.help, marks["brains:red", 1], marks["brains:yellow", None]) == (
        SheetHelp.CHANCES,
        Mark.BLANK,
        Mark.TICK,
    )
