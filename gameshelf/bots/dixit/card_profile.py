"""A card's phrases and embeddings, and the score (`fit`) of a clue against them."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gameshelf.bots.dixit.keywords import key_words, key_words_as_written
from gameshelf.bots.dixit.taste import Taste
from gameshelf.bots.dixit.text_encoders import Floats, Vectors, cosine_similarity, mean_vector_length, stable_hash
from gameshelf.bots.vision.picture_embedding import PictureEmbedding
from gameshelf.decks.deck import Card

MOST_ASSOCIATIONS = 600
_MOST_DETAILS = 30

# Tuned on held-out associations.
_TEMPERATURE = 0.1  # Of the log-sum-exp over phrases. Near 0, only the best match counts.
_GIST_WEIGHT = 0.5  # For the match with all the card's words taken together.
_LEARNT_WEIGHT = 1.5
_NEGLECTED_WEIGHT = 0.3
_LEAST_SPREAD = 0.03
_UNKNOWN_FIT = 1.0  # The prior: a card with few words scores close to this, since it cannot be ruled out.
_FEW_PHRASES = 3
_PHRASES_LIKE_A_PICTURE = 40  # With this many, the picture counts half as much as it does alone.


@dataclass(frozen=True)
class EncodedPhrases:
    """Some phrases for a card, and their vectors. The first `visible_count` say what is in the picture."""

    phrases: tuple[str, ...]
    vectors: Vectors
    visible_count: int = 0


def visible_phrases(card: Card, language: str = "en") -> tuple[str, ...]:
    """The phrases that say what is in the picture: the title, the description, and each thing that it names."""
    details = key_words(card.description) if language == "en" else key_words_as_written(card.description, language)
    return tuple(dict.fromkeys(filter(str.strip, (card.title, card.description, *details[:_MOST_DETAILS]))))


class CardProfile:
    """A card's `phrases` are what is visible in it, its associations, and people's earlier clues for it, in that order.

    At a table in another language, a built-in card's English words help to find it, but are never said. Its `clues` are
    for telling, and count for a listener only where they are associations too.
    """

    def __init__(
        self,
        card: Card,
        own: EncodedPhrases,
        learnt: EncodedPhrases,
        english: EncodedPhrases,
        clues: EncodedPhrases,
        generic: Vectors,
        embedding: PictureEmbedding | None,
    ) -> None:
        self.card = card
        self.clues = clues
        self.learnt = learnt.phrases
        self.phrases = (*own.phrases, *learnt.phrases)
        self.visible_count = own.visible_count
        self.embedding = embedding
        parts = own, learnt, english
        self._vectors = np.vstack([each.vectors for each in parts])
        self.vectors = self._vectors[: len(self.phrases)]
        self._generic = generic
        hashes = [stable_hash(f"{card.id}/{phrase}") for each in parts for phrase in each.phrases]
        self._hashes = np.array(hashes, np.uint64)
        # Every listener knows these, whatever its taste: what is visible, and people's earlier clues.
        self._seen = np.concatenate([np.arange(len(each.phrases)) < each.visible_count for each in parts])
        self._heard = np.concatenate([np.full(len(each.phrases), each is learnt) for each in parts])
        self._is_a_clue = np.array([phrase in clues.phrases for each in parts for phrase in each.phrases], np.bool_)

    @property
    def is_blank(self) -> bool:
        return not self.phrases and not self.embedding

    def fit(self, clues: Vectors, taste: Taste | None = None, captions: Floats | None = None) -> Floats:
        """For each clue, by how many standard deviations it suits this card better than just any clue does.

        With a `taste`, only the words that it knows count. `captions` are the same clues as the picture model reads
        them. Without them only the card's words count.
        """
        return self._fit(clues, self._weights(taste), captions)

    def own_fit(self, clues: Vectors, taste: Taste, captions: Floats | None) -> Floats:
        """The fit with this taste's own stress on some of the words, and on some of the picture."""
        weights = self._weights(taste) * np.where(taste.neglects(self._hashes) & ~self._heard, _NEGLECTED_WEIGHT, 1)
        return self._fit(clues, weights, None if captions is None else taste.looks_for(captions), taste.picture_weight)

    def shares(self, clues: Vectors, taste: Taste, captions: Floats) -> tuple[Floats, Floats]:
        """What the words add to each clue's fit, and what the picture does."""
        return self._shares(clues, self._weights(taste), captions, 1)

    def nearest_associations(self, clue: Vectors, taste: Taste) -> list[tuple[str, float]]:
        """The associations and learnt clues that the taste knows, with their likeness to the clue, the best first."""
        alike, weights = cosine_similarity(clue, self.vectors)[0], self._weights(taste)
        known = [place for place in range(self.visible_count, len(self.phrases)) if weights[place]]
        return [(self.phrases[place], float(alike[place])) for place in sorted(known, key=lambda place: -alike[place])]

    def _weights(self, taste: Taste | None) -> Floats:
        """How much each phrase counts. One that does not occur to the listener counts for nothing."""
        weights = np.where(self._heard, _LEARNT_WEIGHT, 1.0)
        if not taste:
            return weights
        # If every bot knew the very words that bots tell for a card, they would never miss each other's.
        known = taste.knows(self._hashes) & ~(self._is_a_clue & taste.neglects(self._hashes))
        known |= self._seen | self._heard
        return weights * known if known.any() else weights

    def _fit(self, clues: Vectors, weights: Floats, captions: Floats | None, picture_weight: float = 1) -> Floats:
        if self.embedding and captions is not None:
            fit = np.add(*self._shares(clues, weights, captions, picture_weight))
        elif self.phrases:
            fit = self._fit_of_words(clues, weights)
            fit += _FEW_PHRASES / (_FEW_PHRASES + len(self._hashes)) * np.maximum(_UNKNOWN_FIT - fit, 0)
        else:
            fit = np.full(len(clues), _UNKNOWN_FIT)
        # Rounded, so that the last digit of a processor's exp() decides nothing.
        return np.asarray(np.round(fit, 4), np.float64)

    def _shares(
        self, clues: Vectors, weights: Floats, captions: Floats, picture_weight: float
    ) -> tuple[Floats, Floats]:
        """The more words a card has, the less its picture counts."""
        assert self.embedding
        seen = self.embedding.fit(captions)
        if not (count := len(self._hashes)):
            return np.zeros(len(clues)), seen
        words = count / (count + _FEW_PHRASES)
        picture = picture_weight * _PHRASES_LIKE_A_PICTURE / (count + _PHRASES_LIKE_A_PICTURE)
        scale = math.hypot(words, picture)  # Keeps the unit, so that cards with and without words can share a table.
        return self._fit_of_words(clues, weights) * words / scale, seen * picture / scale

    def _fit_of_words(self, clues: Vectors, weights: Floats) -> Floats:
        usual, spread = self._baseline
        return (self._match(clues, weights) - usual) / spread

    @cached_property
    def _baseline(self) -> tuple[float, float]:
        """Corrects for a card that matches everything, or has more words than the others."""
        matches = self._match(self._generic, self._weights(None))
        return float(matches.mean()), max(float(matches.std()), _LEAST_SPREAD)

    @cached_property
    def _mean_length(self) -> float:
        return max(mean_vector_length(self._vectors), 0.1)

    def _match(self, clues: Vectors, weights: Floats) -> Floats:
        alike = cosine_similarity(clues, self._vectors)
        pooled = _TEMPERATURE * np.log(np.average(np.exp(alike / _TEMPERATURE), axis=1, weights=weights))
        gist = np.average(alike, axis=1, weights=weights) / self._mean_length
        return np.asarray(pooled + _GIST_WEIGHT * gist, np.float64)
