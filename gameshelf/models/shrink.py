"""Shrinks a published model: drops the tokens of other scripts, and quantises each matrix to integers."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from gameshelf.models.manifest import TOKENIZER, WEIGHTS, Model, Network
from gameshelf.models.store import write_checksums
from gameshelf.storage.files import atomic_writer, write_atomically

# Numbers are stored in 8 bits, which processors multiply fastest, but use only 6. That spares an archive a third of
# its size, and older x86 processors an overflow.
LARGEST = 31
_KEPT_EXACT = re.compile("position|token_type")  # Small tables, which are added to every token.
_ROWS_AT_ONCE = 4096


def shrink(model: Model, published: Mapping[str, Path], folder: Path, poll: Callable[[], object]) -> None:
    """Fills `folder` from the published files, given by name. `poll` is called often, and may raise to cancel."""
    tokenizer = json.loads(published[TOKENIZER].read_bytes())
    for network in model.networks:
        kept = _prune(tokenizer, network) if network.letters else None
        weights: dict[str, Any] = {}
        for name, numbers in _read_weights(published[WEIGHTS], network):
            poll()
            if name == network.vocabulary and kept:
                numbers = numbers[kept]
            if numbers.ndim == 2 and not _KEPT_EXACT.search(name):
                weights[name], weights[f"{name}.scale"] = _quantise(numbers)
            else:
                weights[name] = np.array(numbers)
        with atomic_writer(folder / network.file, private=False) as file:
            np.savez(file, **weights)
    compact = json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":"))
    write_atomically(folder / TOKENIZER, compact.encode(), private=False)
    write_checksums(model, folder)


def _read_weights(path: Path, network: Network) -> Iterator[tuple[str, NDArray[np.float32]]]:
    with safe_open(path, "numpy") as file:
        for name in file.offset_keys():
            if name.startswith(network.prefix) and not name.startswith(network.unused):
                yield name.removeprefix(network.prefix), file.get_tensor(name)


def _quantise(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """The integers, and each row's scale."""
    scales = np.maximum(np.maximum(matrix.max(axis=1), -matrix.min(axis=1)), 1e-12) / np.float32(LARGEST)
    numbers = np.empty(matrix.shape, np.int8)
    for start in range(0, len(matrix), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        numbers[rows] = np.rint(matrix[rows] / scales[rows, None])
    return numbers, scales


def _prune(tokenizer: dict[str, Any], network: Network) -> list[int]:
    """Cuts down the tokenizer's vocabulary, and returns the former numbers of the tokens that stay."""
    vocabulary, written = tokenizer["model"]["vocab"], re.compile(f"[{network.letters}]+")
    kept = [number for number, (token, _) in enumerate(vocabulary) if written.fullmatch(token)]
    tokenizer["model"]["vocab"] = [vocabulary[number] for number in kept]
    for token in tokenizer["added_tokens"]:
        token["id"] = kept.index(token["id"])
    return kept
