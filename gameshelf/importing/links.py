"""Fetches a dropped link. This is the studio's only use of the network, so the caller asks the user first."""

import threading
import time
import urllib.request
from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

import httpx2

from gameshelf import __version__
from gameshelf.i18n import wording
from gameshelf.importing.drops import FileContent
from gameshelf.network import DOWNLOAD_ERRORS, describe_failure, run_cancellable
from gameshelf.pictures.bad_file import DAMAGED, BadFile

MAX_BYTES = 100_000_000
MAX_SECONDS = 60


def fetch(
    link: str,
    *,
    cancelled: Callable[[], bool] = lambda: False,
    max_bytes: int = MAX_BYTES,
    max_seconds: float = MAX_SECONDS,
) -> FileContent:
    """Downloads an http or https link, ready for an import. It blocks; BadFile says why it failed or stopped."""
    _check_link(link)
    deadline = time.monotonic() + max_seconds

    def poll() -> None:
        if cancelled():
            raise BadFile(wording("{file} was cancelled."), link)
        if time.monotonic() > deadline:
            raise TimeoutError

    try:
        return FileContent(link, run_cancellable(partial(_download, link, max_bytes, max_seconds), poll))
    except (TimeoutError, httpx2.TimeoutException) as error:
        too_slow = wording("{file} took longer than the limit of {time:g} seconds.")
        raise BadFile(too_slow, link, time=max_seconds) from error
    except DOWNLOAD_ERRORS as error:
        raise BadFile(wording("{file} could not be fetched: {cause}."), link, cause=describe_failure(error)) from error


def embedded(link: str, name: str) -> FileContent:
    """The picture in a `data:` link, as browsers drag some. It needs no network, and so no consent."""
    try:
        with urllib.request.DataHandler().data_open(urllib.request.Request(link)) as response:
            return FileContent(name, response.read())
    except ValueError as error:
        raise BadFile(DAMAGED, name) from error


def _check_link(link: str) -> None:
    try:
        parts = urlsplit(link.strip())
    except ValueError as error:
        raise BadFile(wording("{file} is not a valid link."), link) from error
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise BadFile(wording("{file} is not a web link (http or https)."), link)


def _download(link: str, max_bytes: int, max_seconds: float, cancelled: threading.Event) -> bytes:
    too_large = BadFile(
        wording("{file} is larger than the limit of {size:g} MB for a link."), link, size=max_bytes / 1e6
    )
    headers = {"User-Agent": f"Gameshelf/{__version__}", "Accept-Encoding": "identity"}
    content = bytearray()
    with httpx2.stream("GET", link.strip(), headers=headers, timeout=max_seconds, follow_redirects=True) as response:
        response.raise_for_status()
        if int(response.headers.get("Content-Length", 0)) > max_bytes:
            raise too_large
        for chunk in response.iter_bytes():
            content += chunk
            if len(content) > max_bytes:
                raise too_large
            if cancelled.is_set():
                break
    return bytes(content)
