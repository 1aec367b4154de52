"""Phones without a browser that send photos to the studio, over real HTTP on loopback."""

import asyncio
import secrets
from urllib.parse import urlsplit

from gameshelf.decks.deck import load_deck
from tests.phones.phoning import LOOPBACK
from tests.pictures.making import painting, saved


def photo(seed, size=(200, 300), **options):
    return saved(painting(seed, size), "JPEG", **options)


def open_uploads(user, deck_id=""):
    """Opens the studio and its panel, and returns the panel's service."""
    user.window.listen = (LOOPBACK, 0)
    user.window.show_studio(deck_id)
    user.press("from-phones")
    user.wait_for(lambda: user.find("uploads"), "the panel")
    return user.find("uploads").service


def stored_cards(service):
    return load_deck(service.deck.id).cards


class Uploader:
    def __init__(self, network, service, language="en"):
        self._network, self._language = network, language
        self.address = f"{service.address}phones/{secrets.token_hex(16)}"

    async def request(self, method, photo_id="", data=None, **query):
        address = f"{self.address}/{photo_id}" if photo_id else self.address
        headers = {"Accept-Language": self._language}
        async with self._network.client.request(method, address, data=data, params=query, headers=headers) as response:
            response.data = await response.read()
            return response

    def ask(self, *arguments, **query):
        response = self._network.run(self.request(*arguments, **query))
        self._network.user.settle()  # The window hears of it no later than the phone.
        return response

    def put(self, photo_id, data, name="IMG.jpg"):
        return self.ask("PUT", photo_id, data, name=name)

    def send(self, photo_id, data, name="IMG.jpg"):
        """Returns what became of it."""
        assert self.put(photo_id, data, name).status == 200
        return self.photos()[photo_id]

    def photos(self):
        """By id, once none is being added."""
        return self._network.run(self._settled())

    def begin(self, photo_id, part, size, queued=0):
        """Sends only the first part of a photo, and returns the connection."""
        return self._network.run(self._begin(photo_id, part, size, queued))

    async def _settled(self):
        seen = ""
        while True:
            response = await self.request("GET", seen=seen)
            seen, photos = response.headers["Version"], (await response.json())["photos"]
            if all(each["state"] != "adding" for each in photos):
                return {each["id"]: each for each in photos}

    async def _begin(self, photo_id, part, size, queued):
        address = urlsplit(self.address)
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        line = f"PUT {address.path}/{photo_id}?queued={queued} HTTP/1.1"
        writer.write(f"{line}\r\nHost: {address.netloc}\r\nContent-Length: {size}\r\n\r\n".encode() + part)
        return HalfSent(self._network, reader, writer)


class HalfSent:
    def __init__(self, network, reader, writer):
        self._network, self._reader, self._writer = network, reader, writer

    def drop(self):
        self._network.run(self._drop())

    def finish(self, rest=b""):
        """Returns the answer's first line, which is empty if the computer hung up."""
        return self._network.run(self._finish(rest))

    async def _drop(self):
        self._writer.transport.abort()

    async def _finish(self, rest):
        self._writer.write(rest)
        try:
            return await self._reader.readline()
        except ConnectionError:
            return b""
        finally:
            self._writer.close()
