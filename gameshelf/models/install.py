"""Installs a model: downloads it, verifies it, and shrinks it if it is large."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from filelock import FileLock, Timeout

from gameshelf.errors import BadInput, cause_of
from gameshelf.i18n import say
from gameshelf.models import store
from gameshelf.models.manifest import Model, ModelFile
from gameshelf.storage.files import replace_file

Progress: TypeAlias = Callable[[int, int], None]  # Bytes fetched, and bytes in all. It may raise, to cancel.


def offline_switch() -> str:
    """The variable that forbids fetching, if one is set."""
    off = ("", "0", "false", "no", "off")
    return next(
        (name for name in ("GAMESHELF_OFFLINE", "HF_HUB_OFFLINE") if os.environ.get(name, "").lower() not in off), ""
    )


def fetch(model: Model, progress: Progress) -> Path:
    """Gets whatever is missing or damaged, and returns the model's folder. Raises `BadInput`."""
    if folder := store.installed(model):
        return folder
    if switch := offline_switch():
        raise BadInput(say("it is not on this computer, and {switch} forbids fetching it", switch=switch))
    folder = store.cache_folder() / model.folder
    try:
        (_fetch_and_shrink if model.networks else _fetch_as_published)(model, folder, progress)
    except OSError as error:
        cause = say("it cannot be stored in {folder}: {cause}", folder=str(folder), cause=cause_of(error))
        raise BadInput(cause) from error
    return folder


def _fetch_as_published(model: Model, folder: Path, progress: Progress) -> None:
    with _download_folder(model, folder, progress) as downloads:
        missing = [file for file in model.files if not store.is_intact(folder / file.name, file)]
        for file, path in _download_all(model, missing, downloads, progress):
            replace_file(path, folder / file.name)


def _fetch_and_shrink(model: Model, folder: Path, progress: Progress) -> None:
    from gameshelf.models.shrink import shrink

    with _download_folder(model, folder, progress) as downloads:
        if not store.installed(model):
            published = {file.name: path for file, path in _download_all(model, model.files, downloads, progress)}
            shrink(model, published, folder, lambda: progress(model.size, model.size))
            _delete_earlier_versions(folder)


def _delete_earlier_versions(folder: Path) -> None:
    name, _, version = folder.name.rpartition("-")
    for earlier in range(1, int(version)):
        shutil.rmtree(folder.with_name(f"{name}-{earlier}"), ignore_errors=True)


def _download_all(
    model: Model, files: Sequence[ModelFile], folder: Path, progress: Progress
) -> Iterator[tuple[ModelFile, Path]]:
    from gameshelf.models.hub import download

    done, total = 0, sum(file.size for file in files)

    def report(count: int) -> None:
        progress(done + count, total)

    for file in files:
        yield file, download(model, file, folder, report)
        done += file.size


@contextmanager
def _download_folder(model: Model, folder: Path, progress: Progress) -> Iterator[Path]:
    """A temporary folder inside `folder`. It waits for any other process or thread that is fetching this model."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "fetching.lock")
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.2)
        except Timeout:
            progress(0, model.size)
    downloads = folder / "published"
    try:
        shutil.rmtree(downloads, ignore_errors=True)  # Left by a process that was killed.
        # A new name each time, since a cancelled download's thread may still be running.
        yield downloads / secrets.token_hex(4)
    finally:
        shutil.rmtree(downloads, ignore_errors=True)
        lock.release()
