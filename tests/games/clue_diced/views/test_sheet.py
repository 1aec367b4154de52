from PySide6.QtCore import Qt

from gameshelf.engine.clue_diced.moves import Roll, Show, Suggest
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks, OneOf, SheetHelp
from gameshelf.views.kit.focus import tab_stops
from tests.games.clue_diced.deals import DEAL, played, sight_of
from tests.games.clue_diced.views.staging import (
    act_out,
    bare_table,
    click_cell,
    lift,
    point_at,
    sit_down,
    tab_to,
    worked_out,
)

ROLL = Roll(("red", "green", "blue"), "eye")
OPEN_CELL = ("brains:yellow", None)


def choose_help(user, table, setting):
    user.choose("sheet-help", list(SheetHelp).index(setting))
    worked_out(user, table)


def test_by_hand_nothing_is_deduced_and_otherwise_a_deduction_explains_itself(user):
    table = sit_down(
        user, DEAL, Roll(("blue", "red", "red"), "eye"), Suggest(0, ("brains:blue", "brawn:red")), Show(2, "brawn:red")
    ).table
    passed = ("brains:blue", 1)
    point_at(user, table, passed)
    assert user.find("sheet-note").text() == "Ben passed when asked for Captain Marlin (brains) or Rita Ember (brawn)."
    click_cell(user, table, passed)
    assert table.sheet.editor.marks[passed] is Mark.BLANK

    choose_help(user, table, SheetHelp.HAND)
    assert passed not in table.sheet.editor.auto_fill.findings
    assert not table.sheet.editor.auto_fill.findings["brawn:red", None].present


def test_clicks_go_round_the_marks_and_a_right_click_rubs_out(user):
    table = sit_down(user, DEAL, ROLL).table
    marks = []
    for _ in range(5):
        click_cell(user, table, OPEN_CELL)
        marks.append(table.sheet.editor.marks[OPEN_CELL])
    assert marks == [Mark.CROSS, Mark.TICK, Mark.MAYBE, Mark.BLANK, Mark.CROSS]
    click_cell(user, table, OPEN_CELL, Qt.MouseButton.RightButton)
    assert table.sheet.editor.marks[OPEN_CELL] is Mark.BLANK


def test_the_grid_is_one_tab_stop_and_speaks_under_the_arrow_keys(user):
    table = sit_down(user, DEAL, ROLL).table
    assert [stop.objectName() for stop in tab_stops(table.sheet)] == ["sheet-help", "sheet-one-of"]
    tab_to(user, table.sheet)
    assert table.sheet.accessibleDescription() == "You were not dealt Rita Ember (brains)."
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Space):
        user.key(key)
    assert user.find("sheet-note").text() == "Is Otto Brass (brains) in the envelope? Your mark: no."


def test_marks_and_setting_are_each_seats_own_and_survive_leaving(user):
    page = sit_down(user, DEAL, ROLL)
    click_cell(user, page.table, OPEN_CELL)
    choose_help(user, page.table, SheetHelp.HAND)
    record = page.host.record_path
    user.window.show_launcher()
    user.window.resume_game(record)
    lift(user)
    page = user.window.page
    assert (page.table.sheet.editor.marks[OPEN_CELL], page.table.sheet.editor.marks.help) == (
        Mark.CROSS,
        SheetHelp.HAND,
    )
    assert user.find("sheet-help").currentText() == "Mark by hand"

    page.shared_screen.pass_to(1)
    lift(user)
    assert (page.table.sheet.editor.marks[OPEN_CELL], page.table.sheet.editor.marks.help) == (
        Mark.BLANK,
        SheetHelp.SEEN,
    )


def test_the_keyboard_stays_on_the_sheet_while_others_play(user):
    table, match = bare_table(user), played(DEAL)
    table.draw(sight_of(match, 2))
    tab_to(user, table.sheet)
    act_out(table, [notice.public for notice in match.play(ROLL)], sight_of(match, 2))
    assert table.sheet.hasFocus()


def test_a_show_is_noted_by_hand_and_explains_itself(user):
    page = sit_down(user, DEAL, ROLL)
    user.press("sheet-one-of")
    for card in ("brains:red", "brawn:blue"):
        click_cell(user, page.table, (card, 1))
    assert Marks.load(page.session.autosave, 0).one_of == [OneOf(1, ("brains:red", "brawn:blue"))]
    assert user.find("sheet-note").text().startswith("Ben showed Rita Ember (brains) or Captain Marlin (brawn).")
