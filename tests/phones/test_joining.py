"""Bringing a seat before the deal, and asking for one after it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import ENGLISH
from gameshelf.presenters.setup.last_table import opening_plan
from gameshelf.selftest.play_game import step, wait_until_wanted
from gameshelf.storage.plans import Driver
from gameshelf.storage.records import read_match
from gameshelf.storage.rulebooks import rulebook
from gameshelf.views.kit.overlay import top_overlay
from tests.phones.phoning import open_table


def connect(network, token=""):
    return network.connect(network.user.window.page.phones.service.address, token)


@pytest.mark.parametrize("game", GAMES)
def test_whoever_scans_joins_until_the_table_is_full_of_people(user, network, game):
    most = rulebook(game).player_counts()[-1]
    page = open_table(user, game, people=most - 2, bots=1)
    user.window.evening.household.remember("Guest 0")
    user.window.evening.household.update("Guest 0", pawn="black")
    guests = [connect(network).sit(None, f"Guest {number}") for number in range(2)]
    assert [each.table["seat"] for each in guests] == [most - 1, most - 2]
    assert page.host.plan.players[-1].colour == "black"
    assert connect(network).ask("refused", type="sit", seat=None, name="Late")["code"] == "no_room"
    user.press("play")
    user.wait_for(lambda: all(each.screen for each in guests), "the deal")
    header = read_match(page.host.record_path).header
    assert header.players == page.table.snapshot.view.players == opening_plan(game, user.window.settings, ENGLISH).names
    assert header.rules == rulebook(game).resolve(header.variant, most)


def test_before_the_deal_seats_can_go_and_pawns_change(user, network):
    page = open_table(user)
    di, eve, flo = (connect(network).sit(None, name) for name in ("Di", "Eve", "Flo"))
    eve.ask("table", type="stand")
    flo.after("table", lambda: user.press("remove-0"))
    user.wait_for(lambda: flo.table["seat"] == 3, "the seats to close up")
    assert (page.host.plan.names, di.table["seat"], eve.table["seat"]) == (("Ben", "Cy", "Di", "Flo"), 2, None)
    assert di.ask("refused", type="pawn", colour="yellow")["code"] == "pawn_taken"
    assert di.ask("table", type="pawn", colour="teal")["players"][2]["colour"] == "teal"
    assert connect(network, flo.token).table["seat"] == 3


def test_after_the_deal_no_seat_is_had_without_a_yes(user, network):
    page = open_table(user, people=3, bots=1)
    connect(network).sit(0, "Ann")
    user.press("to-phone-2")
    user.press("play")
    user.wait_for(lambda: page.host.has_moves, "the deal")
    late, rival = connect(network), connect(network)
    assert [each["open"] for each in late.table["players"]] == [False, False, True, True]
    for seat, code in ((0, "seat_taken"), (1, "seat_taken"), (None, "dealt")):
        assert late.ask("refused", type="sit", seat=seat, name="Max")["code"] == code

    assert late.ask("table", type="sit", seat=2, name="Cy")["is_asking"]
    assert late.after("refused", lambda: user.press("refuse-seat"))["code"] == "turned_down"
    late.send(type="sit", seat=3, name="Max")
    user.wait_for(lambda: user.find("give-seat"), "the question")
    assert top_overlay(user.window).accessibleName() == "Give Di’s seat to Max’s phone?"
    rival.ask("table", type="sit", seat=3, name="Rex")
    assert not any("screen" in message for message in late.heard)
    assert rival.after("refused", lambda: user.press("give-seat"))["code"] == "seat_taken"
    user.wait_for(lambda: late.screen, "the hand")
    assert (late.hand, page.host.plan.names) == (list(page.host.view(3).hand), ("Ann", "Ben", "Cy", "Max"))
    assert not any("screen" in message for message in rival.heard)


def test_the_question_waits_for_cards_to_be_put_away_and_for_the_hands_to_rest(user, network, monkeypatch):
    page = open_table(user, people=2, bots=1)
    user.press("play")
    user.press("claim-0")
    user.press("lift")
    monkeypatch.setattr("gameshelf.views.phones.seat_request_dialog.QUIET_MS", 60_000)
    late = connect(network)
    late.ask("table", type="sit", seat=2, name="Max")
    assert (user.find("consent"), page.table.snapshot.view.seat) == (None, 0)
    user.press("knock")
    question = top_overlay(user.window)
    assert (question.objectName(), page.table.snapshot.view.seat) == ("consent", None)
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Escape):
        user.key(key)
    user.press(question.findChild(QPushButton, "give-seat"))
    assert top_overlay(user.window) is question
    late.hang_up()
    user.wait_for(lambda: user.find("lift"), "the curtain")
    assert (page.table.snapshot.view.seat, page.host.plan.players[2].driver) == (None, Driver.BOT)


def test_a_rematch_with_one_more_keeps_the_phones_and_waits_for_the_newcomer(user, network):
    page = open_table(user)
    tokens = [each.token for each in network.seat_everyone(page)]
    user.window.show_setup("dixit", page.session.seating.rematch_plan())
    user.press("add-player")
    user.type("name-3", "Di")
    user.press("remove-0")
    user.press("start")
    assert [connect(network, token).table["seat"] for token in tokens[1:]] == [0, 1]
    assert not user.window.page.host.has_moves
    connect(network).sit(2, "Di")
    user.wait_for(lambda: user.window.page.host.has_moves, "the deal")


def test_the_question_waits_for_a_half_typed_vote(user, network):
    page = open_table(user, people=2, bots=1)
    user.press("play")
    while wait_until_wanted(user) != "ballot":
        step(user)
    user.wait_for(
        lambda: page.host.view(None).waiting == page.host.awaited and not page.session.holds.is_any, "the bot"
    )
    user.key(Qt.Key.Key_1)
    connect(network).ask("table", type="sit", seat=2, name="Max")
    assert user.find("knock")
    user.key(Qt.Key.Key_Backspace)
    user.wait_for(lambda: user.find("give-seat"), "the question")
