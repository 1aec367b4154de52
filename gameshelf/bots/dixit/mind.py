"""What the bots at one table know of the cards. A card is read only when it first comes into view."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from gameshelf.bots.base import Progress
from gameshelf.bots.dixit.bridge import Bridge
from gameshelf.bots.dixit.encoders import Encoder, Floats, Vectors, WordEncoder, fingerprint, sentence_encoder
from gameshelf.bots.dixit.impressions import MOST_ASSOCIATIONS, Impression, Reading, sights_of
from gameshelf.bots.dixit.picture_index import PictureIndex
from gameshelf.bots.dixit.stock import stock_clues
from gameshelf.bots.dixit.tastes import SKILLS, Taste, dice, taste_of
from gameshelf.bots.dixit.vectors import CachedEncoder
from gameshelf.bots.vision.picture_embedding import PictureEmbedding, unit
from gameshelf.decks.built_in_words import card_in
from gameshelf.decks.deck import Card, built_in_decks, mix
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Seat
from gameshelf.models.manifest import model_for
from gameshelf.storage.plans import Level

_SAMPLE_SIZE = 24
_MOST_READ_AHEAD = 96  # So that a mix of decks keeps the first table waiting hardly longer than one deck does.
_BRIDGED, _BRIDGED_ABROAD = 0.3, 0.5  # The bridge's share in a caption, in English and in other languages.


class Mind:
    def __init__(
        self, cards: Mapping[str, Card], deck: Sequence[str], model_folder: Path | None, language: str = "en"
    ) -> None:
        """`deck` holds the ids of the cards that are likely to be in play. Without a model, only words are matched."""
        self.language = language
        self.learnt: Mapping[str, tuple[str, ...]] = {}
        self.clue_is_a_bots = True
        self.picture_index = PictureIndex()
        self._cards, self._deck = cards, deck
        self._sample_ids = sorted(deck, key=fingerprint)[:_SAMPLE_SIZE]
        self._encoder: Encoder = WordEncoder(language)
        self._card_encoder: Encoder = self._encoder
        self._understands = model_folder is not None
        if model_folder:
            self._encoder = sentence_encoder(model_folder, multilingual=language != "en")
            # Only cards' words go to the shared cache: what people say stays in their own home.
            self._card_encoder = CachedEncoder(self._encoder, model_folder, model_for(language))
        self.hear = lru_cache(maxsize=4096)(self._hear)
        self.caption = lru_cache(maxsize=256)(self._caption)
        self._impression = lru_cache(maxsize=256)(self._read)

    @cached_property
    def stock(self) -> Reading:
        clues = stock_clues(self.language)
        return Reading(clues, self._card_encoder.encode(clues))

    @cached_property
    def bridge(self) -> Bridge:
        return Bridge(self._card_encoder, self.language)

    def impression(self, card_id: str) -> Impression:
        card = self._cards.get(card_id)
        return self._impression(
            card_id, self.learnt.get(card_id, ()), self.picture_index.embedding(card) if card else None
        )

    def sample(self) -> list[Impression]:
        """Some cards of the deck, always the same, which stand for whatever the others may hold."""
        return [self.impression(card) for card in self._sample_ids]

    def study(self, progress: Progress, *, will_look: bool = False) -> None:
        """Does ahead what would slow a move. `progress` counts cards, and may raise to cancel."""
        cards = self._known(self._deck)
        if self._understands and self.language != "en":  # The first run reads the built-in cards in English alone.
            translated = [card.id for card in cards if card_in(card, self.language) != card]
            self.read_all(sorted(translated, key=fingerprint)[:_MOST_READ_AHEAD], progress)
        self.sample()
        if will_look or any(map(self.picture_index.embedding, cards)):
            self.study_the_bank()

    def study_the_bank(self) -> None:
        if self._understands:
            self.bridge.map  # noqa: B018

    def read_all(self, card_ids: Sequence[str], progress: Progress) -> None:
        self.stock  # noqa: B018 - or else both threads would work it out.
        pool = ThreadPoolExecutor(2)
        try:
            for number, _ in enumerate(pool.map(lambda card: self._read(card, (), None), card_ids), start=1):
                progress(number, len(card_ids))
        finally:
            pool.shutdown(cancel_futures=True)

    def index_now(self, card_ids: Iterable[str]) -> None:
        self.picture_index.index_now(self._known(card_ids))

    def taste(self, seat: Seat, level: Level) -> Taste | None:
        return taste_of(seat, level, from_a_bot=self.clue_is_a_bots)

    def ranked(self, cards: Sequence[str], clue: str, seat: Seat, level: Level, luck: Luck) -> list[str]:
        """The cards as this seat's bot would pick them for the clue, the best first."""
        whims = dice(luck).normal(0, SKILLS[level].whim, len(cards)).round(4)
        return [cards[place] for place in np.argsort(-(whims + self.fits(cards, clue, seat, level)), kind="stable")]

    def fits(self, cards: Sequence[str], clue: str, seat: Seat, level: Level) -> list[float]:
        """How well the clue suits each card for this seat's bot, before any whim."""
        if not clue.strip():  # A bot may take over a seat after a clue that was said aloud.
            return [0.0] * len(cards)
        impressions = [self.impression(card) for card in cards]
        caption = self.caption(clue) if any(each.embedding for each in impressions) else None
        return [float(each.fit(self.hear(clue), self.taste(seat, level), caption)[0]) for each in impressions]

    def _known(self, card_ids: Iterable[str]) -> list[Card]:
        return [self._cards[each] for each in card_ids if each in self._cards]

    def _hear(self, clue: str) -> Vectors:
        return self._encoder.encode([clue])

    def _caption(self, clue: str) -> Floats:
        """The clue as the picture model reads it. Only once some card has a glimpse."""
        assert self.picture_index.reader
        caption = unit(self.picture_index.reader.embed(clue)[None])
        if not self._understands:
            return caption
        share = _BRIDGED if self.language == "en" else _BRIDGED_ABROAD
        return (1 - share) * caption + share * self.bridge.captions([clue], self.hear(clue))

    def _read(self, card_id: str, learnt: tuple[str, ...], embedding: PictureEmbedding | None) -> Impression:
        stored = self._cards.get(card_id) or Card(card_id, Path())
        card = card_in(stored, self.language)
        own = self._reading(card, self.language)
        english = self._reading(stored, "en") if card != stored and self._understands else Reading((), own.vectors[:0])
        heard = Reading(learnt, np.vstack([own.vectors[:0], *map(self.hear, learnt)]))
        return Impression(card, own, heard, english, self.stock.vectors, embedding)

    def _reading(self, card: Card, language: str) -> Reading:
        sights = sights_of(card, language)
        phrases = (*sights, *card.associations[:MOST_ASSOCIATIONS])
        return Reading(phrases, self._card_encoder.encode(phrases), len(sights))


def study_built_in_decks(model_folder: Path, progress: Progress, language: str = "en") -> Mind:
    """Fills the cache ahead of the first game. `progress` counts cards."""
    cards = {card.id: card for card in mix(built_in_decks())}
    mind = Mind(cards, list(cards), model_folder, language)
    mind.read_all(list(cards), progress)
    return mind
