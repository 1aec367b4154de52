"""What every site for phones does: it lies behind a secret, limits its connections and sends safety headers."""

import asyncio
import logging
import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from gameshelf.decks.deck import Card
from gameshelf.errors import BadInput
from gameshelf.i18n import Language
from gameshelf.phones import limits
from gameshelf.phones.html_page import language_for, wrong_address_page, wrong_address_style
from gameshelf.phones.static_files import TYPES, StaticFiles
from gameshelf.storage.phone_keys import is_secret

_KEEP = "private, max-age=86400"
_log = logging.getLogger(__name__)
# A browser that tries HTTPS first, or a stray program, is no fault of ours.
_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


class Connections(web.Server):
    """At the limit, the oldest stranger makes room, so that strangers can never lock a player out."""

    def __init__(self, answer: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        super().__init__(answer, handler_cancellation=True, access_log=None, logger=_log, keepalive_timeout=30)
        self._trust: dict[Any, int] = {}  # By aiohttp's handler, oldest first.

    def trust(self, request: web.BaseRequest, level: int) -> None:
        if request.protocol in self._trust:
            self._trust[request.protocol] = level

    def cut_all(self) -> None:
        for handler in list(self._trust):
            self._cut(handler)

    def connection_made(self, handler: Any, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        if len(self._trust) >= limits.CONNECTIONS:
            self._cut(min(self._trust, key=self._trust.__getitem__))
        self._trust[handler] = 0

    def connection_lost(self, handler: Any, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self._trust.pop(handler, None)

    def _cut(self, handler: Any) -> None:
        del self._trust[handler]
        if handler.transport:
            handler.transport.abort()


class SecretSite(ABC):
    """Lives on the server's thread."""

    methods: tuple[str, ...] = ("GET", "HEAD")

    def __init__(self, secret: str) -> None:
        self.connections = Connections(self._answer)
        self._secret = secret
        self._own_style = wrong_address_style()

    @abstractmethod
    async def respond(self, request: web.BaseRequest, name: str, language: Language) -> web.StreamResponse:
        """To a request that knows the secret. `name` is the rest of its path."""

    async def close(self, why: str) -> None:
        self.connections.cut_all()
        await asyncio.sleep(0)  # A cut socket is closed on the loop's next turn.

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        guess, slash, name = request.path.removeprefix("/").partition("/")
        language = language_for(request.headers.get("Accept-Language", ""), request.query.get("language", ""))
        response: web.StreamResponse
        if not is_secret(guess, self._secret):
            await asyncio.sleep(limits.WRONG_GUESS_SECONDS)
            response = _wrong_address(language)
        elif request.method not in self.methods:
            response = refusal(405, "This address can only be read.")
        elif guess != self._secret or not slash:
            response = web.Response(status=302, headers={"Location": f"/{self._secret}/"})
        else:
            self.connections.trust(request, 1)
            response = await self.respond(request, name, language)
        response.headers.update(_safety_headers(request.host, self._own_style))
        response.headers.setdefault("Cache-Control", "no-store")
        return response


async def file_response(files: StaticFiles, name: str, language: Language) -> web.Response:
    if name not in files:
        return _wrong_address(language)  # Such as a stray character after the right address.
    try:
        path = files[name]()
        body = await asyncio.to_thread(path.read_bytes)
    except OSError:
        return refusal(404, "That file cannot be read.")
    keeping = {"fonts": _KEEP, "art": "private, max-age=600"}.get(name.partition("/")[0], "no-cache")
    return web.Response(body=body, headers={"Content-Type": TYPES[path.suffix], "Cache-Control": keeping})


async def picture_response(card: Card | None, draw: Callable[[Card, int], bytes], size: int) -> web.Response:
    if card is None:
        return refusal(404, "There is no such picture.")
    try:
        body = await asyncio.to_thread(draw, card, size)
    except BadInput:
        return refusal(404, "That picture cannot be read.")
    return web.Response(body=body, content_type="image/jpeg", headers={"Cache-Control": _KEEP})


def _wrong_address(language: Language) -> web.Response:
    return web.Response(status=404, text=wrong_address_page(language), content_type="text/html")


def hang_up(request: web.BaseRequest) -> None:
    if request.transport:
        request.transport.abort()


def refusal(status: int, text: str) -> web.Response:
    return web.Response(status=status, text=text)


def _safety_headers(host: str, style: str) -> dict[str, str]:
    # Older Safari does not count a WebSocket as 'self'.
    socket = f" ws://{host}" if re.fullmatch(r"[\w.:-]+", host, re.ASCII) else ""
    return {
        "Content-Security-Policy": f"default-src 'self'; connect-src 'self'{socket}; style-src 'self' {style}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
