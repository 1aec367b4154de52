"""“Large print” in the window: it holds while the screen is hers, and leaves nothing behind."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.engine.luck import Luck
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark
from gameshelf.games.clue_diced.views.sheet.wide_overlay import WideSheetOverlay
from gameshelf.selftest.play_game import step, table_page, wait_until_wanted
from gameshelf.storage.household import Household
from gameshelf.storage.household_file import Need
from gameshelf.views.table.spot import Spot
from gameshelf.views.theme import tuning
from tests.tables import plan_for, random_answer


@pytest.fixture(autouse=True)
def ordinary_text_afterwards(monkeypatch):
    monkeypatch.setattr(tuning, "text", 1.0)
    monkeypatch.setattr(DixitBots, "prepare", lambda *_: None)


def sit_down(user, game, seats, variant=None, first=0):
    """Ann needs large print."""
    user.window.household.set_need("Ann", Need.LARGE_PRINT, True)
    user.window.start_game(plan_for(game, seats, variant, first=first), 3)
    return table_page(user)


def on_show(page):
    return page.table.stage.pieces["large-card"]


def test_it_is_ticked_in_set_up_and_lasts_only_while_the_screen_is_hers(user):
    user.window.show_setup("dixit", plan_for("dixit", "pppp", first=0))
    for name in ("more", "large-print-0", "done", "start"):
        user.press(name)
    assert Household.load().find("Ann").needs == ["large-print"]
    page = table_page(user)
    assert (wait_until_wanted(user), tuning.text) == ("lift", 1)
    user.press("lift")
    large = user.find("large-card").height()
    assert (tuning.text, len(user.find_all("hand:"))) == (1.5, 6)
    assert large > 0.95 * page.table.stage.height()
    user.press("large-card")
    user.press("confirm")
    assert (wait_until_wanted(user), tuning.text) == ("lift", 1)
    assert not page.table.stage.keys("large-", "hand:")
    user.press("lift")
    assert (page.table.snapshot.view.seat, tuning.text, user.find("large-card")) == (1, 1, None)
    assert user.find_all("hand:")[0].height() < large / 1.5


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_the_card_that_she_gives_is_the_one_on_show(user, by_keyboard):
    user.by_keyboard = tuning.keyboard = by_keyboard
    page = sit_down(user, "dixit", "pbbb", first=1)
    wait_until_wanted(user)
    hand = page.host.view(0).hand
    user.press(f"hand:{hand[3]}")
    user.key(Qt.Key.Key_Right)
    user.press("large-card")
    assert on_show(page).look.picture == page.table.stage.pieces[f"hand:{hand[4]}"].look.picture
    user.press("confirm")
    assert page.host.view(0).played == (hand[4],)
    user.window.show_launcher()
    assert tuning.text == 1


def test_leafing_through_the_cards_changes_neither_of_two_picks(user):
    page = sit_down(user, "dixit", "pbb", first=1)
    wait_until_wanted(user)
    hand = page.host.view(0).hand
    for name in ("large-card", "previous", "large-card", "previous", "confirm"):
        user.press(name)
    assert set(page.host.view(0).played) == {hand[0], hand[-1]}


@pytest.mark.parametrize("others", ["bb", "pp"])
def test_she_votes_behind_the_curtain_where_the_large_cards_are(headless, others):
    table = headless(plan_for("dixit", f"pp{others}", first=1))
    table.evening.household.set_need("Ann", Need.LARGE_PRINT, True)
    while not table.settle().host.view(None).table:
        prompt = table.host.prompts[0]
        table.host.submit(random_answer(table.host.view(prompt.seat), Luck(0)), prompt.id)
    table.screen.ask_first(0)
    assert (table.settle().window.curtain, table.window.typing) == (0, None)


def test_the_open_table_looks_the_same_whichever_card_she_picked(user):
    def table_after_picking(slot):
        page = sit_down(user, "dixit", "pppp", "open")
        user.press("lift")
        user.press(f"slot:{slot}")
        user.press("confirm")
        assert page.host.view(0).played == (page.host.view(0).table[slot - 1],)
        wait_until_wanted(user)
        room = dict(page.table.stage.pieces)
        page.shared_screen.pass_to(1)
        user.press("lift")
        return room, page.table.stage.pieces

    user.window.household.set_need("Ben", Need.LARGE_PRINT, True)
    assert table_after_picking(2) == table_after_picking(7)


def test_her_sheet_opens_across_the_window_and_goes_with_the_screen(user):
    page = sit_down(user, "clue-diced", "ppp")
    while wait_until_wanted(user) != "answer" or page.table.snapshot.view.seat is None:
        step(user)
    sheet, view = page.table.sheet, page.table.snapshot.view
    assert not user.find("sheet")
    assert user.find_all("hand:")[0].height() > page.table.stage.height() / 3
    user.key(Qt.Key.Key_S)
    user.settle()
    assert user.find("sheet").width() > 0.95 * user.window.width()
    cell = next(card for card in reversed(view.rules.cards) if card not in view.hand), 1
    user.click(sheet.mapTo(user.window, sheet.place_of(cell).center().toPoint()))
    assert sheet.editor.contents()[cell].mark is Mark.CROSS
    page.shared_screen.pass_to(1)
    user.press("lift")
    assert not user.window.findChild(WideSheetOverlay)
    assert (sheet.isVisible(), sheet.editor.view.seat, tuning.text) == (True, 1, 1)
    assert sheet.width() < user.window.width() / 3
    page.shared_screen.pass_to(0)
    user.press("lift")
    assert sheet.editor.contents()[cell].mark is Mark.CROSS


def test_the_casebook_follows_its_detective(user):
    user.window.household.set_need("Ben", Need.LARGE_PRINT, True)
    user.window.show_solo("clue-diced", plan_for("clue-diced", "ppb"))
    assert tuning.text == 1
    user.tab_to(user.find("detective"))
    user.key(Qt.Key.Key_Down)
    assert tuning.text == 1.5
    user.press(next(spot for spot in user.window.findChildren(Spot) if spot.piece.on_click))
    user.press("open-sheet")
    assert user.find("sheet").width() > 0.95 * user.window.width()
    user.press("close-sheet")
    assert not user.find("sheet")


def test_the_page_after_her_game_is_laid_out_as_if_she_had_not_played(user):
    def layout_of_set_up():
        user.window.show_setup("dixit", plan_for("dixit", "pbbb"))
        for _ in range(3):
            user.settle()
        return [each.geometry() for each in user.window.page.findChildren(QWidget) if each.isVisible()]

    user.window.household.set_need("Ann", Need.LARGE_PRINT, True)
    before = layout_of_set_up()
    sit_down(user, "dixit", "pbbb")
    wait_until_wanted(user)
    assert layout_of_set_up() == before


def test_enter_takes_her_from_the_card_that_she_leafed_to_on_to_typing_its_clue(user):
    page = sit_down(user, "dixit", "pbbb")
    wait_until_wanted(user)
    user.key(Qt.Key.Key_Right)
    user.key(Qt.Key.Key_Return)
    assert page.table.draft.picks
    assert page.table.controls.entry.hasFocus()
