"""Turns phrases into 8-bit embeddings, with a sentence model or, without one, by hashing their words."""

import hashlib
import re
import unicodedata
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
_ABOUT = {"fr": "à propos de", "de": "Es geht um", "es": "sobre"}


class Encoder(Protocol):
    def encode(self, phrases: Sequence[str]) -> Vectors: ...


def cosine_similarity(some: Vectors, others: Vectors) -> Floats:
    """For each pair. Sums of small integers are exact, so every processor gives the same result."""
    # Not `@`: on a busy computer, BLAS's threads are many times slower than one thread.
    products = np.vecdot(some.astype(np.float32)[:, None], others.astype(np.float32))
    return np.asarray(products, np.float64) / _UNIT**2


def mean_vector_length(vectors: Vectors) -> float:
    """1 if the phrases all mean the same, and less the more they differ."""
    return float(np.sqrt(np.square(vectors.mean(axis=0)).sum())) / _UNIT


class SentenceEncoder:
    """Embeds with the English sentence model, or with the larger multilingual one."""

    def __init__(self, folder: Path, *, multilingual: bool = False) -> None:
        self._embedder = MultilingualEmbedder(folder) if multilingual else EnglishEmbedder(folder)

    def encode(self, phrases: Sequence[str]) -> Vectors:
        return quantised(self._embedder.embed(phrases))


@lru_cache(maxsize=2)
def sentence_encoder(folder: Path, *, multilingual: bool = False) -> SentenceEncoder:
    """Shared by all tables, since each load takes time and 40 MB that is seldom returned to the system."""
    return SentenceEncoder(folder, multilingual=multilingual)


class LanguageEncoder:
    """Sets a lone word in a short phrase of its language, or the model would read "Gift" and "pain" as English.

    Longer phrases show their language, and would only be blurred. Clues and cards' words must both pass through here,
    so that the same word still matches itself.
    """

    def __init__(self, encoder: Encoder, language: str) -> None:
        self._encoder, self._language = encoder, language

    def encode(self, phrases: Sequence[str]) -> Vectors:
        return self._encoder.encode([in_context(phrase, self._language) for phrase in phrases])


def in_context(phrase: str, language: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", phrase))
    if language not in _ABOUT or len(words) != 1 or not words[0].isalpha():
        return phrase
    # The model knows German nouns by their capital, however they were typed.
    return f"{_ABOUT[language]} {words[0].capitalize() if language == 'de' else words[0].lower()}"


class WordEncoder:
    """The fallback without a model, by feature hashing: phrases match only if they share stems or prefixes."""

    width = 1024

    def __init__(self, language: str = "en") -> None:
        self._language = language

    def encode(self, phrases: Sequence[str]) -> Vectors:
        rows = np.zeros((len(phrases), self.width))
        for row, phrase in zip(rows, phrases, strict=True):
            text = phrase[:_LONGEST_PHRASE]
            for word in key_words(text, self._language) or plain_words(text) or text.split():
                # Each word sets several features, so that one hash collision hardly makes two words match.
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
