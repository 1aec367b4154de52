"""Compares a picture's embedding with clues, and finds the phrases of the bank that are nearest to it."""

from functools import cache, cached_property
from itertools import islice
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gameshelf import paths
from gameshelf.bots.vision.embedding_store import StoredEmbedding
from gameshelf.bots.vision.phrase_bank import Phrase, bank

Floats: TypeAlias = NDArray[np.float64]

CAPTIONS_FILE = paths.resource("phrases", "captions.npz")  # Made by tools/make_phrase_embeddings.py.
# In standard deviations, like every fit here.
_PLAIN_TO_SEE = 3.4
_BESIDES_THE_BEST = 0.6
_APT = 2.5
_EVERYDAY_START = 0.2
_MOST_SUBJECTS = 3
_FEWEST_IDEAS, _MOST_IDEAS = 5, 8


def unit(rows: NDArray[Any]) -> Floats:
    rows = rows.astype(np.float64)
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9), np.float64)


@cache
def bank_captions() -> Floats:
    """The picture model's vector for each of the bank's phrases."""
    with np.load(CAPTIONS_FILE) as stored:
        return unit(stored["vectors"])


class PictureEmbedding:
    def __init__(self, stored: StoredEmbedding) -> None:
        self._struck = stored.struck
        self._vector = unit(np.nan_to_num(np.frombuffer(stored.vector, "<f2")))

    def fit(self, captions: Floats) -> Floats:
        """By how many standard deviations each suits the picture better than the bank's phrases do.

        So a picture that matches everything gains nothing.
        """
        return self._standard(np.einsum("ik,k->i", captions, self._vector))

    def subjects(self, language: str) -> list[str]:
        """What the picture shows, as far as that is plain to see. The best first, here and below."""
        return self._unstruck(self._subjects, language)

    def ideas(self, language: str, *, children: bool = False) -> list[str]:
        """Clues that it brings to mind."""
        return self._unstruck([each for each in self._ideas(language) if each.is_everyday or not children], language)

    def words(self, language: str, *, children: bool = False) -> list[str]:
        return list(dict.fromkeys([*self.subjects(language), *self.ideas(language, children=children)]))

    def suggestions(self, language: str) -> list[Phrase]:
        """For the editor, so with the struck ones. No new phrase replaces a struck one, or striking would never end."""
        return [*self._subjects, *self._ideas(language)]

    def _unstruck(self, phrases: list[Phrase], language: str) -> list[str]:
        return [phrase.words[language] for phrase in phrases if phrase.english not in self._struck]

    @cached_property
    def _subjects(self) -> list[Phrase]:
        named = [(phrase, fit) for phrase, fit in self._nearest if phrase.is_subject][:_MOST_SUBJECTS]
        return [phrase for phrase, fit in named if fit >= max(_PLAIN_TO_SEE, named[0][1] - _BESIDES_THE_BEST)]

    def _ideas(self, language: str) -> list[Phrase]:
        ideas = ((phrase, fit) for phrase, fit in self._nearest if not phrase.is_subject and language in phrase.words)
        best = enumerate(islice(ideas, _MOST_IDEAS))
        return [phrase for place, (phrase, fit) in best if fit >= _APT or place < _FEWEST_IDEAS]

    @cached_property
    def _matches(self) -> Floats:
        return np.asarray(np.einsum("ik,k->i", bank_captions(), self._vector), np.float64)

    @cached_property
    def _nearest(self) -> list[tuple[Phrase, float]]:
        phrases, fits = bank(), self._standard(self._matches)
        fits += [_EVERYDAY_START * phrase.is_everyday for phrase in phrases]
        return [(phrases[place], float(fits[place])) for place in np.argsort(-fits, kind="stable")]

    def _standard(self, matches: Floats) -> Floats:
        return np.asarray(np.round((matches - self._matches.mean()) / max(self._matches.std(), 1e-6), 4), np.float64)
