"""Latecomers at the computer, and people who hold up the table."""

from gameshelf.selftest.play_game import wait_until_wanted
from gameshelf.storage.plans import Driver
from tests.saving import replay_of
from tests.tables import plan_for


def start(user, game, seats, **options):
    user.window.start_game(plan_for(game, seats, first=0, **options), seed=1)
    wait_until_wanted(user)
    return user.window.page


def test_a_latecomer_takes_a_bots_seat_under_their_own_name_and_pawn(user):
    user.window.evening.household.remember("Gran")
    user.window.evening.household.update("Gran", pawn="teal")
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


def test_a_timer_that_has_run_out_leads_to_a_bots_move(user):
    page = start(user, "clue-diced", "ppp", timer=30)
    asked = page.host.prompts
    for _ in range(30):
        page.session.turn_timer.tick()
    user.settle()
    assert user.find("timer").text().strip() == "Let a bot move"
    user.press("timer")
    assert not user.find("move-for-1")
    user.press("move-for-0")
    assert (page.session.autoplay.absent, page.host.prompts == asked) == ({0}, False)
