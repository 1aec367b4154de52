"""The phones' WebSockets, each held to the limits on its own."""

import asyncio
from contextlib import suppress
from functools import partial

from aiohttp import WSCloseCode, WSMsgType, web

from gameshelf.phones import limits
from gameshelf.phones.phone import BETWEEN_GAMES, Phone, PhoneListener
from gameshelf.phones.refusals import PhoneReason
from gameshelf.phones.secret_site import hang_up
from gameshelf.safe_json import parse_json

_CLOSE_TIMEOUT_SECONDS = 0.05


class Sockets:
    def __init__(self) -> None:
        self.phones: list[Phone] = []  # The oldest first.
        self._listener = BETWEEN_GAMES
        self._leaving: set[Phone] = set()  # Told goodbye, and no longer heard.

    def switch_to(self, listener: PhoneListener, goodbye: str) -> None:
        for phone in list(self.phones):
            phone.dismiss(goodbye)
            self._leaving.add(phone)
            self._forget(phone)
        self._listener = listener

    def can_accept(self, request: web.BaseRequest) -> bool:
        return web.WebSocketResponse().can_prepare(request).ok

    async def accept(self, request: web.BaseRequest) -> web.WebSocketResponse:
        # Some versions of aiohttp refuse a message of exactly their limit, so `_read` has the last word.
        socket = web.WebSocketResponse(
            max_msg_size=limits.MESSAGE_BYTES + 1, heartbeat=limits.HEARTBEAT_SECONDS, compress=False, timeout=2
        )
        await socket.prepare(request)
        phone = Phone(drop=partial(hang_up, request))
        if len(self.phones) >= limits.PHONES:
            # Seats are far fewer than the limit, so whoever makes room is only looking on.
            self._forget(onlooker := min(self.phones, key=lambda each: each.seat is not None))
            onlooker.drop()
        self.phones.append(phone)
        writing = asyncio.create_task(_write(phone, socket))
        try:
            await self._read(phone, socket)
        finally:
            writing.cancel()
            self._leaving.discard(phone)
            self._forget(phone)
        return socket

    async def close(self, why: str) -> None:
        for phone in self.phones:
            phone.dismiss(why)
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSE_TIMEOUT_SECONDS):
                while self.phones or self._leaving:
                    await asyncio.sleep(0.002)

    def _forget(self, phone: Phone) -> None:
        if phone in self.phones:
            self.phones.remove(phone)
            self._listener.gone(phone)

    async def _read(self, phone: Phone, socket: web.WebSocketResponse) -> None:
        async for frame in socket:
            if frame.type is WSMsgType.ERROR or phone not in self.phones:
                return
            if len(frame.data.encode() if frame.type is WSMsgType.TEXT else frame.data) > limits.MESSAGE_BYTES:
                await socket.close(code=WSCloseCode.MESSAGE_TOO_BIG)
                return
            if not phone.rate_limit.allows():
                await socket.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too many messages")
                return
            match _parsed(frame.data) if frame.type is WSMsgType.TEXT else None:
                case {"type": "ping"}:  # A page cannot see the protocol's own pings.
                    phone.send({"type": "pong"})
                case dict({"type": str()}) as message:
                    self._listener.heard(phone, message)
                case _:
                    phone.send({"type": "refused", "code": "malformed", "text": PhoneReason.MALFORMED()})


async def _write(phone: Phone, socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while (text := await phone.outbox.get()) is not None:
            await socket.send_str(text)
        await socket.close()


def _parsed(text: str) -> object:
    try:
        return parse_json(text)
    except ValueError:
        return None
