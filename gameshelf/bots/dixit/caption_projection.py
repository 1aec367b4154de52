"""Projects sentence embeddings into the picture model's caption space.

The picture model's own text encoder is slow, and good only in English.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from gameshelf.bots.dixit.text_encoders import Encoder, Floats, Vectors
from gameshelf.bots.vision.phrase_bank import places_in
from gameshelf.bots.vision.picture_embedding import bank_captions, unit

_RIDGE = 1.0


class CaptionProjection:
    """A ridge regression, fitted on the phrase bank in English and in the table's language."""

    def __init__(self, encoder: Encoder, english_encoder: Encoder, language: str) -> None:
        self._english_encoder, self._places = english_encoder, places_in(language)
        # The sentence embedding of each phrase in the bank.
        self.vectors = dict(zip(self._places, encoder.encode(list(self._places)), strict=True))

    def captions(self, phrases: Sequence[str], vectors: Vectors) -> Floats:
        """A caption embedding for each phrase: the stored one for a phrase of the bank, or else the projected one."""
        captions = np.empty((len(phrases), bank_captions().shape[1]))
        for row, phrase in enumerate(phrases):
            if phrase in self._places:
                captions[row] = bank_captions()[self._places[phrase]]
            else:
                given_mean, weights, wanted_mean = self.regression
                captions[row] = np.einsum("k,kj->j", unit(vectors[row]) - given_mean, weights) + wanted_mean
        return captions

    @cached_property
    def regression(self) -> tuple[Floats, Floats, Floats]:
        """The regression's input mean, weights and output mean."""
        given, places = np.array(list(self.vectors.values())), list(self._places.values())
        if self._places is not (english := places_in("en")):
            given = np.vstack([self._english_encoder.encode(list(english)), given])
            places = [*english.values(), *places]
        given, wanted = unit(given), bank_captions()[places]
        centred = given - given.mean(axis=0)
        weights = np.linalg.solve(centred.T @ centred + _RIDGE * np.eye(given.shape[1]), centred.T @ wanted)
        return given.mean(axis=0), np.asarray(weights, np.float64), wanted.mean(axis=0)
