"""What the phones' server answers: the page, pictures, and each phone's WebSocket."""

from aiohttp import web

from gameshelf.decks.thumbnails import thumbnail, uncropped
from gameshelf.i18n import Language
from gameshelf.phones.html_page import table_page
from gameshelf.phones.phone import PhoneListener
from gameshelf.phones.secret_site import SecretSite, file_response, picture_response, refusal
from gameshelf.phones.sockets import Sockets
from gameshelf.phones.static_files import public_files
from gameshelf.presenters.entry import GameEntry

PICTURE_HEIGHT = 960
_WHOLE_SIDE = 1280


class HttpHandler(SecretSite):
    def __init__(self, secret: str) -> None:
        super().__init__(secret)
        self._entry: GameEntry | None = None  # None between games.
        self._sockets = Sockets()
        self._files = public_files()

    def switch_to(self, secret: str, entry: GameEntry | None, listener: PhoneListener, goodbye: str) -> None:
        """Phones that are connected are told `goodbye`, and must connect anew."""
        if entry is not self._entry:
            self._files = public_files(entry)
        self._secret, self._entry = secret, entry
        self._sockets.switch_to(listener, goodbye)

    async def close(self, why: str) -> None:
        await self._sockets.close(why)
        await super().close(why)

    async def respond(self, request: web.BaseRequest, name: str, language: Language) -> web.StreamResponse:
        if not name:
            return web.Response(text=table_page(self._entry, language), content_type="text/html")
        if name.startswith("pictures/"):
            return await self._picture(name)
        if name != "socket":
            return await file_response(self._files, name, language)
        if request.headers.get("Origin", "").lower() != f"http://{request.host}".lower():
            return refusal(403, "Only the table's own page may connect.")
        if not self._sockets.can_accept(request):
            return refusal(400, "This address is for a WebSocket.")
        self.connections.trust(request, 2)
        return await self._sockets.accept(request)

    async def _picture(self, name: str) -> web.Response:
        address = name.removesuffix("/whole")
        card = next(filter(None, (phone.pictures.get(address) for phone in self._sockets.phones)), None)
        draw, size = (thumbnail, PICTURE_HEIGHT) if name == address else (uncropped, _WHOLE_SIDE)
        return await picture_response(card, draw, size)
