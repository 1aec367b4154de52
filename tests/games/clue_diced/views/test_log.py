"""The log in its several places, the names on the felt, and the chart."""

from dataclasses import replace

from PySide6.QtCore import Qt

from gameshelf.engine.clue_diced.moves import Accuse, Roll, Show, Skip, Suggest
from gameshelf.storage.saves import Save
from gameshelf.views.kit.overlay import top_overlay
from tests.english import english
from tests.games.clue_diced.views.staging import (
    DEAL,
    PLAN,
    all_words,
    bare_table,
    played,
    point_at,
    sight_of,
    worked_out,
)

SHOWN = (Roll(("blue", "red", "red"), "eye"), Suggest(0, ("brains:blue", "brawn:red")), Show(2, "brawn:red"))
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


def test_the_hand_and_the_house_rules_are_named(user):
    table, match = bare_table(user), played(DEAL, plan=replace(PLAN, house_rules={"title": "Gran’s way"}))
    table.draw(sight_of(match, 1))
    mat = table.stage.pieces["hand-mat"]
    assert (mat.look.text, mat.look.colour) == ("Ben’s cards", "yellow")
    assert all(mat.rect.contains(table.stage.pieces[key].rect) for key in table.stage.keys("hand:"))
    table.draw(sight_of(match, None))
    assert table.stage.pieces["nameplate"].look.small_print == "House rules: \u2068Gran’s way\u2069"
    as_recorded = played(DEAL, plan=replace(PLAN, house_rules={"title": "Clue Diced"}))
    table.draw(sight_of(as_recorded, None))
    assert table.stage.pieces["nameplate"].look.small_print == english(table.case.where)


def test_the_chart_opens_from_memories_and_the_replay_and_a_wrong_accusers_line_ends(user):
    wrong = (*SHOWN, Skip(0), Accuse(0, ("brains:red", "brawn:purple")))
    right = (Roll(("white", "purple", "red"), "eye"), Suggest(1, DEAL.envelope), Skip(1), Accuse(1, DEAL.envelope))
    save = Save(played(DEAL, *wrong, *right), PLAN)
    save.write()
    save.close()
    user.window.show_memories()
    user.wait_for(lambda: user.find("chart"), "the tile")
    for way_on in ("replay", "back"):
        user.press("chart")
        user.wait_for(lambda: user.find("knowledge").series, "the chart")
        assert list(map(len, user.find("knowledge").series)) == [2, 3, 3]
        assert user.find("knowledge").accessibleDescription().startswith("Ann accused wrongly in turn 1")
        user.key(Qt.Key.Key_Escape)
        user.press(way_on)
