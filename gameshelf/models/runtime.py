"""Loads networks and tokenizers. Their libraries are slow to import, and their errors have no common base."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gameshelf import paths
from gameshelf.models.manifest import TOKENIZER, Network

_MAX_CHARACTERS = 1000


def open_session(graph: Path, weights: dict[str, NDArray[Any]] | None = None, threads: int = 1) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads  # Mostly one, so that the window keeps a core.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 3
    if weights:
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(each) for each in weights.values()]
        options.add_external_initializers(list(weights), values)
    else:
        # Without this, older x86 processors overflow in 8-bit products and give other vectors than the rest.
        options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(str(graph), options, ["CPUExecutionProvider"])


class LoadedNetwork:
    """One of Gameshelf's graphs with its shrunk weights. Threads may share it."""

    def __init__(self, network: Network, folder: Path, threads: int = 1) -> None:
        with np.load(folder / network.file) as weights:
            self._session = open_session(paths.resource("graphs", f"{network.name}.onnx"), dict(weights), threads)

    def run(self, batch: NDArray[Any]) -> NDArray[np.float64]:
        """The vectors, which are every graph's first output."""
        return self.outputs(batch)[0]

    def outputs(self, batch: NDArray[Any]) -> list[NDArray[np.float64]]:
        return [np.asarray(each, np.float64) for each in self._session.run(None, {"given": batch})]


class Tokenizer:
    def __init__(self, folder: Path) -> None:
        import tokenizers

        # A file may ask for padding. Releases of tokenizers differ in how that is switched off,
        # and from 1.0 a tokenizer must be compiled.
        settings = json.loads((folder / TOKENIZER).read_bytes()) | {"padding": None}
        tokenizer = tokenizers.Tokenizer.from_str(json.dumps(settings))
        self._tokenizer: Any = getattr(tokenizer, "compile", lambda: tokenizer)()

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text[:_MAX_CHARACTERS].encode("utf-8", "replace").decode()).ids)
