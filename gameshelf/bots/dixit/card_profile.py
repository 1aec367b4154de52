"""A card's phrases and embeddings, and the score (`fit`) of a clue against them."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from gameshelf.bots.dixit.keywords import key_words, key_words_as_written
from gameshelf.bots.dixit.skill_and_bias import ListenerBias
from gameshelf.bots.dixit.text_encoders import Floats, Vectors, cosine_similarity, mean_vector_length, stable_hash
from gameshelf.bots.vision.picture_embedding import PictureEmbedding
from gameshelf.decks.deck import Card

MOST_ASSOCIATIONS = 600
_MOST_DETAILS = 30

# Tuned on held-out associations: see docs/dixit-bots.md.
_TEMPERATURE = 0.1  # Of the log-sum-exp over phrases. Near 0, only the best match counts.
_GIST_WEIGHT = 0.5  # For the match with all the card's words taken together.
_CEILINGS = (0.5, 1.0)  # Caps on one association's similarity, at a listener's lowest and highest preference.
_LEAST_SPREAD = 0.03
_UNKNOWN_FIT = 1.0  # The prior: a card with few words scores close to this, since it cannot be ruled out.
_FEW_PHRASES = 3
_PHRASES_LIKE_A_PICTURE = 40  # With this many, the picture counts half as much as it does alone.
_PICTURE_SHARES = (0.2, 1.0)  # Scales a picture's match, at a listener's lowest and highest preference.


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
    only for telling: a listener that knew them would be cheating.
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
        # Every listener knows these, whatever its bias: what is visible, and people's earlier clues.
        self._seen = np.concatenate([np.arange(len(each.phrases)) < each.visible_count for each in parts])
        self._heard = np.concatenate([np.full(len(each.phrases), each is learnt) for each in parts])

    @property
    def is_blank(self) -> bool:
        return not self.phrases and not self.embedding

    def fit(self, clues: Vectors, bias: ListenerBias | None = None, captions: Floats | None = None) -> Floats:
        """For each clue, a z-score: how much better it matches this card than the generic clues do.

        `captions` are the same clues in the picture model's space. Without them only the card's words count.
        """
        if self.embedding and captions is not None:
            fit = np.add(*self.shares(clues, bias, captions))
        elif self.phrases:
            fit = self._fit_of_words(clues, bias)
            fit += _FEW_PHRASES / (_FEW_PHRASES + len(self._hashes)) * np.maximum(_UNKNOWN_FIT - fit, 0)
        else:
            fit = np.full(len(clues), _UNKNOWN_FIT)
        # Rounded, since the last digit of exp() differs between processors.
        return np.asarray(np.round(fit, 4), np.float64)

    def shares(self, clues: Vectors, bias: ListenerBias | None, captions: Floats) -> tuple[Floats, Floats]:
        """The words' and the picture's parts of each clue's fit. More words lower the picture's share."""
        assert self.embedding
        seen = self.embedding.fit(captions)
        if bias and bias.judges_pictures:
            hashes = np.array([stable_hash(self.card.id + clue.tobytes().hex()) for clue in clues], np.uint64)
            seen = np.minimum(seen, seen * np.interp(bias.preference(hashes), (0, 1), _PICTURE_SHARES))
        if not (count := len(self._hashes)):
            return np.zeros(len(clues)), seen
        words, picture = count / (count + _FEW_PHRASES), _PHRASES_LIKE_A_PICTURE / (count + _PHRASES_LIKE_A_PICTURE)
        scale = math.hypot(words, picture)  # Keeps the unit, so that cards with and without words can share a table.
        return self._fit_of_words(clues, bias) * words / scale, seen * picture / scale

    def best_match(self, clue: Vectors, bias: ListenerBias | None) -> tuple[str, float]:
        """The phrase that adds most to the clue's fit, and its similarity. `phrases` must not be empty."""
        places, alike, weights = self._weigh(clue, bias)
        said = places < len(self.phrases)
        best = int((said * weights * np.exp(alike[0] / _TEMPERATURE)).argmax())
        return (self.phrases[places[best]], float(alike[0, best])) if said[best] else (self.phrases[0], 0.0)

    def _fit_of_words(self, clues: Vectors, bias: ListenerBias | None) -> Floats:
        usual, spread = self._baseline
        return (self._match(clues, bias) - usual) / spread

    @cached_property
    def _baseline(self) -> tuple[float, float]:
        """The mean and deviation of the generic clues' matches, to correct for a card that matches everything."""
        matches = self._match(self._generic, None)
        return float(matches.mean()), max(float(matches.std()), _LEAST_SPREAD)

    @cached_property
    def _mean_length(self) -> float:
        return max(mean_vector_length(self._vectors), 0.1)

    def _match(self, clues: Vectors, bias: ListenerBias | None) -> Floats:
        _, alike, weights = self._weigh(clues, bias)
        pooled = _TEMPERATURE * np.log(np.average(np.exp(alike / _TEMPERATURE), axis=1, weights=weights))
        gist = np.average(alike, axis=1, weights=weights) / self._mean_length
        return np.asarray(pooled + _GIST_WEIGHT * gist, np.float64)

    def _weigh(self, clues: Vectors, bias: ListenerBias | None) -> tuple[NDArray[np.intp], Floats, Floats]:
        """The indices of the phrases that a listener knows, their similarity to each clue, and their weights."""
        if not bias:
            return (
                np.arange(len(self._hashes)),
                cosine_similarity(clues, self._vectors),
                np.where(self._heard, 1.5, 1.0),
            )
        preference = np.where(self._heard, 1.0, bias.preference(self._hashes))
        known = self._seen | self._heard | bias.knows(self._hashes)
        if not known.any():
            known = preference == preference.max()
        # The cap makes an association's exact words count for no more than a good paraphrase.
        alike = np.minimum(
            cosine_similarity(clues, self._vectors[known]), np.interp(preference[known], (0, 1), _CEILINGS)
        )
        return np.flatnonzero(known), alike, 0.5 + preference[known]
