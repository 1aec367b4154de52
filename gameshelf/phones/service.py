"""Starts and stops the phones' server for one table, and chooses its address."""

from typing import TYPE_CHECKING

from gameshelf.controllers.phone_memory import PhoneMemory
from gameshelf.controllers.session import Session
from gameshelf.controllers.table.holds import Hold
from gameshelf.phones import addresses
from gameshelf.phones.addresses import EVERYWHERE, USUAL_PORT, Interface
from gameshelf.phones.hub import PhoneHub
from gameshelf.phones.server import ServerThread
from gameshelf.phones.stay_awake import StayAwake
from gameshelf.storage.phone_keys import NOTE

if TYPE_CHECKING:
    from gameshelf.phones.http_handler import HttpHandler


class PhoneService:
    """Listens only on the address that it shows, unless `listen` says otherwise: never on a VPN unasked."""

    def __init__(self, session: Session, memory: PhoneMemory, listen: tuple[str, int] | None) -> None:
        """Before the first move it opens the lobby. Raises `BadInput`, with nothing started, if it cannot listen."""
        self._host = host = session.host
        self.keys = keys = memory.keys_for(host, session.autosave)
        self._memory, self._seating, self._notes = memory, session.seating, session.autosave
        self._listen = listen
        self._stay_awake: StayAwake | None = None
        self.choices = self._find_choices()
        before = keys.host, keys.port
        if listen and listen[0] not in EVERYWHERE:
            keys.host = listen[0]
        elif not self._is_choice(keys.host):
            keys.host = addresses.host_among(self.choices)
        bound, port = listen or (keys.host, 0)
        liked = keys.port or (0 if listen else USUAL_PORT)
        listening = addresses.listen(bound, port) if port else addresses.listen_near(bound, liked)
        keys.port = listening.getsockname()[1]
        self._ports = {bound: keys.port}
        if (keys.host, keys.port) != before:
            keys.seats = {}  # A browser keeps its token by address, so those phones must take their seats again.

        session.holds.set(Hold.LOBBY, not host.has_moves)
        self.hub = PhoneHub(session, keys)
        self.seats = self.hub.seats
        self.hub.seats_changed.connect(self._keep_awake)

        def make_site() -> "HttpHandler":
            from gameshelf.phones.http_handler import HttpHandler

            return HttpHandler(keys.secret, session.entry, self.hub.listener)

        self._server = ServerThread(make_site)
        self._server.serve_on(listening)
        if not host.plan.phones:
            session.seating.use_phones(True)

    @property
    def short_address(self) -> str:
        return f"{addresses.endpoint(self.keys.host, self.keys.port)}/{self.keys.secret}"

    @property
    def address(self) -> str:
        return f"http://{self.short_address}/"

    @property
    def has_network(self) -> bool:
        return addresses.is_on_network(self.keys.host)

    def choose(self, address: str) -> None:
        """Phones that joined at an earlier address stay. Raises `BadInput`."""
        if not self._listen and address not in self._ports:
            listening = addresses.listen_near(address, self.keys.port)
            self._ports[address] = listening.getsockname()[1]
            self._server.serve_on(listening)
        self.keys.host, self.keys.port = address, self._ports.get(address, self.keys.port)
        self._notes.set_note(NOTE, self.keys.encode())

    def refresh_networks(self) -> bool:
        """Follows the computer onto another network. True if anything changed. Raises `BadInput`."""
        before, self.choices = self.choices, self._find_choices()
        if self.choices == before:
            return False
        self.choose(addresses.host_among(self.choices, self.keys.host, before))
        return True

    def close(self) -> None:
        """Phones wait for the next table."""
        self._stop("closed")
        self._memory.remember(self.keys, self._host.plan)

    def retire(self) -> None:
        """The table goes on without phones, and the address is never used again."""
        self._stop("retired")
        self._memory.forget()
        self._notes.set_note(NOTE, None)
        self._seating.use_phones(False)

    def _stop(self, why: str) -> None:
        self.hub.close()
        self._server.stop(why)
        if self._stay_awake:
            self._stay_awake.end()

    def _find_choices(self) -> list[Interface]:
        return addresses.choices_for(self._listen)

    def _is_choice(self, address: str) -> bool:
        return any(each.address == address for each in self.choices)

    def _keep_awake(self) -> None:
        """While a seat is a phone's, even a sleeping phone's."""
        if self.keys.seats and not self._stay_awake:
            self._stay_awake = StayAwake()
        elif self._stay_awake and not self.keys.seats:
            self._stay_awake.end()
            self._stay_awake = None
