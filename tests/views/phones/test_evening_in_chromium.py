"""One phone in Chromium, through a whole evening."""

from gameshelf.storage.settings import Settings
from tests.phones.phoning import open_table, restart


def test_a_phone_follows_its_person_until_it_is_shut_out(user, network, new_phone):
    def is_playing(game):
        user.wait_for(lambda: user.window.page.host.has_moves and user.window.phones.seats.present == {0}, game)
        phone.wait_for(f"body[data-game={game}] [data-prompt]", "attached")
        return phone.do(phone.page.evaluate("document.documentElement.lang")) == "fr"

    phone = new_phone(open_table(user, people=1, bots=2).phones.service.address)
    phone.do(phone.page.select_option("#language", "fr"))
    phone.wait_for("html[lang=fr] #seat-0")
    phone.sit(0, "Ann")
    assert is_playing("dixit")

    user.window.show_launcher()
    phone.wait_for("[data-screen=between]")
    phone.see("between")
    user.window.show_setup("clue-diced")
    user.choose("first", 1)
    user.press("start")
    assert is_playing("clue-diced")
    user.window.start_game(user.window.page.session.seating.rematch_plan().without_default_rules(), 1)
    user.wait_for(lambda: user.window.page.host.has_moves, "the rematch")

    restart(user)
    assert user.window.phones is None
    open_table(user, people=1, bots=2)
    assert is_playing("dixit")

    user.window.show_launcher()
    user.window.evening.forget("Ann")
    open_table(user, people=1, bots=2)
    phone.wait_for("[data-screen=join]")

    phone.wifi.switch(False)
    phone.wait_for("[data-screen=gone]")
    phone.see("gone")
    user.press("new-address")
    user.press("renew")
    phone.wifi.switch(True)
    phone.wait_for("[data-screen=retired]")


def test_the_shelf_shows_that_phones_are_on_and_stops_them_for_good(user, network):
    page = open_table(user)
    ann, record, secret = network.seat_everyone(page)[0], page.host.record_path, page.phones.service.secret
    user.window.show_launcher()
    user.press("shelf-phones")
    user.press("stop-phones")
    assert (user.window.phones, user.find("shelf-phones")) == (None, None)
    restart(user)
    user.window.resume_game(record)
    assert user.window.phones.secret != secret
    assert network.connect(user.window.phones.address, ann.token).table["seat"] is None


def test_the_name_of_someone_who_has_a_phone_needs_a_yes(user, network):
    network.connect(open_table(user).phones.service.address).sit(0, "Ann")
    restart(user)
    other = network.connect(open_table(user).phones.service.address)
    assert other.ask("refused", type="sit", seat=1, name="Player 2")["code"] == "not_own_name"
    assert other.ask("table", type="sit", seat=0, name="Ann")["is_asking"]


def test_once_phones_are_stopped_no_game_s_set_up_switches_them_on_again(user):
    open_table(user)
    user.window.show_setup("clue-diced")
    user.press("start")
    user.window.show_launcher()
    user.press("shelf-phones")
    user.press("stop-phones")
    user.window.settings = Settings.load()
    user.window.show_setup("clue-diced")
    assert not user.find("phones").isChecked()
