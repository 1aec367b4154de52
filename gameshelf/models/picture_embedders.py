"""Embeds pictures and captions with SigLIP. A picture's embedding lies close to that of a caption that suits it."""

import unicodedata
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gameshelf.models.manifest import CAPTION_NETWORK, PICTURE_NETWORK
from gameshelf.models.runtime import LoadedNetwork, Tokenizer

WIDTH = 768
SIDE = 224  # Every picture is squeezed into a square of this many pixels.
_TOKENS = 64  # The model was trained on captions padded to this length, and fails on shorter ones.
_END = 1  # The token that ends a caption, and pads it.


class EmbeddedPicture(NamedTuple):
    vector: NDArray[np.float64]
    attention: NDArray[np.float64]  # Each patch's share in the vector, by head, row and column.


class PictureEmbedder:
    def __init__(self, folder: Path) -> None:
        self._network = LoadedNetwork(PICTURE_NETWORK, folder)

    def embed(self, picture: Image.Image) -> EmbeddedPicture:
        pixels = np.asarray(picture.convert("RGB").resize((SIDE, SIDE), Image.Resampling.BICUBIC), np.float32)
        vectors, attention = self._network.outputs((pixels / 127.5 - 1).transpose(2, 0, 1)[None])
        return EmbeddedPicture(vectors[0], attention[0])


class CaptionEmbedder:
    def __init__(self, folder: Path) -> None:
        self._network = LoadedNetwork(CAPTION_NETWORK, folder, threads=2)  # One short job, which a move waits for.
        self._tokenizer = Tokenizer(folder)

    def embed(self, caption: str) -> NDArray[np.float64]:
        # The model never saw punctuation, and its tokenizer removes only that of ASCII.
        bare = "".join(each for each in caption if not unicodedata.category(each).startswith("P"))
        ids = self._tokenizer.encode(bare)[: _TOKENS - 1]
        return self._network.run(np.array([ids + [_END] * (_TOKENS - len(ids))], np.int64)).reshape(WIDTH)
