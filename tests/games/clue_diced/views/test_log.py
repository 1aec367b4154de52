from PySide6.QtCore import Qt

from gameshelf.engine.clue_diced.moves import End, Roll, Skip, Suggest
from gameshelf.views.kit.overlay import top_overlay
from tests.games.clue_diced.deals import DEAL, SHOWN, played, sight_of
from tests.games.clue_diced.views.staging import (
    all_words,
    bare_table,
    point_at,
    tab_to,
    worked_out,
)

SECRET = "Secret: Rita Ember (brawn)."


def test_the_whole_log_leaves_the_sheet_in_reach_and_goes_with_its_reader(user):
    table, match = bare_table(user), played(DEAL, *SHOWN)
    table.draw(sight_of(match, 0))
    worked_out(user, table)
    user.press("open-log")
    whole = top_overlay(user.window)
    assert SECRET in whole.text.toPlainText()
    point_at(user, table, ("brawn:red", 2))
    assert "Cy showed you Rita Ember (brawn)." in all_words(whole)

    table.draw(sight_of(match, None))
    assert not top_overlay(user.window)
    assert not any(SECRET in text or "showed you" in text for text in all_words(user.window))


def test_the_log_takes_the_spare_room_and_covers_nothing(user):
    table = bare_table(user)
    table.draw(sight_of(played(DEAL, *SHOWN), 0))
    usual = table.stage.pieces["log-paper"].rect
    for size in ((1900, 720), (1000, 1000)):
        user.window.resize(*size)
        user.settle()
        paper = table.stage.pieces["log-paper"].rect
        assert paper.width() * paper.height() > 3 * usual.width() * usual.height()
        assert table.stage.rect().contains(table.log.geometry())
        assert [key for key, each in table.stage.pieces.items() if each.rect.intersects(paper)] == ["log-paper"]
        assert not table.log.geometry().intersects(table.sheet.geometry())


def test_the_logs_paper_follows_a_resize_that_comes_in_the_middle_of_drawing(user):
    table, match = bare_table(user), played(DEAL, *SHOWN)
    table.draw(sight_of(match, None))
    table.said.connect(lambda _: table.stage.rescaled.emit())
    table.draw(sight_of(match, 0))
    assert not table.stage.pieces["log-paper"].rect.intersects(table.stage.pieces["sheet-paper"].rect)


def test_the_log_follows_play_unless_it_was_scrolled_back(user):
    turn = Roll(("green", "white", "red"), "eye"), Suggest(0, ("brains:green", "brawn:white")), Skip(0), End(0)
    table, match = bare_table(user), played(DEAL, *turn)
    table.draw(sight_of(match, 2))
    user.settle()
    bar = table.log.verticalScrollBar()
    assert bar.value() == bar.maximum() > 0

    tab_to(user, table.log)
    user.key(Qt.Key.Key_PageUp)
    scrolled_to, end = bar.value(), bar.maximum()
    match.play(Roll(("red", "green", "blue"), "eye"))
    table.draw(sight_of(match, 2))
    user.settle()
    assert bar.value() == scrolled_to < end < bar.maximum()
