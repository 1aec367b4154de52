"""A disk cache for the embeddings of cards' words, keyed by a hash of the words and the model."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from gameshelf.bots.dixit.text_encoders import Encoder, Vectors
from gameshelf.models.manifest import ENGLISH, Model
from gameshelf.models.store import cache_folder
from gameshelf.storage.files import write_atomically

MOST_FILES = 4000
_FORMAT = 1  # Part of every name, so another release's files are never opened.
_CHECK_BYTES = hashlib.sha256().digest_size


class CachedEncoder:
    """A file that is missing, damaged or unwritable costs time, and changes no result."""

    def __init__(self, encoder: Encoder, model_folder: Path, model: Model = ENGLISH) -> None:
        self._encoder = encoder
        self._weights = model.files[-1].sha256
        self._own = cache_folder() / model.folder / "vectors"
        self._folders = dict.fromkeys([model_folder / "vectors", self._own])  # A package ships a filled cache.
        self._pruned = False

    def encode(self, phrases: Sequence[str]) -> Vectors:
        if not phrases:
            return self._encoder.encode(phrases)
        name = hashlib.sha256(json.dumps([_FORMAT, self._weights, list(phrases)]).encode()).hexdigest()[:32]
        for folder in self._folders:
            with suppress(OSError):
                content = (folder / name).read_bytes()
                numbers = content[_CHECK_BYTES:]
                if content[:_CHECK_BYTES] == _check(name, numbers):
                    return np.frombuffer(numbers, np.int8).reshape(len(phrases), -1)

        vectors = self._encoder.encode(phrases)
        with suppress(OSError):
            write_atomically(self._own / name, _check(name, vectors.tobytes()) + vectors.tobytes(), private=False)
            self._prune_once()
        return vectors

    def _prune_once(self) -> None:
        """Every edit of a card's words leaves a file behind."""
        if not self._pruned:
            self._pruned = True
            for stale in sorted(self._own.iterdir(), key=lambda file: file.stat().st_mtime)[:-MOST_FILES]:
                stale.unlink()


def _check(name: str, numbers: bytes) -> bytes:
    return hashlib.sha256(name.encode() + numbers).digest()
