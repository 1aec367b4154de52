"""Fetches a dropped link. This is the studio's only use of the network, so the caller asks the user first."""

import http.client
import string
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from concurrent.futures import Future, wait
from urllib.parse import quote, urlsplit

from gameshelf import __version__
from gameshelf.art.drops import Data
from gameshelf.errors import BadInput, cause_of

MAX_BYTES = 100_000_000
MAX_SECONDS = 60


def fetch(
    link: str,
    *,
    cancelled: Callable[[], bool] = lambda: False,
    max_bytes: int = MAX_BYTES,
    max_seconds: float = MAX_SECONDS,
) -> Data:
    """Downloads an http or https link, ready for an import. It blocks; BadInput says why it failed or stopped."""
    outcome: Future[bytes] = Future()
    abandoned = threading.Event()

    def download() -> None:
        try:
            outcome.set_result(_download(link, max_bytes, max_seconds, abandoned))
        except Exception as error:
            outcome.set_exception(error)

    # On a thread of its own, because neither a name look-up nor a server that trickles obeys a socket's time-out.
    threading.Thread(target=download, name="link", daemon=True).start()
    deadline = time.monotonic() + max_seconds
    try:
        while not wait([outcome], timeout=0.05).done:
            if cancelled():
                raise BadInput("was cancelled", file=link)
            if time.monotonic() > deadline:
                raise TimeoutError
        return Data(link, outcome.result())
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise BadInput(_why(error, max_seconds), file=link) from error
    finally:
        abandoned.set()


def embedded(link: str) -> Data:
    """The picture in a `data:` link, as browsers drag some. It needs no network, and so no consent."""
    try:
        with urllib.request.DataHandler().data_open(urllib.request.Request(link)) as response:
            return Data("Dragged picture", response.read())
    except ValueError as error:
        raise BadInput("is damaged", file="Dragged picture") from error


def _download(link: str, max_bytes: int, max_seconds: float, abandoned: threading.Event) -> bytes:
    parts = urlsplit(link.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise BadInput("is not a web link (http or https)", file=link)
    path, query = (quote(part, safe=string.punctuation) for part in (parts.path, parts.query))
    address = parts._replace(netloc=parts.netloc.encode("idna").decode(), path=path, query=query).geturl()
    request = urllib.request.Request(address, headers={"User-Agent": f"Gameshelf/{__version__}"})
    too_large = BadInput(f"is larger than the limit of {max_bytes / 1e6:g} MB for a link", file=link)
    with _web_only_opener().open(request, timeout=max_seconds) as response:
        if (response.length or 0) > max_bytes:
            raise too_large
        content = bytearray()
        while not abandoned.is_set() and (chunk := response.read1(1 << 16)):
            content += chunk
            if len(content) > max_bytes:
                raise too_large
        if response.length:
            raise http.client.IncompleteRead(b"")
    return bytes(content)


def _web_only_opener() -> urllib.request.OpenerDirector:
    """Unlike the standard opener, this cannot be redirected to FTP."""
    opener = urllib.request.OpenerDirector()
    for handler in (
        urllib.request.ProxyHandler(),
        urllib.request.HTTPHandler(),
        urllib.request.HTTPSHandler(),
        urllib.request.HTTPRedirectHandler(),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.HTTPErrorProcessor(),
        urllib.request.UnknownHandler(),
    ):
        opener.add_handler(handler)
    return opener


def _why(error: object, max_seconds: float) -> str:
    match error:
        case urllib.error.HTTPError(code=status):
            error.close()
            return f"could not be fetched: the site answered {status} {http.client.responses.get(status, '')}".strip()
        case urllib.error.URLError(reason=reason):
            return _why(reason, max_seconds)
        case TimeoutError():
            return f"took longer than the limit of {max_seconds:g} seconds"
        case OSError():
            return f"could not be fetched: {cause_of(error)}"
        case ValueError() | http.client.InvalidURL():
            return "is not a valid link"
        case http.client.HTTPException():
            return "could not be fetched: the site's answer was broken or cut short"
    return f"could not be fetched: {error}"
