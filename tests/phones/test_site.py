"""What the server gives out, and its limits."""

import asyncio
import io
from urllib.parse import urlsplit

import aiohttp
import pytest
from PIL import Image

from gameshelf.phones import limits
from tests.phones.phoning import LOOPBACK, open_table


@pytest.fixture
def page(user):
    return open_table(user)


@pytest.fixture
def address(page):
    return page.phones.service.address


def test_the_page_comes_with_its_policy_and_without_a_cookie(network, address):
    response = network.get(address)
    assert (response.status, response.content_type) == (200, "text/html")
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "Set-Cookie" not in response.headers
    assert network.get(f"{address}js/main.js").content_type == "text/javascript"
    assert network.get(f"{address}fonts/Nunito_600SemiBold.ttf").status == 200


def test_a_typed_address_may_have_capitals_and_no_last_slash(network, address):
    response = network.get(address.upper().rstrip("/"))
    assert (response.status, response.headers["Location"]) == (302, urlsplit(address).path)


def test_no_other_file_is_served(network, address):
    names = [
        "..%2Frules%2Fdixit.yaml",
        "js/..%2F..%2Ficons%2Fbot.svg",
        "js",
        "art/icon.png",
        "fonts/Nunito-OFL.txt",
        "%00",
    ]
    assert {network.get(address + name).status for name in names} == {404}
    assert network.get(address, "POST").status == 405


def test_wrong_guesses_wait_and_crowds_of_them_never_keep_a_player_out(page, network, address, monkeypatch):
    assert limits.WRONG_GUESS_SECONDS <= 2
    monkeypatch.setattr(limits, "CONNECTIONS", 12)
    monkeypatch.setattr(limits, "WRONG_GUESS_SECONDS", 600)
    ann = network.connect(address).sit(0, "Ann")

    async def guess():
        reader, writer = await asyncio.open_connection(LOOPBACK, urlsplit(address).port)
        writer.write(b"GET /aaaaaaaa/ HTTP/1.1\r\nHost: table\r\n\r\n")
        try:
            return await reader.read(1)
        except ConnectionError:
            return b""
        finally:
            writer.close()

    guesses = [network.start(guess()) for _ in range(30)]
    network.user.wait_for(lambda: sum(each.done() for each in guesses) >= 30 - 12, "room to be made")
    assert network.get(address).status == 200
    assert network.connect(address).sit(1, "Ben").table["players"][0]["away"] is False
    assert not ann.is_closed
    assert {each.result() for each in guesses if each.done()} == {b""}
    assert not all(each.done() for each in guesses)

    monkeypatch.setattr(limits, "WRONG_GUESS_SECONDS", 0)
    wrong = network.get(address.replace(page.phones.service.secret, "aaaaaaaa"))
    assert (wrong.status, "Scan the code" in wrong.data.decode()) == (404, True)


@pytest.mark.parametrize("origin", ["http://example.test", "null", f"http://{LOOPBACK}:1"])
def test_only_the_tables_own_page_may_open_a_socket(network, address, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        network.connect(address, origin=origin)


def test_a_picture_is_phone_sized_and_is_served_only_while_its_seat_sees_it(page, network, address):
    ann, ben, _ = network.seat_everyone(page)
    assert list(ann.pictures) == ann.hand
    card = ann.hand[0]
    source = ann.pictures[card]["src"]
    assert Image.open(io.BytesIO(network.get(address + source).data)).size == (640, 960)
    assert Image.open(io.BytesIO(network.get(f"{address}{source}/whole").data)).size == (853, 1280)
    assert card not in source
    assert network.get(f"{address}pictures/{card}").status == 404

    ben.after("table", lambda: page.phones.service.seats.keep_for_new_phone(0))
    assert network.get(address + source).status == network.get(f"{address}{source}/whole").status == 404


def test_bad_messages_disturb_nobody(page, network):
    ann, ben, _ = network.seat_everyone(page)
    prompt, draft = ann.prompt(), '{"step": "", "picks": [], "text": ""}'
    for text in (
        "",
        "[]",
        "[" * 4000,
        '{"type": 1}',
        '{"type": "hello", "token": ""}',
        '{"type": "sit", "seat": 1, "name": "Ben"}',
        '{"type": "mark"}',
        '{"type": "notes", "notes": [{}]}',
        '{"type": "answer", "prompt": [], "button": {}, "draft": {}}',
        f'{{"type": "answer", "prompt": "{prompt}", "button": "claim-0", "draft": []}}',
        f'{{"type": "answer", "prompt": "{prompt}", "button": "deal", "draft": {draft}}}',
        f'{{"type": "answer", "prompt": "{prompt}", "button": NaN, "draft": {draft}}}',
    ):
        assert ann.after("refused", lambda text=text: ann.send_text(text))["text"]
    assert not ben.latest("refused")
    ben.play()
    assert page.host.view(None).storyteller == 1


@pytest.mark.parametrize("texts", [["x" * (limits.MESSAGE_BYTES + 1)], ['{"type": "ping"}'] * 3 * limits.MESSAGE_BURST])
def test_a_phone_that_says_too_much_is_hung_up_on_and_may_come_back(page, network, address, texts):
    ann, ben, _ = network.seat_everyone(page)

    async def say_all():
        for text in texts:
            await ann.socket.send_str(text)

    network.start(say_all())
    network.user.wait_for(lambda: ann.is_closed, "the hanging up")
    assert not ben.is_closed
    assert network.connect(address, ann.token).table["seat"] == 0


def test_at_the_limit_of_phones_an_onlooker_makes_room(page, network, address, monkeypatch):
    monkeypatch.setattr(limits, "PHONES", 3)
    ann = network.connect(address).sit(0, "Ann")
    first, second, third = (network.connect(address) for _ in range(3))
    network.user.wait_for(lambda: first.is_closed, "room to be made")
    assert [each.is_closed for each in (ann, second, third)] == [False] * 3


def test_a_phone_that_falls_silent_is_shown_as_away(page, network, address, monkeypatch):
    ann = network.connect(address).sit(0, "Ann")
    ann.hang_up()
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.2)
    ben = network.connect(address)

    async def return_and_doze_off():
        socket = await network.client.ws_connect(f"{address}socket", origin=f"http://{urlsplit(address).netloc}")
        await socket.send_json({"type": "hello", "token": ann.token})
        return socket  # Nothing reads it, so nothing answers the pings.

    dozing = network.run(return_and_doze_off())

    def changes():
        return [each["players"][0]["away"] for each in ben.heard if each["type"] == "table"]

    network.user.wait_for(lambda: changes()[-2:] == [False, True], "the silence to be noticed")
    assert page.phones.service.seats.away == {0}
    assert not dozing.closed


def test_a_message_of_exactly_the_limit_is_heard(page, network, address):
    phone = network.connect(address)
    text = '{"type": "ping", "padding": "é"}'
    assert phone.after("pong", lambda: phone.send_text(text + " " * (limits.MESSAGE_BYTES - len(text.encode()))))


def test_a_stray_character_after_the_address_gets_the_page_that_says_what_to_do(network, address):
    wrong = network.get(f"{address}.x?language=de")
    assert (wrong.status, '<html lang="de">' in wrong.data.decode()) == (404, True)
