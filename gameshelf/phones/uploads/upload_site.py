"""What the studio's server answers: the page, and for each phone its own photos.

GET phones/TOKEN?seen=VERSION           lists that phone's photos, as soon as the list differs from that version.
PUT phones/TOKEN/ID?name=NAME&queued=N  takes a photo, once however often it is sent.
GET phones/TOKEN/ID                     gives its card, small.
DELETE phones/TOKEN/ID                  takes it back.
"""

import asyncio
import re
import tempfile
import zlib
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import IO

from aiohttp import web

from gameshelf.decks.card_words import tidy_line
from gameshelf.decks.thumbnails import HEIGHT, thumbnail
from gameshelf.i18n import AnyText, Language, say
from gameshelf.phones.html_page import worded_page
from gameshelf.phones.secret_site import SecretSite, file_response, hang_up, picture_response, refusal
from gameshelf.phones.static_files import public_files
from gameshelf.phones.uploads import upload_limits
from gameshelf.phones.uploads.inbox import Inbox, Sender, SentPhoto, UploadStage
from gameshelf.phones.wire import encoded
from gameshelf.pictures import formats
from gameshelf.pictures.bad_file import unwritable
from gameshelf.presenters.upload_text import UPLOAD_WORDS

_OWN_PATH = re.compile(r"phones/([0-9a-f]{32})(?:/([0-9a-f]{1,32}))?")
_LONGEST_WAIT_SECONDS = 15
_CHUNK_BYTES = 2**20


class UploadSite(SecretSite):
    methods = ("GET", "HEAD", "PUT", "DELETE")

    def __init__(
        self,
        secret: str,
        inbox: Inbox,
        arrived: Callable[[SentPhoto, IO[bytes]], object],
        taken_back: Callable[[SentPhoto], object],
    ) -> None:
        """Both calls are made on the server's thread. `arrived` must close the file."""
        super().__init__(secret)
        self._inbox, self._arrived, self._taken_back = inbox, arrived, taken_back
        self._files = public_files()
        self._loop = asyncio.get_running_loop()
        self._changed = asyncio.Event()
        self._is_closed = False
        inbox.on_change = self._announce_change

    async def close(self, why: str) -> None:
        self._is_closed = True
        self._wake()
        await asyncio.sleep(0.02)  # For the waiting phones to be told.
        await super().close(why)

    async def respond(self, request: web.BaseRequest, name: str, language: Language) -> web.StreamResponse:
        if not (path := _OWN_PATH.fullmatch(name)):
            if name:
                return await file_response(self._files, name, language)
            page = worded_page("upload/index.html", UPLOAD_WORDS, language, megabytes=str(upload_limits.MEGABYTES))
            return web.Response(text=page, content_type="text/html")
        token, photo_id = path.groups()
        if not (sender := self._inbox.sender_for(token)):
            return refusal(403, language.say(say("Too many phones are sending. Ask for a new code at the computer.")))
        self.connections.trust(request, 2)
        photo = sender.photos.get(photo_id)
        if not photo_id:
            await self._wait_for_news(sender, request.query.get("seen"), language)
        elif request.method == "PUT":
            if (refused := await self._receive(request, sender, photo_id, language)) is not None:
                return refused
        elif request.method != "DELETE":
            return await picture_response(self._inbox.card_of(photo) if photo else None, thumbnail, HEIGHT)
        elif photo and not photo.is_taken_back:
            photo.is_taken_back = True
            self._taken_back(photo)
            self._wake()
        if self._is_closed:
            return refusal(410, "The computer takes no more photos.")
        listing = self._listing(sender, language)
        return web.Response(text=listing, content_type="application/json", headers={"Version": _version(listing)})

    def _announce_change(self) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _wait_for_news(self, sender: Sender, seen: str | None, language: Language) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                while not self._is_closed and _version(self._listing(sender, language)) == seen:
                    await self._changed.wait()

    def _listing(self, sender: Sender, language: Language) -> str:
        def entry(photo_id: str, photo: SentPhoto) -> dict[str, AnyText]:
            if photo.stage is UploadStage.ADDING:
                return {"id": photo_id, "name": photo.name, "state": "adding"}
            if self._inbox.card_of(photo):
                return {"id": photo_id, "name": photo.name, "state": "added"}
            return {"id": photo_id, "name": photo.name, "state": "skipped", "why": photo.why_no_card}

        photos = [
            entry(photo_id, photo)
            for photo_id, photo in sender.photos.items()
            if photo.stage is not UploadStage.ARRIVING and not photo.is_taken_back
        ]
        room = upload_limits.PHOTOS_AT_ONCE - sum(photo.stage is UploadStage.ADDING for photo in sender.photos.values())
        return encoded(
            {"deck": self._inbox.deck_name, "number": sender.number, "room": room, "photos": photos}, language
        )

    async def _receive(
        self, request: web.BaseRequest, sender: Sender, photo_id: str, language: Language
    ) -> web.Response | None:
        """None once the photo is in hand. The page sends it again after a 408 or a 429, and after no other refusal."""
        if earlier := sender.photos.get(photo_id):
            if earlier.stage is not UploadStage.ARRIVING or earlier.is_taken_back:
                return None
            del sender.photos[photo_id]
            earlier.hang_up()  # Its connection has died unnoticed.
        name = tidy_line(request.query.get("name", ""))[: upload_limits.NAME_LENGTH] or language.say(say("The picture"))
        if (size := request.content_length) is None or "Content-Encoding" in request.headers:
            return refusal(411, "A photo must come as it is, with its length.")
        if size > upload_limits.MEGABYTES * 10**6:
            return refusal(413, language.say(UPLOAD_WORDS["too_large"](file=name, size=upload_limits.MEGABYTES)))
        if len(sender.photos) >= upload_limits.PHOTOS_A_PHONE:
            too_many = say("One phone can send {limit} photos with this code.", limit=upload_limits.PHOTOS_A_PHONE)
            return refusal(403, language.say(too_many))
        if len(sender.under_way) >= upload_limits.PHOTOS_AT_ONCE or not sender.rate_limit.allows():
            return refusal(429, "Send it again in a moment.")

        queued = request.query.get("queued", "")
        sender.queued = int(queued) if re.fullmatch(r"[0-9]{1,4}", queued) else 0
        photo = SentPhoto(name, size, partial(hang_up, request))
        sender.photos[photo_id] = photo
        try:
            return await self._store(request, photo, lambda: sender.photos.get(photo_id) is photo, language)
        except (TimeoutError, ConnectionError):
            return refusal(408, "The photo stopped coming.")
        except OSError as error:
            return refusal(507, language.say(unwritable(error, name).message))
        finally:
            if photo.stage is UploadStage.ARRIVING:
                photo.stage = UploadStage.DONE
                # One that was taken back stays known, so that a late retry cannot bring it in.
                if sender.photos.get(photo_id) is photo and not photo.is_taken_back:
                    del sender.photos[photo_id]

    async def _store(
        self, request: web.BaseRequest, photo: SentPhoto, is_latest_try: Callable[[], bool], language: Language
    ) -> web.Response | None:
        with ExitStack() as unless_handed_on:
            # It has no name, so the original and its location are gone when it is closed, even by a crash.
            file = unless_handed_on.enter_context(tempfile.TemporaryFile())
            while chunk := await asyncio.wait_for(request.content.read(_CHUNK_BYTES), upload_limits.STALLED_SECONDS):
                photo.received += await asyncio.to_thread(file.write, chunk)
            file.seek(0)
            head = file.read(formats.HEAD_BYTES)
            if formats.is_zip(head) or formats.is_pdf(head):
                no_photo = say("{file} is not a photo. Add archives and documents at the computer.", file=photo.name)
                return refusal(415, language.say(no_photo))
            if is_latest_try() and not photo.is_taken_back and not self._is_closed:
                photo.stage = UploadStage.ADDING
                unless_handed_on.pop_all()
                self._arrived(photo, file)
                self._wake()
        return None


def _version(listing: str) -> str:
    return str(zlib.crc32(listing.encode()))
