"""Who may watch, and guessing along. What a watcher sees, and when, is in test_any_order.py."""

import json

import pytest

from gameshelf.controllers.table.holds import Hold
from gameshelf.controllers.table.seating import Bot
from gameshelf.i18n import ENGLISH
from gameshelf.phones.auto_start import AutoStart
from gameshelf.phones.wire import encoded
from gameshelf.presenters.watcher_text import how_watchers_did
from tests.headless import HeadlessTable, go_headless
from tests.phones.phoning import plain_answer
from tests.tables import plan_for


@pytest.fixture
def open_table(qapp, monkeypatch):
    go_headless(monkeypatch, is_worded=True)
    tables = []

    def open_table(game="dixit", seats="ppp", variant=None, evening=None):
        tables.append(HeadlessTable(plan_for(game, seats, variant, phones=True), evening=evening).start())
        return tables[-1]

    yield open_table
    for table in tables:
        table.close()


def begin(table):
    """Seats everyone on a phone."""
    phones = [table.connect() for _ in table.host.plan.people]
    for seat, phone in enumerate(phones):
        phone.say(type="sit", seat=seat, name=table.host.plan.names[seat])
    table.holds.set(Hold.LOBBY, False)
    table.settle()
    return phones


def screen(phone):
    return json.loads(encoded(phone.view, ENGLISH))


def play_until(table, phones, is_reached):
    while not is_reached(table.host.view(None)):
        phone = next(each for each in phones if each.view["prompt"])
        phone.say(**plain_answer(screen(phone)))
        table.settle()


def guess(phone, slot):
    phone.say(**plain_answer(screen(phone), picks=[f"slot:{slot}"]))


def test_a_stranger_sees_nothing_before_a_yes_or_after_being_sent_away(open_table):
    table = open_table()
    play_until(table, begin(table), lambda room: room.table)
    seats, phone = table.service.seats, table.connect()
    phone.say(type="watch", name="Gran")
    assert (phone.table["is_asking"], phone.view, phone.pictures) == (True, None, {})
    seats.answer(seats.requests[0], yes=False)
    assert (phone.refusal, phone.view, seats.watchers) == ("turned_down", None, [])

    phone.say(type="watch", name="Gran")
    seats.answer(seats.requests[0], yes=True)
    assert {card.id for card in phone.pictures.values()} == set(table.host.view(None).table)
    assert (seats.watchers, table.evening.is_here("Gran")) == (["Gran"], True)

    seats.send_away("Gran")
    assert (phone.view, phone.pictures, seats.watchers, table.evening.is_here("Gran")) == (None, {}, [], False)
    assert table.connect(phone.token).view is None


@pytest.mark.parametrize(("name", "code"), [("ANN", "name_taken"), ("Gran", "has_a_phone"), ("\u3164", "not_own_name")])
def test_watching_takes_nobodys_name(open_table, name, code):
    table = open_table()
    begin(table)
    table.admit_watcher("Gran")
    phone = table.connect()
    phone.say(type="watch", name=name)
    assert (phone.refusal, table.service.seats.requests) == (code, [])


def test_whoever_sits_a_game_out_watches_it_and_is_not_waited_for(open_table):
    first = open_table()
    tokens = [phone.token for phone in begin(first)]
    first.service.close_table()
    table = open_table("left-center-right", "ppb", evening=first.evening)
    *_, cy = [table.connect(token) for token in tokens]
    assert AutoStart(table.host, table.service.seats, table.evening).is_due
    table.holds.set(Hold.LOBBY, False)
    assert (cy.table["seat"], cy.table["watcher"]) == (None, "Cy")
    assert screen(cy)["steps"][0]["key"] == "watching"


def test_one_who_hands_their_seat_to_a_bot_watches_without_their_hand(open_table):
    table = open_table()
    ann, *_ = begin(table)
    assert ann.pictures
    table.seating.change_seat(0, Bot())
    assert (ann.table["watcher"], ann.pictures) == ("Ann", {})
    assert [tab["key"] for tab in screen(ann)["tabs"]] == ["scores"]


@pytest.mark.parametrize(("variant", "seats"), [(None, "ppp"), ("open", "ppp"), ("together", "pp")])
def test_guesses_are_told_at_the_reveal_and_leave_the_game_as_it_was(open_table, variant, seats):
    table = open_table(seats=seats, variant=variant)
    phones = begin(table)
    gran, joe, late = map(table.admit_watcher, ("Gran", "Joe", "Kim"))
    play_until(table, phones, lambda room: room.phase == "vote")
    room, moves = table.host.view(None), list(table.save.match.moves)
    right = room.table.index(table.host.view(room.storyteller).played[0]) + 1
    wrong, too_late = right % len(room.table) + 1, plain_answer(screen(late))
    guess(gran, wrong)
    gran.say(type="offer", offer=gran.view["offer"]["id"])
    guess(gran, right)
    guess(joe, wrong)
    assert list(table.save.match.moves) == moves
    assert not table.session.guesses.verdict_at(table.host.view(None))

    for phone in phones:
        if phone.view["prompt"]:
            phone.say(**plain_answer(screen(phone)))
    late.say(**too_late)  # The big screen is still turning the votes over.
    assert late.refusal == "guessing_over"
    assert "Watcher" not in str(screen(gran))
    table.settle()
    for phone in (gran, late, phones[0]):
        assert "Watcher Gran guessed right. Watcher Joe guessed wrong." in str(screen(phone))
    assert ("Found it" in str(screen(gran)), "Missed it" in str(screen(joe))) == (True, True)

    play_until(table, phones, lambda room: room.history and room.phase == "vote")
    assert gran.view["prompt"]
    play_until(table, phones, lambda room: room.revealed)
    assert "Watcher" not in str(screen(gran))


@pytest.mark.parametrize("picks", [[], ["slot:99"], ["slot:1", "slot:2"], ["hand:x"]])
def test_a_guess_that_makes_no_sense_is_refused(open_table, picks):
    table = open_table()
    play_until(table, begin(table), lambda room: room.phase == "vote")
    gran = table.admit_watcher("Gran")
    gran.say(**plain_answer(screen(gran), picks=picks))
    assert gran.refusal == "malformed"
    assert gran.view["prompt"]


def test_many_watchers_are_counted():
    assert ENGLISH.say(how_watchers_did({"A": True, "B": False, "C": True})) == "2 of 3 watchers guessed right."
    assert ENGLISH.say(how_watchers_did(dict.fromkeys("ABC", False))) == "No watcher guessed right."
