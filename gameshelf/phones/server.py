"""Runs the web server's event loop on a thread of its own."""

import asyncio
import socket
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gameshelf.phones.secret_site import SecretSite


class ServerThread:
    """Takes sockets that already listen, so that the address is good before aiohttp has even been imported."""

    def __init__(self, make_site: Callable[[], "SecretSite"]) -> None:
        """`make_site` is called on the new thread, which is the place to import aiohttp."""
        # Windows' own loop stops listening if one phone hangs up while it is being accepted (CPython's bug 93821).
        self._loop = asyncio.SelectorEventLoop()
        self._orders: asyncio.Queue[socket.socket | Callable[[Any], object] | None] = asyncio.Queue()
        self._stopped = threading.Event()
        self._close_reason = ""  # What the phones are told.
        threading.Thread(target=self._run, args=(make_site,), name="phones", daemon=True).start()

    def change_site(self, change: Callable[[Any], object]) -> None:
        """Calls `change` with the site, on the server's thread."""
        self._loop.call_soon_threadsafe(self._orders.put_nowait, change)

    def serve_on(self, listening: socket.socket) -> None:
        self._loop.call_soon_threadsafe(self._orders.put_nowait, listening)

    def stop(self, why: str) -> None:
        """Returns once the ports are free, which takes a few milliseconds."""
        if not self._stopped.is_set():
            self._close_reason = why
            self._loop.call_soon_threadsafe(self._orders.put_nowait, None)
            self._stopped.wait(timeout=3)

    def _run(self, make_site: Callable[[], "SecretSite"]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            try:
                runner.run(self._serve(make_site))
            finally:
                self._stopped.set()

    async def _serve(self, make_site: Callable[[], "SecretSite"]) -> None:
        site = make_site()
        servers = []
        while order := await self._orders.get():
            if callable(order):
                order(site)
            else:
                servers.append(await self._loop.create_server(site.connections, sock=order))
        for server in servers:
            server.close()
        await site.close(self._close_reason)
