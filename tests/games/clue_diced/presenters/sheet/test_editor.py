from gameshelf.games.clue_diced.presenters.sheet.auto_fill import AutoFill
from gameshelf.games.clue_diced.presenters.sheet.editor import SheetEditor
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks, OneOf, SheetHelp
from tests.english import english
from tests.games.clue_diced.deals import DEAL, SHOWN, played

OPEN_CELL = ("brains:yellow", None)


def sheet_with(help_level=SheetHelp.SEEN, moves=()):
    view = played(DEAL, *moves).view(0)
    editor = SheetEditor(view, Marks(help_level))
    editor.auto_fill = AutoFill.of(view, help_level)
    return editor


def make_note(editor, *cells):
    editor.press_one_of()
    return [editor.click(cell) for cell in cells]


def test_chances_are_shown_only_when_asked_for():
    assert "%" not in english(sheet_with(SheetHelp.CERTAIN).explanation(OPEN_CELL))
    assert "The chance is 20%." in english(
        sheet_with(SheetHelp.CHANCES).explanation(OPEN_CELL)
    )  # Ann holds one of six.


def test_what_the_app_has_filled_in_cannot_be_changed():
    editor, passed = sheet_with(moves=SHOWN), ("brains:blue", 1)
    assert [editor.is_clickable(passed), editor.click(passed), editor.set_mark(passed, Mark.TICK)] == [False] * 3
    assert (editor.contents()[passed].mark, editor.marks[passed]) == (Mark.CROSS, Mark.BLANK)


def test_a_note_stays_in_one_opponents_column_and_ends_when_it_is_full():
    editor = sheet_with()
    ignored, abandoned = [("brains:red", 0), ("brains:red", None)], ("brains:blue", 2)
    assert make_note(editor, *ignored, abandoned, ("brawn:red", 1), ("brains:red", 1)) == [False] * 4 + [True]
    assert (editor.marks.one_of, editor.is_making_note) == ([OneOf(1, ("brains:red", "brawn:red"))], False)


def test_one_cell_makes_no_note():
    editor = sheet_with()
    make_note(editor, ("brains:red", 1))
    assert english(editor.explanation(OPEN_CELL)) == "Now choose another box in the same column."
    assert (editor.press_one_of(), editor.marks.one_of) == (False, [])


def test_each_column_numbers_its_notes_and_erasing_a_cell_takes_its_notes():
    editor = sheet_with()
    for seat, other in ((1, "brawn:red"), (2, "brawn:red"), (1, "brawn:blue")):
        make_note(editor, ("brains:red", seat), (other, seat))
    assert [editor.contents()["brains:red", seat].note_numbers for seat in (1, 2)] == [(1, 2), (1,)]
    editor.erase(("brawn:red", 1))
    assert editor.marks.one_of == [OneOf(2, ("brains:red", "brawn:red")), OneOf(1, ("brains:red", "brawn:blue"))]
