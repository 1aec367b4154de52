"""Latecomers at the computer, and people who hold up the table."""

import pytest

from gameshelf.engine.moves import PlayerMove
from gameshelf.games.catalogue import GAMES
from gameshelf.selftest.play_game import wait_until_wanted
from gameshelf.storage.plans import Driver
from gameshelf.storage.records import read_match
from tests.saving import replay_of, session_of
from tests.tables import deal, plan_for


def start(user, game, seats, **options):
    user.window.start_game(plan_for(game, seats, first=0, **options), seed=1)
    wait_until_wanted(user)
    return user.window.page


def test_a_latecomer_takes_a_bots_seat_under_their_own_name_and_pawn(user):
    user.window.settings.pawns["gran"] = "teal"
    page = start(user, "clue-diced", "pbb")
    user.press("menu")
    user.press("driver-2")
    user.type("latecomer", "ann")
    user.press("take")
    assert user.find("problem").text().startswith("Two players are called")
    user.type("latecomer", " Gran ")
    user.press("take")
    gran = page.host.plan.players[2]
    assert (gran.name, gran.colour, gran.is_person, gran.driver) == ("Gran", "teal", True, Driver.AT_COMPUTER)
    assert (page.table.snapshot.view.players[2], page.table.snapshot.view.seat) == ("Gran", None)
    replay = replay_of(page.host.record_path)
    assert [replay.snapshot(at).players[2].name for at in (0, replay.length)] == ["Cy", "Gran"]


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_makes_one_move_and_the_seat_stays_the_persons(qtbot, monkeypatch, game):
    monkeypatch.setenv("GAMESHELF_OFFLINE", "1")
    session, moves = session_of(deal(plan_for(game, first=0), seed=1), auto_throw=game == "clue-diced"), []
    host = session.host
    session.start()
    qtbot.waitUntil(lambda: bool(host.awaited))
    plan, (asked,) = host.plan, host.prompts
    session.moved.connect(moves.append)
    session.autoplay.move_for(1)
    assert host.prompts == (asked,)
    session.autoplay.move_for(0)
    qtbot.waitUntil(lambda: bool(moves and host.awaited), timeout=30_000)
    session.close()
    made = [move.by for move in read_match(host.record_path).moves if isinstance(move, PlayerMove)]
    assert (made[-1], asked in host.prompts, host.plan) == (0, False, plan)


def test_the_timer_stops_for_a_pause_and_only_ever_offers_a_bot(user):
    page = start(user, "clue-diced", "ppp", timer=30)
    timer, asked = page.session.turn_timer, page.host.prompts
    page.back()
    left = timer.left
    timer.tick()
    assert timer.left == left
    user.press("resume")
    for _ in range(40):
        timer.tick()
    user.settle()
    assert (timer.left, page.host.prompts, user.find("timer").text().strip()) == (0, asked, "Let a bot move")
    user.press("timer")
    assert not user.find("move-for-1")
    user.press("move-for-0")
    assert (page.session.autoplay.absent, page.host.prompts == asked) == ({0}, False)
