"""Who has sent what, as the window's thread and the server's thread share it.

Only the server's thread adds and drops senders and photos. The window's thread replaces single fields whole.
"""

import itertools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from gameshelf.decks.deck import Card, Deck
from gameshelf.i18n import AnyText, say
from gameshelf.phones import limits
from gameshelf.phones.rate_limit import RateLimit
from gameshelf.phones.uploads import upload_limits
from gameshelf.presenters.upload_text import SenderProgress


class UploadStage(StrEnum):
    ARRIVING = auto()
    ADDING = auto()
    DONE = auto()


@dataclass(eq=False)
class SentPhoto:
    name: str
    size: int
    hang_up: Callable[[], object]
    received: int = 0
    stage: UploadStage = UploadStage.ARRIVING
    card_ids: frozenset[str] = frozenset()  # Those that it added, and so never a card that the deck already had.
    why_no_card: AnyText = ""
    is_taken_back: bool = False


@dataclass
class Sender:
    number: int
    photos: dict[str, SentPhoto] = field(default_factory=dict)  # By the id that the phone gave each, oldest first.
    queued: int = 0  # How many more the phone last said that it has to send.
    rate_limit: RateLimit = field(
        default_factory=lambda: RateLimit(upload_limits.PHOTOS_A_SECOND, upload_limits.PHOTO_BURST)
    )

    @property
    def under_way(self) -> list[SentPhoto]:
        return [photo for photo in list(self.photos.values()) if photo.stage is not UploadStage.DONE]


class Inbox:
    def __init__(self, deck: Deck) -> None:
        self.on_change: Callable[[], object] = lambda: None  # Called from either thread.
        self._senders: dict[str, Sender] = {}  # By token.
        self._numbers = itertools.count(1)
        self._cards: Mapping[str, Card] = {}
        self.show_deck(deck)

    @property
    def senders(self) -> list[Sender]:
        return list(self._senders.values())

    def sender_for(self, token: str) -> Sender | None:
        """None if there is no room. A phone that has sent nothing gives way to a new one."""
        if token not in self._senders:
            if len(self._senders) >= limits.PHONES:
                idle = next((key for key, sender in self._senders.items() if not sender.photos), None)
                if idle is None:
                    return None
                del self._senders[idle]
            self._senders[token] = Sender(next(self._numbers))
        return self._senders[token]

    def show_deck(self, deck: Deck) -> None:
        self.deck_name, self._cards = deck.name, {card.id: card for card in deck.cards}
        self.on_change()

    def settle(self, photo: SentPhoto, card_ids: frozenset[str], why_no_card: AnyText) -> None:
        """A card that was removed and then sent again belongs to whoever sent it last."""
        for sender in self.senders:
            for other in list(sender.photos.values()):
                other.card_ids -= card_ids
        photo.card_ids = card_ids
        photo.why_no_card = say("{file} was removed at the computer.", file=photo.name) if card_ids else why_no_card
        photo.stage = UploadStage.DONE
        self.on_change()

    def card_of(self, photo: SentPhoto) -> Card | None:
        """While it is in the deck."""
        cards = self._cards
        return None if photo.is_taken_back else next((cards[key] for key in photo.card_ids if key in cards), None)

    def progress(self) -> list[SenderProgress]:
        return [self._progress_of(sender) for sender in self.senders]

    def _progress_of(self, sender: Sender) -> SenderProgress:
        photos = [photo for photo in list(sender.photos.values()) if not photo.is_taken_back]
        added = sum(self.card_of(photo) is not None for photo in photos)
        coming = [photo for photo in photos if photo.stage is not UploadStage.DONE]
        arrived = sum(photo.received / max(photo.size, 1) for photo in coming)
        return SenderProgress(sender.number, added, len(coming) + sender.queued if coming else 0, arrived)
