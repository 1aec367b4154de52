"""Dixit's less usual moves on a phone in Chromium."""

import pytest

from gameshelf.controllers.table.holds import Hold
from gameshelf.storage.household_file import Need
from tests.phones.phoning import open_table
from tests.tables import NAMES


def test_a_round_of_twelve_with_second_thoughts_and_a_second_vote(user, network, new_phone):
    page = open_table(user, "dixit", people=12)
    address, host = page.phones.service.address, page.host
    phone = new_phone(address).sit(0, "Ann")
    storyteller, *others = (network.connect(address).sit(seat, NAMES[seat]) for seat in range(1, 12))
    storyteller.play()
    storyteller.play()

    phone.tap("[data-screen=give] .pickable")
    phone.confirm()
    lapsed = phone.table["screen"]["offer"]["id"]
    phone.confirm("#offer")
    assert (phone.question(), phone.count(".picked"), host.view(0).played) == ("give", 0, ())
    phone.tap(".pickable", 1)
    phone.confirm()
    assert others[0].ask("refused", type="offer", offer=phone.table["screen"]["offer"]["id"])["code"] == "too_late"
    assert phone.table["screen"]["offer"]["id"] != lapsed
    for each in others:
        each.play()

    for card in range(2):
        phone.tap("[data-screen=vote] .pickable", card)
        phone.tap("#pick")
    phone.see("vote")
    phone.confirm()
    assert (host.view(0).vote, host.view(0).second_vote) == host.view(0).open_slots[:2]
    for each in others:
        each.play()
    phone.wait_for(".cards.revealed")
    phone.see("revealed")


def test_in_large_print_one_card_is_on_show_and_it_is_the_one_that_is_played(user, network, new_phone):
    user.window.household.set_need("Ann", Need.LARGE_PRINT, True)
    page = open_table(user, "dixit", people=3, variant="open")
    phone = new_phone(page.phones.service.address).sit(0, "Ann")
    others = [network.connect(page.phones.service.address).sit(seat, NAMES[seat]) for seat in (1, 2)]
    phone.wait_for(".large-print [data-screen=claim]")
    assert [each.table["is_large_print"] for each in others] == [False, False]
    phone.confirm(".actions .primary")
    phone.tap("[data-screen=tell] .thumb", 2)
    phone.tap(".thumb", 4)
    assert (phone.count(".card"), phone.count(".thumb"), phone.text(".on-show .picked .slot")) == (1, 8, "5")
    phone.confirm()
    view = page.host.view(0)
    assert view.played == (view.table[4],)
    phone.wait_for("[data-screen=vote]")
    assert phone.text(".on-show .slot") == "1"


def test_a_hand_stays_hidden_from_whoever_types_the_clue(user, new_phone):
    page = open_table(user, "dixit", people=1, bots=2)
    phone = new_phone(page.phones.service.address).sit(0, "Ann")
    phone.wait_for("[data-screen=claim]")
    phone.confirm(".actions .primary")
    page.session.holds.set(Hold.PROLOGUE, True)
    phone.tap(".pickable", 2)
    phone.see("tell")
    card = page.host.view(0).hand[2]
    phone.tap("#dictate")
    phone.type("a big cat")
    phone.see("dictate")
    assert phone.count(".picture") == 0
    phone.confirm()
    phone.wait_for("#uncover")
    assert (phone.count(".picture"), page.host.view(0).played) == (0, (card,))
    phone.tap("#uncover")
    assert phone.count(".picture") == 7


def test_a_covered_phone_does_not_say_which_card_on_the_table_is_its_own(user, new_phone):
    page = open_table(user, "dixit", people=2, bots=1)
    phone = new_phone(page.phones.service.address).sit(0, "Ann")
    user.press("play")
    phone.wait_for("[data-screen=claim]")
    phone.confirm(".actions .primary")
    phone.tap(".pickable", 2)
    phone.tap("#dictate")
    phone.tap(".actions .quiet")
    phone.wait_for(".pickable")
    phone.tap("#dictate")
    phone.type("a big cat")
    phone.confirm()
    user.wait_for(lambda: page.host.awaited == (1,), "Ben’s go")
    page.session.autoplay.move_for(1)
    phone.wait_for("[data-screen=vote]")
    assert (phone.count(".label"), phone.count("#uncover")) == (0, 1)
    phone.tap("#uncover")
    assert phone.count(".label") == 1


@pytest.mark.parametrize(("variant", "count"), [("open", 3), ("open", 12), ("together", 2)])
def test_a_round_of_each_other_way_to_play(user, network, new_phone, variant, count):
    page = open_table(user, "dixit", people=count, variant=variant, extends=variant, target_score=1)
    address, host = page.phones.service.address, page.host
    phone = new_phone(address).sit(0, "Ann")
    others = [network.connect(address).sit(seat, NAMES[seat]) for seat in range(1, count)]
    phone.wait_for("[data-screen=claim]")
    phone.confirm(".actions .primary")
    phone.tap("[data-screen=tell] .pickable", 2)
    phone.type("a big cat")
    phone.see(f"{variant}-tell")
    phone.confirm()
    assert host.view(0).played
    for each in others * (1 + (variant == "together")):
        assert page.table.snapshot.view.seat is None
        each.play()
    if variant == "together":
        phone.tap("[data-screen=vote] .pickable")
        phone.see("together-vote")
        phone.confirm()
    phone.wait_for(".cards.revealed")
    phone.see(f"{variant}-revealed")
    phone.confirm()
    phone.wait_for("#winners")
    phone.see(f"{count}-{variant}-over")
    assert ("deck" in phone.text("#winners")) == (variant == "together")
