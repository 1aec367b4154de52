"""Fetches a dropped link. This is the studio's only use of the network, so the caller asks the user first."""

import http.client
import ssl
import string
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from concurrent.futures import Future, wait
from urllib.parse import quote, urlsplit

import truststore

from gameshelf import __version__
from gameshelf.errors import cause_of
from gameshelf.i18n import say, wording
from gameshelf.importing.drops import Data
from gameshelf.pictures.bad_file import DAMAGED, BadFile

MAX_BYTES = 100_000_000
MAX_SECONDS = 60


def fetch(
    link: str,
    *,
    cancelled: Callable[[], bool] = lambda: False,
    max_bytes: int = MAX_BYTES,
    max_seconds: float = MAX_SECONDS,
) -> Data:
    """Downloads an http or https link, ready for an import. It blocks; BadFile says why it failed or stopped."""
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
                raise BadFile(wording("{file} was cancelled."), link)
            if time.monotonic() > deadline:
                raise TimeoutError
        return Data(link, outcome.result())
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise _failure(error, max_seconds).at(link) from error
    finally:
        abandoned.set()


def embedded(link: str) -> Data:
    """The picture in a `data:` link, as browsers drag some. It needs no network, and so no consent."""
    name = say("Dragged picture")
    try:
        with urllib.request.DataHandler().data_open(urllib.request.Request(link)) as response:
            return Data(name, response.read())
    except ValueError as error:
        raise BadFile(DAMAGED, name) from error


def _download(link: str, max_bytes: int, max_seconds: float, abandoned: threading.Event) -> bytes:
    parts = urlsplit(link.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise BadFile(wording("{file} is not a web link (http or https)."), link)
    path, query = (quote(part, safe=string.punctuation) for part in (parts.path, parts.query))
    address = parts._replace(netloc=parts.netloc.encode("idna").decode(), path=path, query=query).geturl()
    request = urllib.request.Request(address, headers={"User-Agent": f"Gameshelf/{__version__}"})
    too_large = BadFile(
        wording("{file} is larger than the limit of {size:g} MB for a link."), link, size=max_bytes / 1e6
    )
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
    """Unlike the standard opener, this cannot be redirected to FTP, and trusts what the system trusts."""
    opener = urllib.request.OpenerDirector()
    for handler in (
        urllib.request.ProxyHandler(),
        urllib.request.HTTPHandler(),
        urllib.request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)),
        urllib.request.HTTPRedirectHandler(),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.HTTPErrorProcessor(),
        urllib.request.UnknownHandler(),
    ):
        opener.add_handler(handler)
    return opener


def _failure(error: object, max_seconds: float) -> BadFile:
    match error:
        case urllib.error.HTTPError(code=status):
            error.close()
            cause: str = say(
                "the site answered {status}", status=f"{status} {http.client.responses.get(status, '')}".strip()
            )
        case urllib.error.URLError(reason=reason):
            return _failure(reason, max_seconds)
        case TimeoutError():
            return BadFile(wording("{file} took longer than the limit of {time:g} seconds."), time=max_seconds)
        case ssl.SSLCertVerificationError():
            cause = say("this computer does not trust the site’s certificate")
        case OSError():
            cause = cause_of(error)
        case ValueError() | http.client.InvalidURL():
            return BadFile(wording("{file} is not a valid link."))
        case http.client.HTTPException():
            cause = say("the site's answer was broken or cut short")
        case _:
            cause = str(error)
    return BadFile(wording("{file} could not be fetched: {cause}."), cause=cause)
