from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from gameshelf.bots.clue_diced.puzzles import seed_of_day
from gameshelf.games.clue_diced.detective_profiles import detective_named, detectives_file
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, OneOf
from gameshelf.views.launcher.page import Launcher
from tests.english import english

TODAY = f"easy/{seed_of_day(date.today())}/short"


def open_puzzle(user, key):
    user.press(key)
    user.wait_for(lambda: user.window.page.puzzle_screen, "the puzzle")
    return user.window.page.puzzle_screen


def click(user, sheet, cell):
    user.click(sheet.mapTo(user.window, sheet.place_of(cell).center().toPoint()))


def accuse(user, cards):
    user.press("accuse")
    for card in cards:
        user.press(f"suspect:{card}")
    user.press("accuse-finally")


def test_todays_case_by_keyboard_earns_stars_and_shows_its_working(user):
    user.by_keyboard = True
    user.press("solo-clue-diced")
    screen = open_puzzle(user, "today:easy")
    assert screen.sheet.editor.marks.encode()["marks"] == {}
    accuse(user, screen.presenter.attempt.puzzle.solution)
    assert user.find("headline").text() == "Case solved! You earn 3 points."
    assert [line.accessibleName() for line in user.find_all("line:")] == english(
        [s.text for s in screen.presenter.attempt.worked_solution]
    )
    assert len(user.find_all("told:")) == 2
    assert detective_named("Player 1").stars == {TODAY: 3}
    user.press("casebook")
    assert "You earned 3 stars." in user.find("today:easy").accessibleName()
    open_puzzle(user, "today:easy")
    assert not user.find("accuse")


def test_marks_notes_and_hints_outlast_the_page_and_belong_to_one_name(user):
    user.press("box-clue-diced")
    user.press("solo")
    screen = open_puzzle(user, "another:easy")
    view = screen.sheet.editor.view
    rival, (one, other) = view.opponents[0], view.rules.cards[5:7]
    user.press("hint")
    user.press("line:1")
    user.press("sheet-one-of")
    click(user, screen.sheet, (other, rival))
    click(user, screen.sheet, (one, rival))
    user.key(Qt.Key.Key_Escape)
    user.key(Qt.Key.Key_Escape)
    assert isinstance(user.window.page, Launcher)

    user.press("solo-clue-diced")
    work = open_puzzle(user, "another:easy").presenter.attempt
    assert (work.hints, work.ticked_off, work.marks.one_of) == (0, [1], [OneOf(rival, (one, other))])
    assert work.marks[view.hand[0], None] is Mark.CROSS
    user.press("back")
    user.find("detective").activated.emit(1)
    user.type("name", "<b>Zoe")
    user.press("ok")
    assert "<b>Zoe" in user.find("rank").accessibleName()
    assert open_puzzle(user, "another:easy").presenter.attempt.ticked_off == []


def test_a_wrong_answer_is_warned_of_but_allowed_and_a_damaged_file_is_told_and_kept(user, home):
    detectives_file().write_text("{")
    user.press("solo-clue-diced")
    screen = open_puzzle(user, "another:easy")
    own = screen.sheet.editor.view.hand[0]
    user.press("accuse")
    user.press(f"suspect:{own}")
    assert user.find("note").accessibleName().startswith("You hold ")
    user.press("put-away")
    accuse(user, [*screen.presenter.attempt.puzzle.solution, own])
    assert user.find("headline").text().startswith("Not this time.")
    user.press("another")
    user.wait_for(lambda: user.find("accuse"), "the next puzzle")
    assert user.window.page.puzzle_screen.presenter.attempt.puzzle.seed == screen.presenter.attempt.puzzle.seed + 1
    assert "stars may be missing" in user.window.findChild(QLabel, "toast").text()
    assert (home / "detectives.json.kept-1").read_text() == "{"
