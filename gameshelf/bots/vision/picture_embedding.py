"""Compares a picture's embedding with clues, and finds its topic and the nearest phrases of the bank."""

from collections.abc import Iterable
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gameshelf import paths
from gameshelf.bots.vision.embedding_store import StoredEmbedding
from gameshelf.bots.vision.phrase_bank import Phrase, bank
from gameshelf.bots.vision.topics import PEOPLE, Topic, portrait_topic, topic_captions, topics

Floats: TypeAlias = NDArray[np.float64]

# Made by tools/make_phrase_embeddings.py.
CAPTIONS_FILE = paths.resource("phrases", "captions.npz")
TOPIC_CAPTIONS_FILE = paths.resource("phrases", "topic-captions.npz")
# In standard deviations, like every fit here.
_PLAIN_TO_SEE = 3.4
_LEAST_LEAD = 0.3  # Of the best topic over the next.
_SURE = 4.9  # The best topic's fit and its lead together.
_MAYBE_A_PERSON, _LIKELY_A_PERSON, _SURELY_A_PERSON = 1.1, 1.8, 3.0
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
    return _load_vectors(CAPTIONS_FILE)


@cache
def topic_vectors() -> Floats:
    """The same for each of `topic_captions`."""
    return _load_vectors(TOPIC_CAPTIONS_FILE)


def _load_vectors(file: Path) -> Floats:
    with np.load(file) as stored:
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

    @cached_property
    def topic(self) -> Topic | None:
        """The one that the picture plainly shows, unless a person struck out a name for it."""
        return self._topic if self._topic and self._struck.isdisjoint(self._topic.captions) else None

    def clues(self, among: Iterable[Topic], language: str) -> dict[str, str]:
        """The clues of these topics that may be said of this picture, each with its reason."""
        return {
            clue.phrase.words[language]: clue.reasons[language]
            for topic in filter(self._is_kind, among)
            for clue in topic.clues
            if clue.phrase.english not in self._struck
        }

    def subjects(self, language: str) -> list[str]:
        """What the picture seems to show. The best first, here and below."""
        return self._unstruck(self._subjects, language)

    def words(self, language: str) -> list[str]:
        """Its subjects, and what it brings to mind."""
        return self._unstruck(self.suggestions(language), language)

    def sure_words(self, language: str) -> list[str]:
        """Those that a bot may say aloud: the names and the clues of its topic."""
        if not self.topic:
            return []
        names = [subject for subject in self._subjects if subject.english in self.topic.captions]
        return [*self._unstruck(names, language), *self.clues([self.topic], language)]

    def suggestions(self, language: str) -> list[Phrase]:
        """For the editor, so with the struck ones. No new phrase replaces a struck one, or striking would never end."""
        topic = self._topic or (portrait_topic() if self._is_of_a_person else None)
        clues = [clue.phrase for clue in topic.clues] if topic else []
        # The bank's ideas are only loosely tied to a picture, so they could hurt a person.
        phrases = [*self._subjects, *clues, *([] if self._is_of_a_person else self._ideas(language))]
        firsts = {phrase.words[language]: phrase for phrase in reversed(phrases)}
        return [phrase for phrase in phrases if firsts[phrase.words[language]] is phrase]

    def _is_kind(self, topic: Topic) -> bool:
        return topic.suits_people or self._person_fit < _MAYBE_A_PERSON

    @cached_property
    def _topic(self) -> Topic | None:
        fits = {topic: max(self._caption_fits[caption] for caption in topic.captions) for topic in topics()}
        best, second, *_ = sorted(fits, key=lambda topic: -fits[topic])
        fit, lead = fits[best], fits[best] - fits[second]
        if fit >= _PLAIN_TO_SEE and lead >= _LEAST_LEAD and fit + lead >= _SURE and best.clues and self._is_kind(best):
            return best
        return portrait_topic() if self._person_fit >= _SURELY_A_PERSON else None

    @property
    def _is_of_a_person(self) -> bool:
        return self._person_fit >= _LIKELY_A_PERSON

    @cached_property
    def _person_fit(self) -> float:
        return max(self._caption_fits[caption] for caption in PEOPLE)

    @cached_property
    def _caption_fits(self) -> dict[str, float]:
        return dict(zip(topic_captions(), self.fit(topic_vectors()).tolist(), strict=True))

    def _unstruck(self, phrases: list[Phrase], language: str) -> list[str]:
        return [phrase.words[language] for phrase in phrases if phrase.english not in self._struck]

    @cached_property
    def _subjects(self) -> list[Phrase]:
        named = [(phrase, fit) for phrase, fit in self._nearest if phrase.is_subject][:_MOST_SUBJECTS]
        least = max(_PLAIN_TO_SEE, named[0][1] - _BESIDES_THE_BEST)
        unkind = {
            name for topic in topics() if self._is_of_a_person and not topic.suits_people for name in topic.captions
        }
        return [phrase for phrase, fit in named if fit >= least and phrase.english not in unkind]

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
