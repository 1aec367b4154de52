"""Which picture cards each phone may fetch, and at what addresses."""

from collections.abc import Mapping
from functools import lru_cache
from weakref import WeakKeyDictionary

from gameshelf.controllers.seen_captions import SeenCaptions
from gameshelf.decks.built_in_words import card_in
from gameshelf.decks.deck import Card
from gameshelf.i18n import Language
from gameshelf.phones.phone import Packet, Phone
from gameshelf.phones.wire import Json, encoded
from gameshelf.storage.phone_keys import picture_name


class PictureAccess:
    def __init__(self, seen: SeenCaptions) -> None:
        self._seen = seen
        self._allowed: WeakKeyDictionary[Phone, object] = WeakKeyDictionary()

    def allow(self, phone: Phone, cards: Mapping[str, Card]) -> Packet:
        """Lets the phone fetch these and no others, and gives the part of a message that tells it so.

        That part is empty if it knows already: the pictures seldom change, and can be most of a deck.
        """
        guesses = {key: self._seen.guess(card, phone.language) for key, card in cards.items()}
        allowed = phone.tenure, guesses
        if phone.pictures and self._allowed.get(phone) == allowed:
            return {}
        self._allowed[phone] = allowed
        addresses = {card: f"pictures/{picture_name(phone.token, card)}" for card in cards}
        phone.pictures = {addresses[card]: cards[card] for card in cards}
        return {
            "pictures": {card: _entry(addresses[card], cards[card], guesses[card], phone.language) for card in cards}
        }


@lru_cache(maxsize=2048)
def _entry(address: str, card: Card, guess: str, language: Language) -> Json:
    card = card_in(card, language.code)
    entry = {"src": address, "alt": card.description or card.title, "guess": guess, "is_cropped": card.may_be_cropped}
    return Json(encoded(entry, language))
