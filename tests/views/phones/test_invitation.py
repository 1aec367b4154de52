"""The invitation, the sign on the table, and the command line."""

import os
import subprocess
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import aiohttp
import pytest
import segno
from PySide6.QtWidgets import QLabel

from gameshelf.phones.addresses import Interface, Kind, listen
from gameshelf.selftest.play_game import step
from gameshelf.storage.plans import Driver
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.phones.qr_code import QrCode
from tests.phones.phoning import LOOPBACK, open_table, restart
from tests.tables import plan_for

PLAY = [sys.executable, "-m", "gameshelf", "play", "clue-diced", "--seats", "Ann,bot,bot", "--phones", "--listen"]


def test_the_code_on_screen_is_the_join_address(user):
    page = open_table(user)
    service = page.phones.service
    assert f"http://{user.find('address').text()}/" == service.address
    image = user.window.findChild(QrCode).grab().toImage()
    wanted = [list(row) for row in segno.make_qr(service.address, error="m").matrix]
    module = image.width() // (len(wanted) + 8)
    start = (image.width() - module * len(wanted)) // 2 + module // 2
    places = range(start, start + module * len(wanted), module)
    assert [[int(image.pixelColor(x, y).lightness() < 128) for x in places] for y in places] == wanted


def test_the_deal_waits_for_the_last_phone_and_then_needs_no_click(user, network):
    page = open_table(user, people=2, bots=1)
    ann = network.connect(page.phones.service.address).sit(0, "Ann")
    assert [user.find(f"status-{seat}").text() for seat in (0, 2)] == ["On a phone", "A bot is playing"]
    assert not page.host.view(0).hand
    network.connect(page.phones.service.address).sit(1, "Ben")
    user.wait_for(lambda: ann.screen and ann.hand, "the deal")
    assert not top_overlay(user.window)


def test_a_phone_a_person_at_the_computer_and_a_bot_play_a_round_together(user, network):
    page = open_table(user, people=2, bots=1)
    ann = network.connect(page.phones.service.address).sit(0, "Ann")
    user.press("play")
    ann.play()
    ann.play()
    while not page.host.view(None).revealed:
        user.wait_for(lambda: page.host.prompts and not page.director.busy, "a question")
        if page.host.prompts[0].seat == 1:
            step(user)
        assert page.table.snapshot.view.seat in (None, 1)
    ann.prompt()
    assert ann.screen["steps"][0]["key"] == "explain"


def test_phones_can_join_in_the_middle_of_a_game_and_be_given_up_again(user, network):
    user.window.listen = LOOPBACK, 0
    user.window.start_game(plan_for("dixit", "pbb"), 1)
    page = user.window.page
    user.wait_for(lambda: page.table.snapshot.view.hand, "the deal")
    assert page.phones is None
    user.press("menu")
    user.press("pause-phones")
    assert not page.table.snapshot.view.hand
    address = page.phones.service.address
    user.press("to-phone-0")
    ann = network.connect(address).sit(0, "Ann")

    user.press("stop-phones")
    user.press("stop")
    user.wait_for(lambda: ann.is_closed, "the goodbye")
    assert (page.host.plan.phones, page.host.plan.players[0].driver) == (False, Driver.AT_COMPUTER)
    assert not user.find("phone-seats")
    with pytest.raises(aiohttp.ClientConnectionError):
        network.get(address)
    page.show_phones()
    assert urlsplit(page.phones.service.address).path != urlsplit(address).path


def test_a_bots_seat_can_be_offered_to_a_phone(user, network):
    page = open_table(user, people=2, bots=1)
    user.press("to-phone-2")
    assert user.find("status-2").text() == "Waiting for a phone"
    network.connect(page.phones.service.address).sit(2, "Max")
    assert (page.host.plan.players[2].name, page.host.plan.players[2].driver) == ("Max", Driver.ON_PHONE)


def test_the_menu_says_whose_phone_is_away(user, network):
    page = open_table(user)
    ann, ben, _ = network.seat_everyone(page)

    def statuses():
        texts = (each.text() for each in top_overlay(user.window).findChildren(QLabel) if each.isVisible())
        return [text for text in texts if text in ("On a phone", "Away")]

    ann.hang_up()
    user.wait_for(lambda: user.find("away"), "the sign")
    page.back()
    assert statuses() == ["Away", "On a phone", "On a phone"]
    ben.hang_up()
    user.wait_for(lambda: statuses() == ["Away", "Away", "On a phone"], "the menu")


def test_the_table_shows_who_is_away(user, network):
    page = open_table(user)
    ann, ben, _ = network.seat_everyone(page)
    ben.hang_up()
    user.wait_for(lambda: user.find("away") and ann.table["players"][1]["away"], "the sign")
    assert user.find("away").text() == "Ben is away"


def test_a_resumed_game_frees_the_seats_of_phones_that_cannot_find_it(user, network):
    page = open_table(user)
    network.seat_everyone(page)
    record, port = page.host.record_path, page.phones.service.port
    restart(user)
    with listen(LOOPBACK, port):
        user.window.resume_game(record)
    newcomer = network.connect(user.window.page.phones.service.address)
    assert [each["open"] for each in newcomer.table["players"]] == [True] * 3


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_the_host_can_pick_another_network_and_gets_advice_when_nobody_joins(user, network, monkeypatch):
    networks = [Interface("tun0", "127.0.0.3"), Interface("wlan0", "127.0.0.2", Kind.WIFI)]
    monkeypatch.setattr("gameshelf.phones.addresses.interfaces", lambda: networks)
    service = open_table(user, listen=None).phones.service
    first = service.address
    assert urlsplit(first).hostname == "127.0.0.2"

    assert not user.find("advice")
    top_overlay(user.window).advice_timer.start(0)
    user.wait_for(lambda: user.find("advice"), "advice")
    assert all(word in user.find("advice").text() for word in ("same Wi-Fi", "firewall", "another network"))

    user.choose("network", 1)
    assert user.find("address").text().startswith("127.0.0.3:")
    assert network.get(first).status == network.get(service.address).status == 200

    networks[:] = [Interface("wlan0", "127.0.0.4", Kind.WIFI)]
    assert service.refresh_networks()
    assert urlsplit(service.address).hostname == "127.0.0.4"


def test_without_a_network_the_invitation_says_so(user):
    open_table(user, listen=None)
    assert "not on a network" in user.find("advice").text()


def test_a_port_that_is_taken_later_is_a_message_and_the_game_goes_on(user):
    with listen(LOOPBACK, 0) as busy:
        page = open_table(user, listen=busy.getsockname())
    assert "another program is using that port" in top_overlay(user.window).accessibleName()
    assert not page.host.plan.phones


def test_play_prints_the_address_at_once():
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with subprocess.Popen([*PLAY, f"{LOOPBACK}:0"], stdout=subprocess.PIPE, text=True, env=environment) as app:
        try:
            with build_opener(ProxyHandler({})).open(app.stdout.readline().strip(), timeout=30) as response:
                assert b"<title>Gameshelf" in response.read()
        finally:
            app.kill()


def test_play_refuses_an_address_that_it_cannot_listen_on():
    with listen(LOOPBACK, 0) as busy:
        address = f"{LOOPBACK}:{busy.getsockname()[1]}"
        done = subprocess.run([*PLAY, address], capture_output=True, text=True, timeout=60, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"gameshelf: phones cannot be served on {address}: another program is using that port\n"


@pytest.mark.parametrize("has_started", [True, False])
@pytest.mark.parametrize("interruption", ["language", "restart"])
def test_only_a_game_that_was_not_started_comes_back_to_its_lobby(user, network, interruption, has_started):
    page = open_table(user, "left-center-right", people=2, bots=1)
    if has_started:
        user.press("play")
    assert not page.host.has_moves
    if interruption == "language":
        user.window.settings.language = "en"
        user.window.settings_changed()
    else:
        restart(user)
        user.press("continue")
    stranger = network.connect(user.window.phones.address)
    assert stranger.table["has_begun"] == has_started
    stranger.send(type="sit", seat=0, name="Ann")
    user.wait_for(lambda: stranger.latest("refused") or stranger.table["seat"] is not None, "the answer")
    assert user.window.page.host.plan.players[0].driver is (Driver.AT_COMPUTER if has_started else Driver.ON_PHONE)


def test_a_change_of_language_leaves_no_invitation_once_the_phones_are_back(user, network):
    page = open_table(user, people=1, bots=2)
    [ann] = network.seat_everyone(page)
    user.window.settings.language = "en"
    user.window.settings_changed()
    network.connect(user.window.phones.address, ann.token)
    user.press("done")
    assert not user.find("address")
