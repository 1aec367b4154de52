"""What else befalls one phone in Chromium. The other seats speak the protocol without a browser."""

from gameshelf.views.kit.overlay import top_overlay
from tests.phones.phoning import open_table, restart


def test_a_restart_a_double_tap_a_covered_result_and_a_second_tab(user, network, new_phone, monkeypatch):
    page = open_table(user)
    address, record = page.phones.service.address, page.host.record_path
    phone = new_phone(address).sit(2, "Cy")
    ann, ben = network.connect(address).sit(0, "Ann"), network.connect(address).sit(1, "Ben")
    ann.play()
    ann.play()
    phone.tap(".pickable", 0)

    user.window.show_launcher()
    phone.wait_for("text=Between games")
    restart(user)
    phone.wait_for("[data-screen=closed], [data-screen=gone]")
    phone.see("closed")
    user.window.resume_game(record)
    page = user.window.page
    ann, ben = network.connect(address, ann.token), network.connect(address, ben.token)
    phone.wait_for("[data-screen=give] .picked")
    assert not top_overlay(user.window)

    phone.tap(".pickable", 1)
    phone.see("give-two")
    phone.do(phone.page.locator("#confirm").dblclick())
    user.wait_for(lambda: page.host.view(2).played, "the gift")
    assert not [frame for frame in phone.frames if frame["type"] == "refused"]

    for _ in ("give", "vote"):
        ben.prompt()
        ben.play()
    phone.tap("[data-screen=vote] .pickable")
    phone.see("vote-of-five")
    user.wait_for(lambda: not page.director.busy, "the table")
    monkeypatch.setattr("gameshelf.views.theme.tuning.pace", 100)
    monkeypatch.setattr(user.window, "_retune", lambda: None)  # Or a tip that is learnt would set the pace back.
    phone.confirm()
    phone.wait_for("[data-screen=veil]")
    phone.see("veil")
    assert phone.text("h1") == "Look up!"
    phone.tap("#unveil")
    phone.wait_for(".told")
    ann.play(text="The house in the picture is a long way from anywhere.")
    phone.wait_for(".explanation")
    phone.see("revealed")

    tab = phone.do(phone.context.new_page())
    phone.do(tab.goto(phone.address))
    phone.wait_for("text=Open in another tab")
    phone.see("another-tab")
    phone.do(tab.close())
    phone.tap("text=Play here instead")
    phone.wait_for(".told")

    page.phones.service.seats.keep_for_new_phone(2)
    phone.wait_for("text=Your seat was handed on")
    assert phone.count(".picture") == 0
    phone.see("unseated")


def test_a_page_whose_socket_cannot_open_says_what_to_try(user, new_phone):
    phone = new_phone(open_table(user).phones.service.address)
    phone.wait_for("[data-screen=join]")
    phone.do(phone.page.add_init_script("window.WebSocket = class { close() {} };"))  # It neither opens nor fails.
    phone.reload()
    phone.wait_for("text=Finding the table")
    phone.do(phone.page.clock.fast_forward(6000))
    phone.wait_for("text=turn off iCloud Private Relay")
