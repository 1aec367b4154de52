"""Writes the picture model's vectors for the bank's phrases, and for the topics' captions, to resources/phrases/.

Run `python -m tools.make_phrase_embeddings` after changing either. It fetches the model if need be.
It reads only the phrases that are new.
"""

import numpy as np

from gameshelf.bots.vision.phrase_bank import bank
from gameshelf.bots.vision.picture_embedding import CAPTIONS_FILE, TOPIC_CAPTIONS_FILE, Floats, unit
from gameshelf.bots.vision.topics import topic_captions
from gameshelf.models.install import fetch
from gameshelf.models.manifest import PICTURES
from gameshelf.models.picture_embedders import CaptionEmbedder

if __name__ == "__main__":
    files = {CAPTIONS_FILE: [phrase.english for phrase in bank()], TOPIC_CAPTIONS_FILE: list(topic_captions())}
    known: dict[str, Floats] = {}
    for file in filter(lambda file: file.exists(), files):
        with np.load(file) as stored:
            known |= dict(zip(stored["phrases"], stored["vectors"], strict=True))
    reader = CaptionEmbedder(fetch(PICTURES, lambda done, total: None))
    for file, phrases in files.items():
        vectors = [known[each] if each in known else unit(reader.embed(each)) for each in phrases]
        np.savez_compressed(file, phrases=phrases, vectors=np.array(vectors, np.float16))
