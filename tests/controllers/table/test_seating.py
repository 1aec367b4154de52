import pytest

from gameshelf.controllers.table.cues import PlayEvents
from gameshelf.controllers.table.holds import Hold
from gameshelf.controllers.table.screen_state import Curtain, Private
from gameshelf.controllers.table.seating import AtComputer, Bot, OnPhone
from gameshelf.controllers.table.shared_screen import Activity
from gameshelf.engine.luck import Luck
from gameshelf.errors import BadInput
from gameshelf.storage.plans import Driver
from tests.tables import plan_for, random_answer


def test_the_stored_values_of_drivers_stay_as_released():
    assert [each.driver for each in (AtComputer(), OnPhone(), Bot())] == ["computer", "phone", "bot"]


def test_a_refused_change_changes_nothing(headless):
    table = headless(plan_for("dixit", "ppb", first=0))
    table.screen.lift(0)
    plan = table.host.plan
    for change in (lambda: table.seating.change_seat(2, AtComputer("ann")), lambda: table.seating.remove_seat(2)):
        with pytest.raises(BadInput):
            change()
    assert (table.host.plan, table.screen.state) == (plan, Private(0))


def test_a_rematch_deals_back_in_whoever_left_their_seat_to_a_bot(headless):
    table = headless(plan_for("dixit", "pppb", first=3))
    table.seating.change_seat(0, Bot())
    table.seating.change_seat(1, OnPhone())
    plan = table.seating.rematch_plan()
    drivers = [Driver.AT_COMPUTER, Driver.ON_PHONE, Driver.AT_COMPUTER, Driver.BOT]
    assert ([each.driver for each in plan.players], plan.first) == (drivers, 0)
    assert table.host.plan.players[0].driver is Driver.BOT


def test_someone_who_comes_back_is_not_shown_moves_from_before_they_left(headless):
    played = []
    table = headless(plan_for("clue-diced", "ppb", first=1), on_wait=played.append, auto_throw=True)

    def answer():
        table.screen.lift(1)
        table.host.submit(random_answer(table.settle().host.view(1), Luck(1)), table.host.prompts[0].id)

    answer()
    assert (table.settle().host.awaited, table.screen.state) == ((1,), Private(1))
    table.seating.change_seat(0, Bot())
    assert table.screen.state == Curtain(1)
    table.screen.lift(1)
    table.settle()
    answer()
    table.settle().session.autoplay.move_for(1)
    played.clear()
    table.seating.change_seat(0, AtComputer())
    assert not [cue for cue in played if isinstance(cue, PlayEvents)]
    assert not table.window.is_busy


def test_a_question_from_a_phone_waits_until_the_room_may_look_and_nobody_is_busy(headless):
    table = headless(plan_for("dixit", "ppp", first=0))

    def when():
        return {each for each in Activity if table.screen.may_interrupt(each)}

    assert when() == {Activity.WATCHING, Activity.WAITING}
    table.holds.set(Hold.ANIMATION, True)
    assert when() == {Activity.WAITING}
    table.screen.lift(0)
    assert when() == set()
