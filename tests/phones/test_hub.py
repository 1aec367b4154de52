"""Seats, moves and coming back, over the wire and against the real window."""

import pytest

from gameshelf.decks.built_in_words import card_in
from gameshelf.decks.deck import cards_by_id
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks, SheetHelp
from gameshelf.i18n import Language
from gameshelf.storage.game_list import table_file
from gameshelf.storage.plans import Driver
from tests.phones.phoning import open_table, plain_answer


def test_a_phone_takes_a_free_seat_under_a_name_of_its_own(user, network):
    page = open_table(user, people=3, bots=1)
    address = page.phones.service.address
    network.connect(address).sit(0, "  Zoë\x07\n\ud83d B ")
    assert page.host.plan.players[0].name == "Zoë B"
    late = network.connect(address)
    assert [each["open"] for each in late.table["players"]] == [False, True, True, True]
    for seat, name, code in [
        (0, "Max", "seat_taken"),
        (4, "Max", "seat_taken"),
        (-2, "Max", "seat_taken"),
        (1, "zoë b", "same_name"),
        (None, "ZOË B", "same_name"),
        (1, " ", "empty_name"),
        (1, "x" * 41, "long_name"),
    ]:
        assert late.ask("refused", type="sit", seat=seat, name=name)["code"] == code
    assert late.ask("refused", type="answer", prompt="1.claim.1", button="claim-1")["code"] == "no_seat"


def test_each_phone_is_told_of_its_cards_in_its_own_language(user, network, monkeypatch):
    monkeypatch.setattr("gameshelf.phones.hub.best_language", lambda wishes: Language(*wishes))
    address = open_table(user).phones.service.address
    phones = {code: network.connect(address, language=code).sit(at, code) for at, code in enumerate(("en", "fr", "de"))}
    user.wait_for(lambda: all(phone.screen for phone in phones.values()), "the deal")
    cards = cards_by_id()
    for code, phone in phones.items():
        told = [phone.pictures[card]["alt"] for card in phone.hand]
        assert told == [card_in(cards[card], code).description for card in phone.hand] != []


def test_a_phone_is_told_of_its_pictures_only_when_they_change_or_it_is_back(user, network):
    page = open_table(user)
    ann, ben, _ = network.seat_everyone(page)
    assert "pictures" not in ann.after("table", ben.play)
    ann.hang_up()
    again = network.connect(page.phones.service.address, ann.token)
    assert list(again.table["pictures"]) == again.hand


def test_a_seat_can_be_left_before_the_deal_but_not_after(user, network):
    page = open_table(user)
    wanderer = network.connect(page.phones.service.address).sit(0, "Ann")
    assert wanderer.ask("table", type="stand")["seat"] is None
    wanderer.hang_up()
    ann, *_ = network.seat_everyone(page)
    assert ann.ask("refused", type="stand")["code"] == "dealt"


def test_a_move_counts_once_and_only_for_the_phones_own_seat(user, network):
    page = open_table(user, people=4)
    ann, ben, cy, _ = network.seat_everyone(page)
    cy.prompt()
    late = plain_answer(cy.screen)
    assert ben.ask("refused", **late)["code"] == "too_late"
    assert ben.refusal(button="claim-2")["code"] == "malformed"
    ann.play()
    assert cy.ask("refused", **late)["code"] == "too_late"
    ann.play()

    ben.prompt()
    answers = [plain_answer(ben.screen, picks=[f"hand:{card}"]) for card in ben.hand[:2]]
    first = ben.hand[0]
    for answer in answers:
        ben.send(**answer)
    user.wait_for(lambda: ben.latest("refused")["text"].endswith("answered.") and first not in ben.hand, "the gift")
    assert page.host.view(1).played == (first,)


def test_an_answer_that_the_panel_does_not_offer_is_refused(user, network):
    ann, ben, _ = network.seat_everyone(open_table(user))
    ann.play()
    ann.play()
    ben.prompt()
    own = [f"hand:{card}" for card in ben.hand]
    for picks in ([], own[:1], own[:3], [own[0]] * 2, [own[0], f"hand:{ann.hand[0]}"], [1, 2], ["slot:x", own[0]]):
        assert ben.refusal(picks=picks)["code"] == "malformed"


def test_a_clue_is_held_to_the_same_limits_as_at_the_computer(user, network):
    page = open_table(user, people=2, bots=1)
    ann, _ = network.seat_everyone(page)
    ann.play()
    assert ann.refusal(text="x" * 121)["text"] == "That is longer than 120 characters."
    assert ann.refusal(text=" ")["code"] == "untyped_clue"
    ann.play(text="two\nlines \udc00")
    assert page.host.view(None).clue == "two lines"


def test_a_token_brings_a_phone_back_and_shuts_its_earlier_connection(user, network):
    page = open_table(user)
    address = page.phones.service.address
    ann, ben, cy = network.seat_everyone(page)
    assert len({ann.token, ben.token, cy.token}) == 3
    again = network.connect(address, ann.token)
    assert again.screen == ann.screen
    user.wait_for(lambda: ann.is_closed, "the earlier connection to close")
    assert ann.latest("bye")["why"] == "replaced"
    assert "screen" not in network.connect(address, "a guess").table
    assert ann.token not in table_file(page.host.record_path).read_text()


@pytest.mark.parametrize("driver", list(Driver))
def test_a_phone_whose_seat_is_given_away_hears_no_more_of_it(user, network, driver):
    page = open_table(user)
    ann, ben, _ = network.seat_everyone(page)
    token = ann.token
    user.press("phone-seats")
    user.press(f"to-{driver}-0")
    user.wait_for(lambda: ann.table["seat"] is None, "the seat to go")
    heard = len(ann.heard)
    user.press("play")
    ben.play()
    assert page.host.plan.players[0].driver is driver
    assert not [card for card in page.host.view(0).hand if repr(card) in repr(ann.heard[heard:])]
    assert ann.table["watcher"] == (None if driver is Driver.ON_PHONE else "Ann")

    newcomer = network.connect(page.phones.service.address, token)
    assert newcomer.table["seat"] is None
    page.phones.service.seats.keep_for_new_phone(0)
    assert newcomer.sit(0, "Max").hand == list(page.host.view(0).hand)


def test_a_result_comes_at_once_but_is_marked_until_the_big_screen_has_told_it(user, network, monkeypatch):
    page = open_table(user)
    wires = network.seat_everyone(page)
    wires[0].play()
    for wire in (*wires, wires[1]):
        wire.prompt()
        wire.play()
    user.wait_for(lambda: not page.director.busy, "the table")
    monkeypatch.setattr("gameshelf.views.theme.tuning.pace", 100)
    wires[2].play()
    assert "verdict" in [block["block"] for block in wires[2].screen["steps"][0]["blocks"]]
    assert wires[2].table["suspense"]
    assert not wires[2].after("table", page.director.skip)["suspense"]


def test_the_sheet_is_shared_with_the_computer(user, network):
    page = open_table(user, "clue-diced")
    marks = Marks(SheetHelp.HAND)
    marks["brawn:red", None] = Mark.MAYBE
    marks.store(page.session.autosave, 1)
    _, ben, _ = network.seat_everyone(page)
    user.wait_for(lambda: ben.latest("sheet"), "the sheet")
    assert (ben.latest("sheet")["help"], ben.latest("sheet")["marks"]) == ("hand", {"brawn:red@envelope": "maybe"})

    def marked(cell, mark):
        return {"type": "mark", "cell": cell, "mark": mark}

    assert ben.ask("refused", type="notes", notes=[marked("driver:red@0", "tick")])["code"] == "malformed"
    ben.send(type="notes", notes=[marked("brawn:red@envelope", "blank"), marked("brains:blue@2", "cross")])
    assert ben.ask("sheet", type="notes", notes=[{"type": "help", "help": "chances"}])["chances"]
    marks = Marks.load(page.session.autosave, 1)
    assert (marks.help, marks["brawn:red", None], marks["brains:blue", 2]) == (
        SheetHelp.CHANCES,
        Mark.BLANK,
        Mark.CROSS,
    )


def test_the_computer_stays_awake_while_a_phone_has_a_seat(user, network):
    import wakepy

    page = open_table(user)
    user.wait_for(lambda: not wakepy.global_modes(), "earlier tables to let go")
    network.connect(page.phones.service.address).sit(0, "Ann")
    user.wait_for(
        lambda: [mode.name for mode in wakepy.global_modes() if mode.active] == ["keep.presenting"], "the request"
    )
    user.window.show_launcher()
    user.wait_for(lambda: not wakepy.global_modes(), "the request to be withdrawn")
