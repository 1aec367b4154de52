"""Writes resources/phrases/captions.npz: the picture model's vector for each of the bank's phrases.

Run `python -m tools.make_phrase_embeddings` after changing the bank. It fetches the model if need be.
It reads only the phrases that are new.
"""

import numpy as np

from gameshelf.bots.vision.phrase_bank import bank
from gameshelf.bots.vision.picture_embedding import CAPTIONS_FILE, unit
from gameshelf.models.install import fetch
from gameshelf.models.manifest import PICTURES
from gameshelf.models.picture_embedders import CaptionEmbedder

if __name__ == "__main__":
    known = {}
    if CAPTIONS_FILE.exists():
        with np.load(CAPTIONS_FILE) as stored:
            known = dict(zip(stored["phrases"], stored["vectors"], strict=True))
    reader = CaptionEmbedder(fetch(PICTURES, lambda done, total: None))
    phrases = [phrase.english for phrase in bank()]
    vectors = [known[each] if each in known else unit(reader.embed(each)) for each in phrases]
    np.savez_compressed(CAPTIONS_FILE, phrases=phrases, vectors=np.array(vectors, np.float16))
