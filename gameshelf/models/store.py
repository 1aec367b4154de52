"""Where models are kept on this computer."""

import hashlib
import json
import os
from functools import cache
from pathlib import Path

from gameshelf import paths
from gameshelf.models.manifest import TOKENIZER, Model, ModelFile
from gameshelf.safe_json import parse_json
from gameshelf.storage.files import write_atomically

_CHECKSUMS = "checksums.json"


def cache_folder() -> Path:
    """Shared by all homes, since nothing in it is the user's own."""
    if chosen := os.environ.get("GAMESHELF_MODEL_DIR"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_cache_path

    return user_cache_path("Gameshelf", appauthor=False) / "model"


def installed(model: Model) -> Path | None:
    """The folder that holds the model, complete and intact: a package's own, or else the cache. Reads every byte."""
    for folder in _folders(model):
        files = _read_checksums(model, folder) if model.networks else model.files
        if files and all(is_intact(folder / file.name, file) for file in files):
            return folder
    return None


def is_present(model: Model) -> bool:
    """Whether the model's files are there, intact or not. Quick enough for the window's thread."""
    return any(all(map(os.path.isfile, files_of(model, folder))) for folder in _folders(model))


def files_of(model: Model, folder: Path) -> list[Path]:
    names = [*_shrunk_names(model), _CHECKSUMS] if model.networks else [file.name for file in model.files]
    return [folder / name for name in names]


def is_intact(path: Path, expected: ModelFile) -> bool:
    try:
        status = path.stat()
        return status.st_size == expected.size and _digest(path, status.st_mtime_ns) == expected.sha256
    except OSError:
        return False


def write_checksums(model: Model, folder: Path) -> None:
    """Records the shrunk files' checksums, so that later damage is noticed."""
    statuses = {name: (folder / name).stat() for name in _shrunk_names(model)}
    checksums = {name: [each.st_size, _digest(folder / name, each.st_mtime_ns)] for name, each in statuses.items()}
    write_atomically(folder / _CHECKSUMS, json.dumps(checksums).encode(), private=False)


def _folders(model: Model) -> tuple[Path, Path]:
    return paths.resource("model") / model.folder, cache_folder() / model.folder


def _shrunk_names(model: Model) -> list[str]:
    return [TOKENIZER, *(network.file for network in model.networks)]


def _read_checksums(model: Model, folder: Path) -> tuple[ModelFile, ...]:
    try:
        checksums = parse_json((folder / _CHECKSUMS).read_bytes())
        return tuple(ModelFile(name, *checksums[name]) for name in _shrunk_names(model))
    except (OSError, ValueError, LookupError, TypeError):
        return ()


@cache
def _digest(path: Path, _modified: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
