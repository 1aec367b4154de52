"""No phone says "Look up!" while the big screen shows a seat's view."""

from gameshelf.engine.clue_diced.moves import Accuse
from gameshelf.selftest.play_game import wait_until_wanted
from gameshelf.storage.plans import Driver
from tests.phones.phoning import open_table


def table_with_ben_at_the_computer(user, network):
    page = open_table(user, "clue-diced", seed=7)
    page.session.autoplay.set_auto_throw(True)
    ann = network.connect(page.phones.service.address).sit(0, "Ann")
    network.connect(page.phones.service.address).sit(2, "Cy")
    user.press("play")
    return page, ann


def play_up_to_the_accusation(user, page, seat):
    """Returns a wrong one. The moves before it come straight to the host."""
    while True:
        user.wait_for(lambda: page.host.prompts or user.find("gathered") or user.find("go-on"), "a question")
        page.shared_screen.refresh()
        for prompt in page.host.prompts:
            hand = page.host.view(seat).hand
            wrong = [move for move in prompt.moves() if isinstance(move, Accuse) and hand[0] in move.cards]
            if wrong and prompt.seat == seat:
                return wrong[0], prompt.id
            page.host.submit(next(prompt.moves()), prompt.id)


def test_a_wrong_accuser_at_the_computer_has_the_envelope_to_himself(user, network):
    page, ann = table_with_ben_at_the_computer(user, network)
    accusation = play_up_to_the_accusation(user, page, 1)
    while wait_until_wanted(user) != "answer":
        user.press(wait_until_wanted(user))
    page.host.submit(*accusation)
    user.wait_for(lambda: ann.table["suspense"], "the veil")
    assert (page.table.snapshot.view.seat, ann.table["may_look"]) == (1, False)
    assert ann.table["suspense"] == "The big screen is for Ben only."
    user.press("got-it")
    user.wait_for(lambda: ann.table["may_look"], "the call")
    assert page.table.snapshot.view.seat is None


def test_an_accusation_from_a_phone_takes_an_open_hand_off_the_screen_first(user, network):
    page, ann = table_with_ben_at_the_computer(user, network)
    accusation = play_up_to_the_accusation(user, page, 0)
    page.shared_screen.pass_to(1)
    user.press("lift")
    assert page.table.snapshot.view.seat == 1
    page.host.submit(*accusation)
    assert page.table.snapshot.view.seat is None
    user.wait_for(lambda: ann.table["reveals"], "the result")
    assert ann.table["may_look"]


def test_phones_say_who_is_out_and_away_and_when_play_is_paused(user, network):
    page, ann = table_with_ben_at_the_computer(user, network)
    page.host.submit(*play_up_to_the_accusation(user, page, 2))
    page.phones.service.seats.keep_for_new_phone(2)
    assert page.host.plan.players[2].driver is Driver.ON_PHONE
    page.back()
    user.wait_for(lambda: "paused" in ann.table["notice"], "the notice")
    assert ann.table["notice"] == "The game is paused. Cy is away. Cy is out."
