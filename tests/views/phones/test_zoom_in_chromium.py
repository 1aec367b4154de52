"""A phone's zoom shows what a card's frame leaves out."""

import pytest
from PIL import Image

from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from tests.phones.phoning import LOOPBACK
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
