import os

import numpy as np
import pytest

from gameshelf.bots.dixit import embedding_cache
from gameshelf.bots.dixit.embedding_cache import CachedEncoder
from gameshelf.bots.dixit.text_encoders import SentenceEncoder, WordEncoder, cosine_similarity
from gameshelf.models import store
from gameshelf.models.manifest import ENGLISH

PHRASES = ["a long way from home", "dancing wolves"]
RIGHT = WordEncoder().encode(PHRASES)


class CountingEncoder(WordEncoder):
    calls = 0

    def encode(self, phrases):
        self.calls += 1
        return super().encode(phrases)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMESHELF_MODEL_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def calls_to_encode(folder):
    encoder = CountingEncoder()
    assert np.array_equal(CachedEncoder(encoder, folder).encode(PHRASES), RIGHT)
    return encoder.calls


def test_words_are_encoded_once_until_they_change(cache):
    assert [calls_to_encode(cache), calls_to_encode(cache)] == [1, 0]
    assert np.array_equal(CachedEncoder(WordEncoder(), cache).encode(PHRASES[::-1]), RIGHT[::-1])


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"\x55"])
def test_a_damaged_file_is_made_again(cache, damage):
    calls_to_encode(cache)
    (file,) = (cache / "vectors").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [calls_to_encode(cache), calls_to_encode(cache)] == [1, 0]


def test_a_cache_that_cannot_be_written_only_costs_time(cache):
    cache.touch()
    assert [calls_to_encode(cache), calls_to_encode(cache)] == [1, 1]


def test_a_package_may_bring_its_vectors(cache, tmp_path):
    calls_to_encode(cache)
    assert calls_to_encode(cache.rename(tmp_path / "bundle")) == 0


def test_the_oldest_files_are_dropped(cache, monkeypatch):
    monkeypatch.setattr(embedding_cache, "MOST_FILES", 2)
    (cache / "vectors").mkdir(parents=True)
    for age, name in enumerate(["old", "older"]):
        (cache / "vectors" / name).touch()
        os.utime(cache / "vectors" / name, (0, 1e9 - age * 100))
    calls_to_encode(cache)
    assert (cache / "vectors" / "old").exists()
    assert not (cache / "vectors" / "older").exists()


def test_word_matching_sees_through_case_and_endings():
    alike = cosine_similarity(WordEncoder().encode(["The WOLF dances!", "teapot"]), RIGHT)
    assert alike[0, 1] > 0.6
    assert abs(alike[1]).max() < 0.2


def test_a_vector_does_not_depend_on_its_neighbours():
    encoder = SentenceEncoder(store.installed(ENGLISH) or pytest.skip("the language model is not installed"))
    alone = encoder.encode(["homesick"])
    assert np.array_equal(encoder.encode(["a much longer phrase than that one", "homesick"])[1:], alone)
    near, far = cosine_similarity(alone, encoder.encode(["missing my family", "a tax return"]))[0]
    assert near > far + 0.15
