"""Turns phrases into vectors that lie close together when the phrases are alike."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gameshelf.bots.dixit.keywords import key_words, plain_words, stem
from gameshelf.models.sentence_embedders import EnglishEmbedder, MultilingualEmbedder

Vectors: TypeAlias = NDArray[np.int8]  # A row for each phrase, of length `_UNIT`.
Floats: TypeAlias = NDArray[np.float64]

_UNIT = 127
_LONGEST_PHRASE = 1000


class Encoder(Protocol):
    def encode(self, phrases: Sequence[str]) -> Vectors: ...


def cosine_similarity(some: Vectors, others: Vectors) -> Floats:
    """The cosine of each pair. Sums of small whole numbers are exact, so every processor gives the same."""
    # Not `@`: the threads of its library take many times longer than one thread does when the computer is busy.
    products = np.vecdot(some.astype(np.float32)[:, None], others.astype(np.float32))
    return np.asarray(products, np.float64) / _UNIT**2


def mean_vector_length(vectors: Vectors) -> float:
    """The length of the mean vector: 1 if the phrases all say the same."""
    return float(np.sqrt(np.square(vectors.mean(axis=0)).sum())) / _UNIT


class SentenceEncoder:
    """Understands meaning: in English, or with the larger model in other languages too."""

    def __init__(self, folder: Path, *, multilingual: bool = False) -> None:
        self._reader = MultilingualEmbedder(folder) if multilingual else EnglishEmbedder(folder)

    def encode(self, phrases: Sequence[str]) -> Vectors:
        return quantised(self._reader.embed(phrases))


@lru_cache(maxsize=2)
def sentence_encoder(folder: Path, *, multilingual: bool = False) -> SentenceEncoder:
    """One for all tables: each load would cost a moment, and 40 MB that the system seldom gets back."""
    return SentenceEncoder(folder, multilingual=multilingual)


class WordEncoder:
    """Stands in for the model: phrases are alike only if they share words, or the first letters of words."""

    width = 1024

    def __init__(self, language: str = "en") -> None:
        self._language = language

    def encode(self, phrases: Sequence[str]) -> Vectors:
        rows = np.zeros((len(phrases), self.width))
        for row, phrase in zip(rows, phrases, strict=True):
            text = phrase[:_LONGEST_PHRASE]
            for word in key_words(text, self._language) or plain_words(text) or text.split():
                # Each word has several places, so that two words which share one by chance hardly match.
                for feature in (*(f"{stem(word)}/{copy}" for copy in range(4)), f"{word[:4]}-", f"{word[:5]}="):
                    code = stable_hash(feature)
                    row[code % self.width] += 1 if code & self.width else -1
        return quantised(rows)


def stable_hash(text: str) -> int:
    """64 bits that, unlike `hash`, are the same in every run."""
    return int.from_bytes(hashlib.blake2b(text.encode("utf-8", "replace"), digest_size=8).digest())


def quantised(rows: Floats) -> Vectors:
    lengths = np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
    return np.asarray(np.rint(rows / lengths * _UNIT), np.int8)
