from gameshelf.controllers.table.seating import OnPhone
from gameshelf.phones.auto_start import AutoStart
from tests.tables import plan_for


def lobby(headless, plan):
    table = headless(plan)
    return table, lambda: AutoStart(table.host, table.service.seats, table.evening)


def sit(table, seat, name):
    table.connect().say(type="sit", seat=seat, name=name)


def test_it_waits_for_everyone_who_is_named_and_for_a_phone_that_is_still_choosing(headless):
    table, make = lobby(headless, plan_for("dixit", "ppb", phones=True))
    start, other = make(), table.connect()
    sit(table, 0, "Ann")
    other.hang_up()
    assert not start.is_due
    other = table.connect()
    sit(table, 1, "Ben")
    assert (start.is_due, table.settle().host.has_moves) == (False, False)
    other.hang_up()
    assert start.is_due


def test_it_never_starts_a_table_that_does_not_say_who_is_coming(headless):
    unnamed, make = lobby(headless, plan_for("dixit", "pbb", phones=True).with_player(0, name="Player 1"))
    start = make()
    sit(unnamed, 0, "Ann")
    assert not start.is_due

    growing, make = lobby(headless, plan_for("dixit", "pbb", phones=True))
    start = make()
    sit(growing, None, "Max")
    sit(growing, 0, "Ann")
    assert not start.is_due


def test_it_does_not_wait_again_for_someone_who_stayed_at_the_computer_last_time(headless):
    table, make = lobby(headless, plan_for("dixit", "ppb", phones=True))
    table.seating.change_seat(0, OnPhone())
    first_time = make()
    table.evening.set_on_phone("Ben", False)
    next_time = make()
    assert not next_time.is_due
    sit(table, 0, "Ann")
    assert (first_time.is_due, next_time.is_due) == (False, True)
