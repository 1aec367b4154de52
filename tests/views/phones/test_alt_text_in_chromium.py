"""What a phone's screen reader is told of a photo that has no words."""

from dataclasses import replace

import numpy as np

from gameshelf.bots.vision import embedding_store
from gameshelf.bots.vision.phrase_bank import places_in
from gameshelf.bots.vision.picture_embedding import bank_captions
from tests.bots.toy_eyes import photo_deck
from tests.phones.phoning import LOOPBACK
from tests.tables import plan_for


def test_it_is_what_the_bots_saw_in_the_phones_language_and_nothing_if_they_are_unsure(user, network, new_phone):
    user.window.listen = (LOOPBACK, 0)
    plan = replace(plan_for("dixit", "pp", "together", phones=True), decks=(photo_deck(36).id,))
    user.window.start_game(plan, 1)
    page = user.window.page
    ben = network.connect(page.phones.service.address).sit(1, "Ben")
    cards = page.session.entry.phone_screens(page.session.presenter)
    phone = new_phone(page.phones.service.address, "de").sit(0, "Ann")
    user.wait_for(lambda: ben.screen, "the deal")
    view = page.host.view(0)
    plain, unclear = (cards.pictures(view)[card] for card in view.hand[:2])
    blur = np.random.default_rng(0).normal(size=768)
    for card, vector in ((unclear, blur), (plain, bank_captions()[places_in("en")["a cat"]])):
        embedding_store.store(card, vector.astype("<f2").tobytes())
        page.session.seen.refresh(card.id)
    phone.wait_for(".cards img[alt='Karte 1, vielleicht eine Katze']")
    assert phone.count(".cards img[alt*=vielleicht]") == 1
    assert not any(picture["guess"] for picture in ben.pictures.values())
