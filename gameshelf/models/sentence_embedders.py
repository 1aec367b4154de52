"""Embeds phrases with the two MiniLM models. Phrases of similar meaning get embeddings that lie close together."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gameshelf.models.manifest import SENTENCE_NETWORK
from gameshelf.models.runtime import LoadedNetwork, Tokenizer, open_session

WIDTH = 384
_MAX_TOKENS = 128
_BATCH = 32


class EnglishEmbedder:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / "model_quantized.onnx")
        self._tokenizer = Tokenizer(folder)

    def embed(self, phrases: Sequence[str]) -> NDArray[np.float64]:
        # One at a time: the model scales its numbers to a whole batch, so a phrase's neighbours would change it.
        vectors = np.empty((len(phrases), WIDTH))
        for row, phrase in enumerate(phrases):
            ids = np.array([self._tokenizer.encode(phrase)], np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            vectors[row] = self._session.run(None, inputs)[0][0].mean(axis=0, dtype=np.float64)
        return vectors


class MultilingualEmbedder:
    """A phrase and its translation get nearly the same vector."""

    def __init__(self, folder: Path) -> None:
        self._network = LoadedNetwork(SENTENCE_NETWORK, folder)
        self._tokenizer = Tokenizer(folder)

    def embed(self, phrases: Sequence[str]) -> NDArray[np.float64]:
        ids = [self._tokenizer.encode(phrase)[:_MAX_TOKENS] for phrase in phrases]
        by_length = defaultdict(list)  # A batch of one length needs no padding.
        for row, each in enumerate(ids):
            by_length[len(each)].append(row)
        vectors = np.empty((len(phrases), WIDTH))
        for rows in by_length.values():
            for start in range(0, len(rows), _BATCH):
                batch = rows[start : start + _BATCH]
                vectors[batch] = self._network.run(np.array([ids[row] for row in batch], np.int64))
        return vectors
