"""What a bot sees in a card, and how well a clue fits it."""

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
_TEMPERATURE = 0.1  # Near 0 only the best match counts; higher, more of the near ones.
_GIST_WEIGHT = 0.5  # For the match with all the card's words taken together.
_CEILINGS = (0.5, 1.0)  # The most that one association can count for, from a listener's least to most favourite.
_LEAST_SPREAD = 0.03
_UNKNOWN_FIT = 1.0  # What a card is taken to be worth as far as its words are too few to rule it out.
_FEW_PHRASES = 3
_PHRASES_LIKE_A_PICTURE = 40  # With this many, the picture counts half as much as it does alone.
_PICTURE_SHARES = (0.2, 1.0)  # How much of a likeness in the picture strikes a listener, from least to most.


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
    """A card's `phrases` are its sights, then its associations, then the clues that people have given for it.

    At a table in another language, a built-in card's English words help to find it, but are never said.
    """

    def __init__(
        self,
        card: Card,
        own: EncodedPhrases,
        learnt: EncodedPhrases,
        english: EncodedPhrases,
        generic: Vectors,
        embedding: PictureEmbedding | None,
    ) -> None:
        self.card = card
        self.learnt = learnt.phrases
        self.phrases = (*own.phrases, *learnt.phrases)
        self.visible_count = own.visible_count
        self.embedding = embedding
        parts = own, learnt, english
        self._vectors = np.vstack([each.vectors for each in parts])
        self.vectors = self._vectors[: len(self.phrases)]
        self._generic = generic
        codes = [stable_hash(f"{card.id}/{phrase}") for each in parts for phrase in each.phrases]
        self._codes = np.array(codes, np.uint64)
        # Everyone at the table sees the picture, and heard what people said of it.
        self._seen = np.concatenate([np.arange(len(each.phrases)) < each.visible_count for each in parts])
        self._heard = np.concatenate([np.full(len(each.phrases), each is learnt) for each in parts])

    @property
    def is_blank(self) -> bool:
        return not self.phrases and not self.embedding

    def fit(self, clues: Vectors, bias: ListenerBias | None = None, captions: Floats | None = None) -> Floats:
        """For each clue, by how many standard deviations it suits this card better than just any clue does.

        `captions` are the same clues as the picture model reads them. Without them only the card's words count.
        """
        if self.embedding and captions is not None:
            fit = np.add(*self.shares(clues, bias, captions))
        elif self.phrases:
            fit = self._fit_of_words(clues, bias)
            fit += _FEW_PHRASES / (_FEW_PHRASES + len(self._codes)) * np.maximum(_UNKNOWN_FIT - fit, 0)
        else:
            fit = np.full(len(clues), _UNKNOWN_FIT)
        # Rounded, so that the last digit of a processor's exp() decides nothing.
        return np.asarray(np.round(fit, 4), np.float64)

    def shares(self, clues: Vectors, bias: ListenerBias | None, captions: Floats) -> tuple[Floats, Floats]:
        """What the words add to each clue's fit, and what the picture does. The more words, the less the picture."""
        assert self.embedding
        seen = self.embedding.fit(captions)
        if bias and bias.judges_pictures:
            codes = np.array([stable_hash(self.card.id + clue.tobytes().hex()) for clue in clues], np.uint64)
            seen = np.minimum(seen, seen * np.interp(bias.preference(codes), (0, 1), _PICTURE_SHARES))
        if not (count := len(self._codes)):
            return np.zeros(len(clues)), seen
        words, picture = count / (count + _FEW_PHRASES), _PHRASES_LIKE_A_PICTURE / (count + _PHRASES_LIKE_A_PICTURE)
        scale = math.hypot(words, picture)  # Keeps the unit, so that cards with and without words can share a table.
        return self._fit_of_words(clues, bias) * words / scale, seen * picture / scale

    def best_match(self, clue: Vectors, bias: ListenerBias | None) -> tuple[str, float]:
        """The one of `phrases` that adds most to the clue's fit, and how like the clue it counts as. Needs some."""
        places, alike, weights = self._weigh(clue, bias)
        said = places < len(self.phrases)
        best = int((said * weights * np.exp(alike[0] / _TEMPERATURE)).argmax())
        return (self.phrases[places[best]], float(alike[0, best])) if said[best] else (self.phrases[0], 0.0)

    def _fit_of_words(self, clues: Vectors, bias: ListenerBias | None) -> Floats:
        usual, spread = self._baseline
        return (self._match(clues, bias) - usual) / spread

    @cached_property
    def _baseline(self) -> tuple[float, float]:
        """Corrects for a card that matches everything, or has more words than the others."""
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
        """The places of the phrases that occur to a listener, how like each clue they are, and their weights."""
        if not bias:
            return np.arange(len(self._codes)), cosine_similarity(clues, self._vectors), np.where(self._heard, 1.5, 1.0)
        preference = np.where(self._heard, 1.0, bias.preference(self._codes))
        known = self._seen | self._heard | bias.knows(self._codes)
        if not known.any():
            known = preference == preference.max()
        # Under its ceiling, the very words of an association count for no more than a good paraphrase.
        alike = np.minimum(
            cosine_similarity(clues, self._vectors[known]), np.interp(preference[known], (0, 1), _CEILINGS)
        )
        return np.flatnonzero(known), alike, 0.5 + preference[known]
