"""The route of a large model, on a tiny one."""

import hashlib
import json
from concurrent.futures import CancelledError, ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from safetensors.numpy import save

from gameshelf import paths
from gameshelf.errors import BadInput
from gameshelf.models.install import fetch
from gameshelf.models.manifest import MODELS, TOKENIZER, WEIGHTS, Model, ModelFile, Network
from gameshelf.models.store import installed, is_present

RANDOM = np.random.RandomState(1)
TENSORS = {
    "text.words": RANDOM.normal(size=(5, 8)),
    "text.dense.weight": RANDOM.normal(size=(300, 256)) * RANDOM.uniform(0.01, 10, (300, 1)),
    "text.dense.bias": RANDOM.normal(size=300),
    "text.pooler": RANDOM.normal(size=(2, 2)),
    "other.words": RANDOM.normal(size=(2, 2)),
}


VOCABULARY = [["cat", -1], ["猫", -2], ["été", -3], ["кот", -4], ["<mask>", 0]]
FILES = {
    TOKENIZER: json.dumps({"model": {"vocab": VOCABULARY}, "added_tokens": [{"id": 4}]}).encode(),
    WEIGHTS: save({name: tensor.astype(np.float32) for name, tensor in TENSORS.items()}),
}
PARTS = tuple(ModelFile(name, len(content), hashlib.sha256(content).hexdigest()) for name, content in FILES.items())
TINY = Model("some/tiny", "a" * 40, PARTS, (Network("text", "text.", ("text.pooler",), "words", " -~é"),), "tiny-1")


@pytest.fixture(autouse=True)
def hub(empty_hub):
    empty_hub.files, empty_hub.takes_ranges = FILES, True
    return empty_hub


def quietly(done, total):
    pass


def size_of(folder):
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def test_matrices_are_rounded_row_by_row_and_the_download_is_deleted():
    folder = fetch(TINY, quietly)
    assert installed(TINY) == folder
    assert size_of(folder) < TINY.size / 3
    with np.load(folder / "text.npz") as weights:
        assert set(weights) == {"words", "words.scale", "dense.weight", "dense.weight.scale", "dense.bias"}
        assert np.allclose(weights["dense.bias"], TENSORS["text.dense.bias"])
        restored, exact = weights["dense.weight"] * weights["dense.weight.scale"][:, None], TENSORS["text.dense.weight"]
    assert (np.linalg.norm(restored - exact, axis=1) < 0.05 * np.linalg.norm(exact, axis=1)).all()


def test_tokens_of_other_scripts_are_left_out_with_their_rows():
    folder = fetch(TINY, quietly)
    tokenizer = json.loads((folder / TOKENIZER).read_bytes())
    assert tokenizer == {"model": {"vocab": VOCABULARY[::2]}, "added_tokens": [{"id": 2}]}
    with np.load(folder / "text.npz") as weights:
        assert np.allclose(weights["words"] * weights["words.scale"][:, None], TENSORS["text.words"][::2], atol=0.05)


def test_a_new_version_replaces_the_one_before_and_leaves_a_later_one(folder):
    for name in ("tiny-1", "tiny-3"):
        (folder / name).mkdir(parents=True)
    fetch(replace(TINY, folder="tiny-2"), quietly)
    assert sorted(each.name for each in folder.glob("tiny-*")) == ["tiny-2", "tiny-3"]


def test_a_connection_that_keeps_breaking_is_resumed(hub):
    hub.fault = "flaky"
    assert fetch(TINY, quietly) == installed(TINY)
    assert hub.starts == [0, 0, 65_536, 131_072, 196_608, 262_144]


def test_a_busy_hub_is_tried_again_but_not_for_ever(hub):
    hub.fault = "down"
    with pytest.raises(BadInput, match="503"):
        fetch(TINY, quietly)
    hub.fault = "busy"
    assert fetch(TINY, quietly) == installed(TINY)


def test_a_cancelled_download_leaves_nothing(hub, folder):
    def cancel(done, total):
        if done > total / 6:
            raise CancelledError

    hub.fault = "stalls"
    with pytest.raises(CancelledError):
        fetch(TINY, cancel)
    assert not is_present(TINY)
    assert size_of(folder) == 0


def test_a_sign_in_page_part_way_does_not_spoil_the_next_download(hub, folder):
    hub.fault = "portal part way"
    with pytest.raises(BadInput, match="sign-in page"):
        fetch(TINY, quietly)
    assert size_of(folder) == 0
    hub.fault = None
    assert fetch(TINY, quietly) == installed(TINY)


def test_what_a_killed_download_left_is_deleted(folder):
    (folder / "tiny-1" / "published").mkdir(parents=True)
    (folder / "tiny-1" / "published" / WEIGHTS).write_bytes(bytes(TINY.size))
    assert fetch(TINY, quietly) == installed(TINY)
    assert size_of(folder) < TINY.size / 3


@pytest.mark.parametrize("name", ["text.npz", TOKENIZER, "checksums.json"])
def test_damage_shows_and_is_mended(name):
    folder = fetch(TINY, quietly)
    (folder / name).write_bytes(b"[]")
    assert is_present(TINY)
    assert installed(TINY) is None
    assert fetch(TINY, quietly) == installed(TINY)


def test_two_fetches_at_once_download_once(hub):
    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(lambda _: fetch(TINY, quietly), range(2))) == {installed(TINY)}
    assert len(hub.asked) == 2


def test_every_network_has_its_graph_and_no_graph_holds_weights():
    graphs = list(paths.shipped("resources", "graphs").iterdir())
    assert {graph.stem for graph in graphs} == {network.name for model in MODELS for network in model.networks}
    assert max(graph.stat().st_size for graph in graphs) < 100_000
