"""A phone's zoom shows what a card's frame leaves out, and stays on its card."""

import pytest
from PIL import Image

from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from tests.phones.phoning import LOOPBACK, open_table
from tests.pictures.making import saved
from tests.tables import plan_for


def test_a_wide_photo_fills_the_phones_width(user, new_phone):
    photos = [Image.new("RGB", (32, 16), (25 * number, 0, 90)) for number in range(9)]
    deck = import_pictures("Wide", [FileContent("", saved(photo)) for photo in photos]).deck
    rules = {"hand_size": 1, "cards_given": 1}
    user.window.listen = LOOPBACK, 0
    user.window.start_game(plan_for("dixit", "ppp", first=0, decks=(deck.id,), house_rules=rules, phones=True), 1)
    phone = new_phone(user.window.page.phones.service.address).sit(0, "Ann")
    user.press("play")
    phone.tap(".enlarge")
    phone.wait_for(".whole.loaded")
    phone.see("zoom-whole")
    box, screen = phone.do(phone.page.locator(".whole").bounding_box()), phone.page.viewport_size
    assert (box["width"], box["height"]) == pytest.approx((screen["width"], screen["width"] / 2), abs=20)
    assert phone.count(".slide .picture:visible") == 0


def test_turning_the_phone_keeps_the_same_card_in_the_zoom(user, new_phone):
    phone = new_phone(open_table(user, "dixit", people=1, bots=3).phones.service.address).sit(0, "Ann")
    phone.tap(".face", 3)
    for width, height in ((640, 640), (640, 360), (360, 640)):  # The page learns its new height a frame late.
        phone.do(phone.page.set_viewport_size({"width": width, "height": height}))
        phone.do(phone.page.wait_for_function("(height) => app.offsetHeight === height", arg=height))
        phone.do(phone.page.screenshot())  # Scroll events come with the next frame.
        assert phone.do(phone.page.evaluate("() => Math.round(reel.scrollLeft / reel.clientWidth)")) == 3
        assert phone.text(".count") == "Card 4 of 6"
