from dataclasses import replace

from PySide6.QtCore import QPoint, QRect, Qt

from gameshelf.engine.clue_diced.moves import Accuse, Eye, Finger, Roll, Show, Skip, Suggest
from gameshelf.games.clue_diced.presenters.case_stories import case_of
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.theme import tuning
from tests.english import english
from tests.games.clue_diced.deals import DEAL, PLAN, played, sight_of
from tests.games.clue_diced.views.staging import all_words, bare_table, click_cell, sit_down
from tests.tables import plan_for

ASKED = Suggest(0, ("brains:green", "brawn:white"))


def until_bonus(face):
    return DEAL, Roll(("green", "white", "red"), face), ASKED


def test_a_new_game_waits_at_its_case_file_which_can_be_read_again(user, monkeypatch):
    monkeypatch.setattr(tuning, "pace", 0.001)
    user.window.start_game(plan_for("clue-diced", "pbb", first=0), 3)
    page, story = user.window.page, case_of(user.window.page.host.plan).story
    for _ in range(5):
        user.settle()
    assert english(story) in top_overlay(user.window).accessibleName()
    assert not page.host.has_moves
    user.press("go-on")
    user.wait_for(lambda: page.table.snapshot.prompts and not page.director.busy, "the first turn")
    user.press("case-file")
    assert english(story) in top_overlay(user.window).accessibleName()
    assert page.session.holds.is_paused


def test_a_hint_covers_no_die_card_or_sheet_and_goes_with_its_question(user):
    page = sit_down(user, DEAL, Roll(("red", "yellow", "blue"), "eye"))
    user.press("hint")
    user.wait_for(lambda: user.find("advice"), "the hint")
    covered = user.find("advice").geometry()
    for widget in (*user.find_all("die:"), *user.find_all("hand:"), *user.find_all("socket:"), user.find("sheet")):
        assert not covered.intersects(QRect(widget.mapTo(page.table.stage, QPoint()), widget.size()))
    advice = user.find("advice").accessibleName()
    user.press("hide-cards")
    assert advice not in all_words(page)


def test_the_sheet_can_be_marked_while_a_secret_is_in_sight(user):
    page = sit_down(user, *until_bonus("eye"))
    page.host.submit(Eye(0), page.host.prompts[0].id)
    user.wait_for(lambda: user.find("got-it"), "the secret")
    click_cell(user, page.table, ("brains:red", 1))
    assert Marks.load(page.session.autosave, 0)["brains:red", 1] is Mark.CROSS
    assert user.find("got-it")


def test_the_final_accusation_is_unlike_the_finger_warns_and_is_never_made_by_enter(user):
    pointed = Finger(0, ("brains:red", "brawn:blue"))
    page = sit_down(user, *until_bonus("finger"), pointed, Show(1, "brains:red"))
    user.press("accuse")
    assert not [text for text in all_words(page.table) if "never puts you out" in text]
    assert "you are out" in user.find("stakes").accessibleName()
    user.press("suspect:brains:red")
    user.press("suspect:brawn:white")
    user.key(Qt.Key.Key_Return)
    assert not top_overlay(user.window)
    user.press("confirm")
    warning = top_overlay(user.window).accessibleDescription()
    assert "You saw Rita Ember (brains) in Ben’s hand" in warning
    assert "You hold Doctor Frost (brawn)" in warning
    user.key(Qt.Key.Key_Return)
    assert not page.host.view(None).out
    user.press("accuse-finally")
    assert page.host.view(None).out == (0,)


def test_nothing_tells_who_won_until_the_envelope_has(user):
    table, match, said = bare_table(user), played(*until_bonus("eye"), Skip(0)), []
    table.draw(sight_of(match, None))
    table.said.connect(said.append)
    for notice in match.play(Accuse(0, DEAL.envelope)):
        said.append(table.presenter.narrate(notice.public, match.view(None)))
        for beat in table.choreograph(notice.public, sight_of(match, None)):
            list(beat) if hasattr(beat, "__iter__") else None
            assert table.stage.sprites["plate:0"].look.status == "Investigating"
    assert english(said) == ["Ann accuses Doctor Frost (brains) and Iris Quill (brawn).", "The envelope is opened…"]
    assert table.stage.sprites["told:brawn:purple"].look.text.startswith("Iris Quill")


def test_the_hand_and_the_house_rules_are_named(user):
    table, match = bare_table(user), played(DEAL, plan=replace(PLAN, house_rules={"title": "Gran’s way"}))
    table.draw(sight_of(match, 1))
    mat = table.stage.pieces["hand-mat"]
    assert (mat.look.text, mat.look.player.colour) == ("Ben’s cards", "yellow")
    assert all(mat.rect.contains(table.stage.pieces[key].rect) for key in table.stage.keys("hand:"))
    table.draw(sight_of(match, None))
    assert table.stage.pieces["nameplate"].look.small_print == "House rules: \u2068Gran’s way\u2069"
    as_recorded = played(DEAL, plan=replace(PLAN, house_rules={"title": "Clue Diced"}))
    table.draw(sight_of(as_recorded, None))
    assert table.stage.pieces["nameplate"].look.small_print == english(table.case.where)
