"""A whole game of Dixit on phones in Chromium, against the real window."""

from gameshelf.selftest.play_game import table_page
from tests.phones.phoning import open_table
from tests.views.phones.secrecy import check_traffic

NAMES = ("Ann", "<img src=x>Ben", "Zoë 🦊")
CLUE = "<b>far</b> & away"


def test_a_whole_game_with_a_reload_and_lost_wifi_and_then_a_rematch(user, new_phone):
    page = open_table(user, "dixit", people=3, bots=1, target_score=6)
    phones = []
    for seat, name in enumerate(NAMES):
        phones.append(new_phone(page.phones.service.address).sit(seat, name))
        phones[0].see("seated")
    assert page.host.view(None).players[:3] == NAMES

    mishaps = {"tell": reload_halfway, "vote": lose_wifi}
    while not page.host.view(None).outcome:
        user.wait_for(lambda: asked(page, phones) or user.find("go-on") or page.host.view(None).outcome, "a question")
        assert page.table.snapshot.view.seat is None
        if user.find("go-on"):
            user.press("go-on")
        elif phone := asked(page, phones):
            screen = phone.question()
            choose(phone, screen)
            phone.see(screen)
            if screen in mishaps:
                mishaps.pop(screen)(user, page, phone)
            phone.confirm(".actions .primary")
            phone.see(f"after-{screen}")
    assert not mishaps

    final = page.host.view(None)
    assert {told.clue for told in final.rounds if told.storyteller < 3} == {CLUE}
    for seat, phone in enumerate(phones):
        phone.wait_for("#winners")
        assert ("you" in phone.text("#winners").lower()) == (seat in final.outcome.winners)
        phone.see("over")
        phone.tap("#tab-scores")
        assert phone.text(".mine .points") == str(final.scores[seat])
        phone.see("scores")
        assert phone.count("#app img[src=x], .quote b") == 0
        check_traffic(phone, seat, page.host.record_path)
    fetched = [{url.rpartition("/")[2] for url, _ in phone.responses if "/pictures/" in url} for phone in phones]
    assert min(map(len, fetched)) > 6
    assert len(set.union(*fetched)) == sum(map(len, fetched))

    if user.find("go-on"):
        user.press("go-on")
    user.press("rematch")
    for seat, phone in enumerate(phones):
        phone.wait_for("[data-screen=claim]")
        assert list(phone.pictures) == list(table_page(user).host.view(seat).hand)


def asked(page, phones):
    open_now = {prompt.id for prompt in page.host.prompts}
    return next((each for each in phones if each.prompt in open_now), None)


def choose(phone, screen):
    if screen == "tell":
        phone.tap(".enlarge", 1)
        phone.wait_for("[aria-label='Card 2 of 6']")
        phone.see("zoom")
        phone.tap("#pick")
        phone.type(CLUE)
    elif screen in ("give", "vote"):
        assert phone.count("#confirm:disabled") == 1
        assert phone.count(".pickable") == (6 if screen == "give" else 3)
        phone.tap(".pickable", phone.table["seat"])
    elif screen == "explain":
        assert CLUE in phone.text(".clue")
        phone.type("It is where I would rather be.")


def reload_halfway(user, page, phone):
    phone.reload()
    assert phone.question() == "tell"
    assert phone.do(phone.page.input_value("#entry")) == CLUE
    assert phone.count(".card:nth-child(2).picked") == 1


def lose_wifi(user, page, phone):
    phone.wifi.switch(False)
    user.wait_for(lambda: user.find("away"), "the sign")
    phone.wait_for(".offline")
    phone.see("offline")
    phone.wifi.switch(True)
    phone.wait_for(".offline", "detached")
    assert not user.find("away")
    assert phone.count(".picked") == 1


def test_a_phone_hears_of_the_last_round_and_of_an_early_end(user, new_phone):
    page = open_table(user, "dixit", people=1, bots=2)
    phone = new_phone(page.phones.service.address).sit(0, "Ann")
    user.wait_for(lambda: asked(page, [phone]), "a question")
    page.session.last_round.set_called(True)
    user.wait_for(lambda: "This is the last round." in phone.text("#app"), "the notice")
    phone.see("last-round")
    page.host.stop()
    phone.wait_for("#winners")
    assert phone.count("img[src*='faces/']")
    assert not phone.count(", ".join(f"img[src$='/{each.colour}']" for each in page.host.plan.players[1:]))
    phone.see("stopped")
    assert phone.text("#winners") == "Nobody wins"
