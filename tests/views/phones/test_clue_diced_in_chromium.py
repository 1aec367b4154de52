"""A whole game of Clue Diced on phones in Chromium, against the real window."""

import json

from gameshelf.games.clue_diced.presenters.case_stories import case_of
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks, OneOf, SheetHelp
from gameshelf.storage import character_names
from tests.english import english
from tests.phones.phoning import open_table
from tests.tables import NAMES
from tests.views.phones.secrecy import check_traffic

BONUSES = {"magnifier", "question", "eye", "finger"}
SEED = 44  # Its dice soon show all four bonuses.


def test_a_whole_game_with_every_bonus_a_reload_and_lost_wifi(user, new_phone):
    page = open_table(user, "clue-diced", people=3, seed=SEED, variant="master")
    phones = [new_phone(page.phones.service.address).sit(seat, NAMES[seat]) for seat in range(3)]
    user.wait_for(lambda: page.host.prompts, "the first roll")
    envelope = json.loads(page.host.record_path.read_text().splitlines()[1])["envelope"]
    mark_the_sheet(user, page, phones[1])
    flick(user, phones[0])
    take_a_hint(phones[0])

    screens, secrets, mishaps = set(), set(), {"show": reload_halfway, "question": lose_wifi}
    while not page.host.view(None).outcome:
        user.wait_for(lambda: page.host.prompts, "a question")
        prompt = page.host.prompts[0]
        phone = phones[prompt.seat]
        user.wait_for(lambda: phone.prompt == prompt.id, "the phone")  # noqa: B023
        assert page.table.snapshot.view.seat is None
        screen = phone.question()
        secrets |= put_secrets_away(phone)
        screens.add(screen)
        if screen == "end" and screens >= BONUSES:  # The first to accuse names a card of their own, and is out.
            name(
                phone,
                envelope if page.host.view(None).out else [*envelope, page.host.view(prompt.seat).hand[0]],
                accusing=True,
            )
            continue
        choose(phone, screen, envelope)
        phone.see(screen)
        if screen in mishaps:
            mishaps.pop(screen)(user, phone)
        phone.confirm({"roll": ".handful", "pick": ".fan button:last-child"}.get(screen, ".frame #confirm"))
        if screen == "show":
            phone.see("watching")
        if page.host.view(None).out:
            loser = phones[page.host.view(None).out[0]]
            loser.wait_for("[data-screen=veil]", "detached")
            secrets |= put_secrets_away(loser)

    final = page.host.view(None)
    assert not mishaps
    assert screens >= {"roll", "pick"}
    assert secrets - {"secret-passed", "secret-unanswered"} == {
        "secret-showed",
        "secret-picked",
        "secret-exposed",
        "secret-peeked",
        "secret-accused",
    }
    assert len(final.out) == len(final.outcome.winners) == 1
    for seat, phone in enumerate(phones):
        phone.wait_for("#winners")
        assert (phone.text("#winners").strip() == "You win!") == (seat in final.outcome.winners)
        phone.see("over")
        check_traffic(phone, seat, page.host.record_path)
    assert phone.count(".solution li") == 3
    phone.tap("#tab-case")
    assert english(case_of(page.host.plan).story) in phone.text("main")
    phone.see("case")
    phone.tap("#tab-log")
    assert "The envelope holds" in phone.text("main")
    phone.see("log")


def test_the_sheet_answers_taps_on_a_dead_link_and_the_table_then_gets_them(user, new_phone):
    page = open_table(user, "clue-diced", people=3, seed=SEED, variant="master")
    phone, *_ = [new_phone(page.phones.service.address).sit(seat, NAMES[seat]) for seat in range(3)]
    user.wait_for(lambda: page.host.prompts, "the first roll")
    view = page.host.view(0)
    one, two, three, four = [card for card in view.rules.cards if card not in view.hand][:4]
    phone.tap("#tab-sheet")
    phone.tap("#one-of")
    for card in (one, two, three):
        phone.tap(f"[data-cell='{card}@1']")
    phone.wait_for(".shows li:has-text('Ben showed')")

    phone.wifi.switch(False)
    phone.wait_for(".offline:has-text('Gameshelf is closed, or')")  # It has failed several times.
    phone.tap(f"[data-cell='{four}@2']")
    phone.wait_for(f"[data-cell='{four}@2'].cross.own")
    phone.tap("#one-of")
    for cell in (f"{one}@2", f"{two}@1", f"{four}@1"):  # Another column starts the note afresh.
        phone.tap(f"[data-cell='{cell}']")
    assert phone.text(".note-instruction").startswith("Choose a third box")
    phone.tap("#one-of")
    assert (phone.text(f"[data-cell='{two}@1'] .numbers"), phone.count(f"[data-cell='{one}@2'] .numbers")) == ("1 2", 0)
    assert phone.count(".shows li:nth-child(2) .rub-out") == 1
    phone.tap(f"[data-cell='{one}@1']")  # A green number explains itself, and writes nothing.
    assert phone.text(".notices").startswith("Ben showed")
    phone.do(phone.page.clock.fast_forward(10_000))  # Once the explanation has gone, it comes first again.
    phone.wait_for(".notices p", "detached")
    phone.double_tap(f"[data-cell='{one}@1']")
    assert phone.count(f"[data-cell='{one}@1'].blank") == phone.count(".notices p") == 1

    phone.wifi.switch(True)
    phone.wait_for(".shows li:nth-child(2):has-text('Ben showed')")
    marks = Marks.load(page.session.autosave, 0)
    assert (marks[four, 2], marks.one_of) == (Mark.CROSS, [OneOf(1, (one, two, three)), OneOf(1, (two, four))])
    assert phone.text(f"[data-cell='{two}@1'] .numbers") == "1 2"


def mark_the_sheet(user, page, phone):
    card = next(card for card in page.host.view(1).rules.cards if card not in page.host.view(1).hand)
    phone.tap("#tab-sheet")
    phone.tap(f"[data-cell='{card}@2']")
    phone.tap(f"[data-cell='{card}@2']")
    other = next(each for each in page.host.view(1).rules.cards[::-1] if each not in page.host.view(1).hand)
    phone.tap("#one-of")
    for each in (other, card):
        phone.tap(f"[data-cell='{each}@0']")
    phone.see("sheet")
    phone.tap("#one-of")
    phone.wait_for(".shows li:has-text('Ann showed')")
    phone.tap("#help-chances")
    phone.wait_for(".box:has-text('%')")
    phone.tap(f"[data-cell='{card}@1']")
    assert phone.text(".notices").startswith("You were not dealt")
    phone.see("sheet-chances")
    marks = Marks.load(page.session.autosave, 1)
    assert (marks.help, marks[card, 2]) == (SheetHelp.CHANCES, Mark.TICK)
    assert marks.one_of == [OneOf(0, (card, other))]
    phone.reload()
    phone.tap("#tab-sheet")
    assert phone.text(f"[data-cell='{other}@0'] .numbers") == "1"
    phone.tap(".rub-out")
    user.wait_for(lambda: not Marks.load(page.session.autosave, 1).one_of, "the eraser")
    phone.wait_for(f"[data-cell='{card}@2'].tick.own")
    phone.tap("#tab-play")


def flick(user, phone):
    assert phone.question() == "roll"
    phone.wait_for("body:not(.settling)")
    box, prompt, mouse = phone.do(phone.page.locator(".handful").bounding_box()), phone.prompt, phone.page.mouse
    phone.do(mouse.move(box["x"] + 100, box["y"] + 70))
    phone.do(mouse.down())
    phone.do(mouse.move(box["x"] + 140, box["y"] + 20))
    user.wait_for(lambda: phone.prompt != prompt, "the throw")
    phone.do(mouse.up())


def take_a_hint(phone):
    phone.tap("[aria-label=Hint]")
    phone.wait_for("#take-hint")
    phone.see("hint")
    phone.tap("#take-hint")
    assert phone.count(".die[aria-pressed=true]") == 2


def put_secrets_away(phone):
    found = set()
    while phone.count("#got-it"):
        found.add(screen := phone.do(phone.page.locator(".overlay").get_attribute("data-screen")))
        phone.see(screen)
        phone.tap("#got-it")
    return found


def choose(phone, screen, envelope):
    if screen == "suggest" and phone.count("#confirm:disabled"):
        phone.tap("[data-option='die:0:brains']")
        phone.tap("[data-option='die:2:driver']")
    elif screen == "show":
        assert phone.count(".showable[aria-pressed=true]") == 1
        phone.tap(".showable")
    elif screen in ("magnifier", "question"):
        phone.tap("[data-option^=plate]")
    elif screen == "finger":
        assert phone.count(".latest .result") == 1  # The suggestion, and what came of it.
        name(phone, envelope)


def name(phone, cards, accusing=False):
    if accusing:
        phone.tap("#accuse")
    assert phone.count(".die[aria-pressed=true]") == 0
    for card in cards:
        phone.tap(f"[data-option='suspect:{card}']")
    if accusing:
        phone.see("naming")
        phone.tap("#confirm")
        phone.see("accusing")
        phone.confirm("#accuse-finally")


def reload_halfway(user, phone):
    phone.reload()
    assert phone.question() == "show"
    assert phone.count(".showable[aria-pressed=true]") == 1


def lose_wifi(user, phone):
    phone.wifi.switch(False)
    user.wait_for(lambda: user.find("away"), "the sign")
    phone.tap("#confirm")
    assert "no connection" in phone.text(".notices")
    phone.wifi.switch(True)
    phone.wait_for(".offline", "detached")


def test_each_phone_has_the_shipped_suspects_in_its_language_and_the_familys_as_they_are(user, new_phone):
    character_names.rename("clue-diced", "red", "Driver")
    page = open_table(user, "clue-diced", people=3, seed=SEED)
    marlins = {"fr": "Capitaine Merlan", "de": "Käpt’n Hecht", "en": "Captain Marlin"}
    address = page.phones.service.address
    phones = [new_phone(address, code).sit(seat, NAMES[seat]) for seat, code in enumerate(marlins)]
    user.wait_for(lambda: page.host.prompts, "the first roll")
    for phone, marlin in zip(phones, marlins.values(), strict=True):
        phone.tap("#tab-sheet")
        phone.wait_for(f"main >> text={marlin}")
        assert "Driver" in phone.text("main")
