"""The gentle timer, and a bot's move for someone who holds up the table."""

import pytest

from gameshelf.engine.moves import PlayerMove
from gameshelf.games.catalogue import GAMES
from tests.tables import plan_for


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_makes_one_move_and_the_seat_stays_the_persons(headless, game):
    table = headless(plan_for(game, first=0), auto_throw=game == "clue-diced")
    host, autoplay = table.host, table.session.autoplay
    plan, (asked,), before = host.plan, host.prompts, len(table.save.match.moves)
    autoplay.move_for(1)
    assert host.prompts == (asked,)
    autoplay.move_for(0)
    table.settle()
    made = [move.by for move in table.save.match.moves[before:] if isinstance(move, PlayerMove)]
    assert (made, asked in host.prompts, host.plan) == ([0], False, plan)


def test_the_timer_stops_for_a_pause_and_only_ever_offers_a_bot(headless):
    table = headless(plan_for("clue-diced", "ppp", first=0, timer=30))
    timer, asked = table.session.turn_timer, table.host.prompts
    table.pause(True)
    timer.tick()
    assert (timer.left, timer.is_shown) == (30, False)
    table.pause(False)
    timer.tick()
    assert (timer.left, timer.is_shown, timer.offers_bot) == (29, True, False)
    for _ in range(40):
        timer.tick()
    assert (timer.left, table.settle().host.prompts, timer.offers_bot) == (0, asked, True)


def test_a_bot_is_offered_at_once_for_someone_whose_last_move_it_made(headless):
    table = headless(plan_for("clue-diced", "ppp", first=0))
    assert not table.session.turn_timer.is_shown
    table.session.autoplay.move_for(0)
    timer = table.settle().session.turn_timer
    assert (table.host.awaited, timer.is_shown, timer.offers_bot) == ((0,), True, True)
