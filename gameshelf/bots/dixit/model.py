"""Finds and fetches the sentence model. `python -m gameshelf.bots.dixit.model` gets it ready ahead of a game."""

import hashlib
import http.client
import os
import secrets
import ssl
import sys
import urllib.error
import urllib.request
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import BinaryIO

from gameshelf import __version__, paths
from gameshelf.bots.base import Progress
from gameshelf.errors import BadInput, cause_of

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_PATIENCE_SECONDS = 10


@dataclass(frozen=True)
class Part:
    source: str  # Its path in the repository.
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.source.rpartition("/")[2]

    def is_in(self, folder: Path) -> bool:
        try:
            status = (folder / self.name).stat()
            return status.st_size == self.size and _digest(folder / self.name, status.st_mtime_ns) == self.sha256
        except OSError:
            return False


TOKENIZER = Part("tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0")
NETWORK = Part(
    "onnx/model_quantized.onnx", 22_972_370, "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"
)
PARTS = (TOKENIZER, NETWORK)


def cache_folder() -> Path:
    """Shared by all homes, since nothing in it is the user's own."""
    if chosen := os.environ.get("GAMESHELF_MODEL_DIR"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_cache_path

    return user_cache_path("Gameshelf", appauthor=False) / "model"


def installed() -> Path | None:
    """The folder that holds the model, whole and unharmed: a package's own, or else the cache."""
    folders = (paths.resource("model"), cache_folder())
    return next((folder for folder in folders if all(part.is_in(folder) for part in PARTS)), None)


def fetch(progress: Progress) -> Path:
    """Downloads whatever is missing or damaged, and returns the model's folder. `progress` may raise to cancel."""
    if folder := installed():
        return folder
    for switch in ("GAMESHELF_OFFLINE", "HF_HUB_OFFLINE"):
        if os.environ.get(switch, "").lower() not in ("", "0", "false", "no", "off"):
            raise BadInput(f"it is not on this computer, and {switch} forbids fetching it")

    folder = cache_folder()
    missing = [part for part in PARTS if not part.is_in(folder)]
    done, total = 0, sum(part.size for part in missing)
    for part in missing:
        try:
            with replacing(folder / part.name) as file, closing(_download(part)) as chunks:
                for chunk in chunks:
                    file.write(chunk)
                    done += len(chunk)
                    progress(done, total)
        except OSError as error:
            # Windows cannot replace a file that another copy of the app has just fetched and opened.
            if not part.is_in(folder):
                raise BadInput(f"it cannot be stored in {folder}: {cause_of(error)}") from error
    return folder


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes its name only once it is whole. Unlike user data, all may read it: packages bundle it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@cache
def _digest(path: Path, _modified: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _download(part: Part) -> Generator[bytes, None, None]:
    import truststore  # The system's certificates: Python for macOS, and a frozen app, have none of their own.

    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    seconds = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    timeout = int(seconds) if seconds.isdecimal() and int(seconds) else _PATIENCE_SECONDS
    digest, size = hashlib.sha256(), 0
    try:
        request = urllib.request.Request(
            f"{hub}/{REPOSITORY}/resolve/{REVISION}/{part.source}", headers={"User-Agent": f"Gameshelf/{__version__}"}
        )
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        with urllib.request.urlopen(request, timeout=timeout, context=context) as response:
            while (chunk := response.read(1 << 17)) and (size := size + len(chunk)) <= part.size:
                digest.update(chunk)
                yield chunk
            cut_short = size < part.size and bool(response.length)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise BadInput(f"it could not be fetched from {hub}: {_why(error)}") from error
    if cut_short:
        raise BadInput(f"it could not be fetched from {hub}: the download was cut short")
    if size != part.size or digest.hexdigest() != part.sha256:
        raise BadInput(f"it could not be fetched from {hub}: {part.name} came with the wrong checksum")


def _why(error: object) -> str:
    match error:
        case urllib.error.HTTPError(code=status):
            error.close()
            return f"the site answered {status} {http.client.responses.get(status, '')}".strip()
        case urllib.error.URLError(reason=reason):
            return _why(reason)
        case TimeoutError():
            return "the site did not answer in time"
        case OSError():
            return cause_of(error)
        case ValueError() | http.client.InvalidURL():
            return "that is not a web address"
        case http.client.HTTPException():
            return "the site's answer was broken"
    return str(error)


def _bar(label: str) -> Progress:
    """Redrawn in place on a terminal; in a log, one line."""
    shown = -1

    def draw(done: int, total: int) -> None:
        nonlocal shown
        percent = 100 * done // total
        if sys.stderr.isatty() and percent != shown:
            line = f"\r{label} [{'#' * (percent * 30 // 100):-<30}] {percent}%"
            print(line, end="\n" if done == total else "", file=sys.stderr, flush=True)
        elif shown < 0:
            print(f"{label}...", file=sys.stderr, flush=True)
        shown = percent

    return draw


def main() -> int:
    try:
        folder = fetch(_bar("Fetching the Dixit bots' language model (24 MB)"))
        from gameshelf.bots.dixit.mind import study_built_in_deck

        study_built_in_deck(folder, _bar("Showing the bots the cards"))
    except (BadInput, ImportError) as error:
        print(f"The Dixit bots have no language model, and will only match words: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. The bots will finish this when they first play.", file=sys.stderr)
        return 1
    print(f"The Dixit bots' language model is in {folder}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
