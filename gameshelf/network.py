"""What all downloads share: cancelling one that is blocked, and saying why one failed. The client is httpx2."""

import ssl
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from typing import TypeVar

import httpx2

from gameshelf.errors import cause_of
from gameshelf.i18n import AnyText, say

T = TypeVar("T")

# An ImportError means that the environment names a SOCKS proxy, which httpx2 cannot use without an extra library.
DOWNLOAD_ERRORS = (httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError, ImportError)
_POLL_SECONDS = 0.05


def run_cancellable(download: Callable[[threading.Event], T], poll: Callable[[], object]) -> T:
    """Runs `download` on a thread, since a name look-up, a trickling server or a retry's pause cannot be interrupted.

    Meanwhile it calls `poll`, which may raise to cancel. The event then tells `download` to stop when it can.
    """
    outcome: Future[T] = Future()
    cancelled = threading.Event()

    def run() -> None:
        try:
            outcome.set_result(download(cancelled))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="download", daemon=True).start()
    try:
        while not wait([outcome], _POLL_SECONDS).done:
            poll()
        return outcome.result()
    finally:
        cancelled.set()


def describe_failure(error: BaseException) -> AnyText:
    """The cause in plain words. Libraries wrap their errors, so it may lie anywhere in the chain."""
    chain = list(_error_chain(error))
    for each in chain:
        if isinstance(response := getattr(each, "response", None), httpx2.Response):
            status = f"{response.status_code} {httpx2.codes.get_reason_phrase(response.status_code)}"
            return say("the site answered {status}", status=status.strip())
        match each:
            case httpx2.TimeoutException():
                return say("the site did not answer in time")
            case httpx2.UnsupportedProtocol() | httpx2.InvalidURL():
                return say("that is not a web address")
            case httpx2.ProtocolError() | httpx2.DecodingError() | httpx2.TooManyRedirects():
                return say("the site's answer was broken or cut short")
            case ssl.SSLCertVerificationError():
                return say("this computer does not trust the site’s certificate")
    return cause_of(chain[-1]) if isinstance(chain[-1], OSError) else str(error)


def _error_chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
