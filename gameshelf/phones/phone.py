"""One phone's open connection, as the window's thread and the server's thread share it."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeAlias

from gameshelf.decks.deck import Card
from gameshelf.engine.moves import Seat
from gameshelf.engine.refusals import Refusal
from gameshelf.i18n import ENGLISH
from gameshelf.phones import limits
from gameshelf.phones.rate_limit import RateLimit
from gameshelf.phones.wire import encoded

Packet: TypeAlias = dict[str, Any]  # One message on the wire.


class Phone:
    def __init__(self, drop: Callable[[], object]) -> None:
        """Made on the server's thread. `drop` cuts the connection at once."""
        # The window's thread replaces these whole, and the server's only reads them.
        self.seat: Seat | None = None
        self.tenure = 0  # Grows whenever its seat changes, so that work begun for the last one is dropped.
        self.token = ""
        self.language = ENGLISH
        self.pictures: Mapping[str, Card] = {}  # All that it may fetch now, by name.
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()  # None closes the connection.
        self.drop = drop
        self.rate_limit = RateLimit(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
        self._loop = asyncio.get_running_loop()

    def send(self, message: Packet) -> None:
        """From any thread. Sentences go in this phone's language."""
        self._post(encoded(message, self.language))

    def refuse(self, refusal: Refusal) -> None:
        self.send({"type": "refused", "code": refusal.code, "text": self.language.sentence(refusal.message)})

    def dismiss(self, why: str) -> None:
        """From any thread: says why, and hangs up."""
        self.send({"type": "bye", "why": why})
        self._post(None)

    def after_sending(self, done: Callable[[], object]) -> None:
        """Calls `done`, on the server's thread, once all that was sent to any phone so far has been written out.

        A phone whose link is clogged is not waited for.
        """
        try:
            self._loop.call_soon_threadsafe(self._loop.call_soon, done)  # The writers wake one turn of the loop later.
        except RuntimeError:  # The server has stopped.
            done()

    def _post(self, text: str | None) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._queue, text)

    def _queue(self, text: str | None) -> None:
        if self.outbox.qsize() < limits.UNSENT_MESSAGES:
            self.outbox.put_nowait(text)
        else:
            self.drop()


@dataclass(frozen=True)
class PhoneListener:
    """Called on the server's thread."""

    heard: Callable[[Phone, Packet], object]
    gone: Callable[[Phone], object]


BETWEEN_GAMES = PhoneListener(heard=lambda phone, _: phone.send({"type": "between"}), gone=lambda _: None)
