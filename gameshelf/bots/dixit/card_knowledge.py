"""What the bots at one table know of the cards. A card's words are embedded when it is first needed."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from gameshelf.bots.base import Progress
from gameshelf.bots.dixit.caption_projection import CaptionProjection
from gameshelf.bots.dixit.card_profile import MOST_ASSOCIATIONS, CardProfile, EncodedPhrases, visible_phrases
from gameshelf.bots.dixit.embedding_cache import CachedEncoder
from gameshelf.bots.dixit.generic_clues import generic_clues
from gameshelf.bots.dixit.picture_index import PictureIndex
from gameshelf.bots.dixit.skills import SKILLS, numpy_random
from gameshelf.bots.dixit.taste import THEMES, Taste, with_taste
from gameshelf.bots.dixit.text_encoders import (
    Encoder,
    Floats,
    LanguageEncoder,
    Vectors,
    WordEncoder,
    in_context,
    sentence_encoder,
    stable_hash,
)
from gameshelf.bots.vision.picture_embedding import PictureEmbedding, topic_vectors, unit
from gameshelf.bots.vision.topics import all_clues
from gameshelf.decks.built_in_words import card_in, notes_on
from gameshelf.decks.deck import Card, built_in_decks, mix
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Seat
from gameshelf.models.manifest import model_for
from gameshelf.storage.plans import Level

_SAMPLE_SIZE = 24
_MOST_ENCODED_AHEAD = 96  # So that a mix of decks keeps the first table waiting hardly longer than one deck does.
_PROJECTED_SHARE, _PROJECTED_SHARE_ABROAD = 0.3, 0.5  # The projection's share of a clue's caption embedding.


class CardKnowledge:
    def __init__(
        self, cards: Mapping[str, Card], deck: Sequence[str], model_folder: Path | None, language: str = "en"
    ) -> None:
        """`deck` holds the ids of the cards that are likely to be in play. Without a model, only words are matched."""
        self.language = language
        self.learnt: Mapping[str, tuple[str, ...]] = {}
        self.is_partner = False  # In Together a bot wants to agree with the other player, so it sets its taste aside.
        self.picture_index = PictureIndex()
        self._cards, self._deck = cards, deck
        self._sample_ids = sorted(deck, key=stable_hash)[:_SAMPLE_SIZE]
        self._encoder: Encoder = WordEncoder(language)
        self._card_encoder: Encoder = self._encoder
        self._english_encoder: Encoder = self._encoder
        self._has_model = model_folder is not None
        if model_folder:
            model = sentence_encoder(model_folder, multilingual=language != "en")
            self._encoder = LanguageEncoder(model, language)
            # Only cards' words are cached: the cache is outside the home folder, and people's clues are private.
            self._english_encoder = CachedEncoder(model, model_folder, model_for(language))
            self._card_encoder = LanguageEncoder(self._english_encoder, language)
        self.encode_clue = lru_cache(maxsize=4096)(self._encode_clue)
        self.caption = lru_cache(maxsize=256)(self._caption)
        self._profile = lru_cache(maxsize=256)(self._make_profile)
        self._theme_fits = lru_cache(maxsize=256)(self._fit_themes)
        self._deck_fits = lru_cache(maxsize=8)(self._fit_sample)

    @cached_property
    def generic(self) -> EncodedPhrases:
        clues = generic_clues(self.language)
        return EncodedPhrases(clues, self._card_encoder.encode(clues))

    @cached_property
    def projection(self) -> CaptionProjection:
        return CaptionProjection(self._card_encoder, self._english_encoder, self.language)

    @cached_property
    def picture_clue_vectors(self) -> dict[str, Vectors]:
        """The sentence embedding of each clue that a picture may offer."""
        clues = all_clues(self.language)
        return dict(zip(clues, self._card_encoder.encode(clues), strict=True))

    def profile(self, card_id: str) -> CardProfile:
        card = self._cards.get(card_id)
        return self._profile(
            card_id, self.learnt.get(card_id, ()), self.picture_index.embedding(card) if card else None
        )

    def sample(self) -> list[CardProfile]:
        """A fixed sample of the deck, which stands for the cards that a bot cannot see."""
        return [self.profile(card) for card in self._sample_ids]

    def warm_up(self, progress: Progress, *, will_look: bool = False) -> None:
        """Fills the caches, so that no move is slow. `progress` counts cards, and may raise to cancel."""
        cards = self._known(self._deck)
        if self._has_model and self.language != "en":  # Set-up has cached the built-in cards only in English.
            translated = [card.id for card in cards if card_in(card, self.language) != card]
            self.encode_cards(sorted(translated, key=stable_hash)[:_MOST_ENCODED_AHEAD], progress)
        self.sample()
        self._themes  # noqa: B018
        if will_look or any(map(self.picture_index.embedding, cards)):
            self.fit_projection()

    def fit_projection(self) -> None:
        self.picture_clue_vectors, topic_vectors()
        if self._has_model:
            self.projection.regression  # noqa: B018

    def encode_cards(self, card_ids: Sequence[str], progress: Progress) -> None:
        self.generic, self._themes  # noqa: B018 - computed first, or both threads would compute it.
        pool = ThreadPoolExecutor(2)
        try:
            for number, _ in enumerate(pool.map(lambda card: self._make_profile(card, (), None), card_ids), start=1):
                progress(number, len(card_ids))
        finally:
            pool.shutdown(cancel_futures=True)

    def index_now(self, card_ids: Iterable[str]) -> None:
        self.picture_index.index_now(self._known(card_ids))

    def ranked(self, cards: Sequence[str], clue: str, seat: Seat, level: Level, luck: Luck) -> list[str]:
        """The cards as this seat's bot would pick them for the clue, the best first."""
        noise = numpy_random(luck).normal(0, SKILLS[level].noise, len(cards)).round(4)
        return [cards[place] for place in np.argsort(-(noise + self.fits(cards, clue, seat, level)), kind="stable")]

    def fits(self, cards: Sequence[str], clue: str, seat: Seat, level: Level) -> list[float]:
        """How well the clue suits each card for this seat's bot, before noise. Who told it makes no difference."""
        if not clue.strip():  # A bot may take over a seat after a clue that was said aloud.
            return [0.0] * len(cards)
        profiles, taste = [self.profile(card) for card in cards], Taste(seat, SKILLS[level].knowledge)
        vector = self.encode_clue(clue)
        caption = self.caption(clue) if any(each.embedding for each in profiles) else None
        fits = np.concatenate([each.fit(vector, taste, caption) for each in profiles])
        if self.is_partner:
            return list(map(float, fits))
        fits = with_taste(
            fits,
            np.concatenate([each.own_fit(vector, taste, caption) for each in profiles]),
            np.array([taste.attraction(self._theme_fits(each)) for each in profiles]),
            self._deck_fits(clue, tuple(self.sample()), caption is not None),
        )
        return list(map(float, fits))

    @cached_property
    def _themes(self) -> Vectors:
        return self._english_encoder.encode(THEMES)

    @cached_property
    def _theme_captions(self) -> Floats:
        return self.projection.captions(THEMES, self._themes)

    def _fit_themes(self, profile: CardProfile) -> Floats:
        return profile.fit(self._themes, None, self._theme_captions if profile.embedding else None)

    def _fit_sample(self, clue: str, sample: tuple[CardProfile, ...], with_pictures: bool) -> Floats:
        caption = self.caption(clue) if with_pictures else None
        return np.array([each.fit(self.encode_clue(clue), None, caption)[0] for each in sample])

    def _known(self, card_ids: Iterable[str]) -> list[Card]:
        return [self._cards[each] for each in card_ids if each in self._cards]

    def _encode_clue(self, clue: str) -> Vectors:
        return self._encoder.encode([clue])

    def _caption(self, clue: str) -> Floats:
        """The clue as the picture model reads it. Only once some card has an embedding."""
        assert self.picture_index.caption_embedder
        caption = unit(self.picture_index.caption_embedder.embed(in_context(clue, self.language))[None])
        if not self._has_model:
            return caption
        share = _PROJECTED_SHARE if self.language == "en" else _PROJECTED_SHARE_ABROAD
        return (1 - share) * caption + share * self.projection.captions([clue], self.encode_clue(clue))

    def _make_profile(self, card_id: str, learnt: tuple[str, ...], embedding: PictureEmbedding | None) -> CardProfile:
        stored = self._cards.get(card_id) or Card(card_id, Path())
        card = card_in(stored, self.language)
        own = self._encoded_phrases(card, self.language)
        english = (
            self._encoded_phrases(stored, "en")
            if card != stored and self._has_model
            else EncodedPhrases((), own.vectors[:0])
        )
        heard = EncodedPhrases(learnt, np.vstack([own.vectors[:0], *map(self.encode_clue, learnt)]))
        clues = tuple(notes_on(card, self.language).clues)
        to_tell = EncodedPhrases(clues, self._card_encoder.encode(clues) if clues else own.vectors[:0])
        return CardProfile(card, own, heard, english, to_tell, self.generic.vectors, embedding)

    def _encoded_phrases(self, card: Card, language: str) -> EncodedPhrases:
        visible = visible_phrases(card, language)
        phrases = (*visible, *card.associations[:MOST_ASSOCIATIONS])
        encoder = self._english_encoder if language == "en" else self._card_encoder
        return EncodedPhrases(phrases, encoder.encode(phrases), len(visible))


def cache_built_in_decks(model_folder: Path, progress: Progress, language: str = "en") -> CardKnowledge:
    """Fills the cache ahead of the first game. `progress` counts cards."""
    cards = {card.id: card for card in mix(built_in_decks())}
    knowledge = CardKnowledge(cards, list(cards), model_folder, language)
    knowledge.encode_cards(list(cards), progress)
    return knowledge
