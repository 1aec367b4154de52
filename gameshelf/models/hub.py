"""Downloads a model's file with huggingface_hub, which is slow to import: import this module only to download."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url
from huggingface_hub.errors import FileMetadataError, HfHubHTTPError, LocalEntryNotFoundError

from gameshelf import __version__
from gameshelf.errors import BadInput
from gameshelf.i18n import AnyText, say
from gameshelf.models import store
from gameshelf.models.manifest import Model, ModelFile
from gameshelf.network import DOWNLOAD_ERRORS, describe_failure, run_cancellable

# Progress, cancelling and resuming all go by whole chunks, which are 10 MB by default.
constants.DOWNLOAD_CHUNK_SIZE = 1 << 16


def download(model: Model, file: ModelFile, folder: Path, progress: Callable[[int], object]) -> Path:
    """Returns the verified file, somewhere in `folder`. `progress` gets the bytes so far, and may raise to cancel.

    Raises `BadInput`, or `OSError` if the file cannot be written.
    """
    endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    where: dict[str, Any] = {
        "repo_id": model.repository,
        "filename": file.source,
        "revision": model.revision,
        "endpoint": endpoint,
    }
    who: dict[str, Any] = {"token": False, "library_name": "Gameshelf", "library_version": __version__}
    counter = _ByteCounter(file.size)

    def run(cancelled: threading.Event) -> Path:
        counter.cancelled = cancelled
        bar: Any = lambda **_: nullcontext(counter)  # noqa: E731
        try:
            # With no network, `hf_hub_download` would retry for 23 seconds while a table waits. This fails at once.
            with suppress(HfHubHTTPError):
                get_hf_file_metadata(hf_hub_url(**where), **who)
            path = hf_hub_download(**where, **who, local_dir=folder, cache_dir=folder, tqdm_class=bar)
        except DOWNLOAD_ERRORS as error:
            if isinstance(error, OSError) and error.errno:
                raise  # From the disk: httpx2 wraps the network's.
            raise _not_fetched(endpoint, _describe(error)) from error
        if not store.is_intact(Path(path), file):
            raise _not_fetched(endpoint, say("{file} came with the wrong checksum", file=file.name))
        return Path(path)

    progress(0)
    path = run_cancellable(run, lambda: progress(counter.count))
    progress(file.size)
    return path


class _ByteCounter:
    """Stands in for huggingface_hub's progress bar, which is the only way to stop its download."""

    def __init__(self, size: int) -> None:
        self.count = 0
        self.cancelled = threading.Event()
        self._size = size

    def update(self, count: int) -> None:
        if self.cancelled.is_set():
            raise CancelledError
        if self.count + count > self._size:
            raise OSError("The server sent more than the file holds")
        self.count += count


def _describe(error: Exception) -> AnyText:
    has_wrong_size = type(error) is OSError
    lacks_hub_headers = isinstance(error, LocalEntryNotFoundError) and isinstance(error.__cause__, FileMetadataError)
    if has_wrong_size or lacks_hub_headers:
        return say("something else came in its place, such as a Wi-Fi network’s sign-in page")
    return describe_failure(error)


def _not_fetched(endpoint: str, cause: AnyText) -> BadInput:
    return BadInput(say("it could not be fetched from {site}: {cause}", site=endpoint, cause=cause))
