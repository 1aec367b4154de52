"""The phones' server, which lasts from one table to the next, and its address."""

from dataclasses import replace
from typing import TYPE_CHECKING

from gameshelf.controllers.evening import Evening
from gameshelf.controllers.session import Session
from gameshelf.phones import addresses
from gameshelf.phones.addresses import EVERYWHERE, USUAL_PORT, Interface
from gameshelf.phones.hub import PhoneHub
from gameshelf.phones.phone import BETWEEN_GAMES
from gameshelf.phones.phone_seats import PhoneSeats
from gameshelf.phones.server import ServerThread
from gameshelf.phones.stay_awake import StayAwake
from gameshelf.storage.household_file import Address
from gameshelf.storage.phone_keys import new_secret

if TYPE_CHECKING:
    from gameshelf.phones.http_handler import HttpHandler


class PhoneService:
    """Listens only on the address that it shows, unless `listen` says otherwise: never on a VPN unasked."""

    def __init__(self, evening: Evening, listen: tuple[str, int] | None) -> None:
        """Raises `BadInput`, with nothing started, if it cannot listen."""
        self._evening, self._listen = evening, listen
        self._hub: PhoneHub | None = None
        self._session: Session | None = None
        self._stay_awake: StayAwake | None = None
        self.choices = self._find_choices()
        self.keys = keys = evening.household.address or Address()
        host = keys.host if self._is_choice(keys.host) else addresses.host_among(self.choices)
        if listen and listen[0] not in EVERYWHERE:
            host = listen[0]
        bound, port = listen or (host, 0)
        liked = keys.port or (0 if listen else USUAL_PORT)
        listening = addresses.listen(bound, port) if port else addresses.listen_near(bound, liked)
        self._ports = {bound: listening.getsockname()[1]}
        self._set_address(replace(keys, host=host, port=self._ports[bound]))
        self._server = ServerThread(self._make_site)
        self._server.serve_on(listening)

    @property
    def hub(self) -> PhoneHub:
        """While a table is open."""
        assert self._hub
        return self._hub

    @property
    def seats(self) -> PhoneSeats:
        return self.hub.seats

    def open_table(self, session: Session) -> None:
        session.seating.open_lobby()
        self._session, self._hub = session, PhoneHub(session)
        self._hub.seats_changed.connect(self._keep_awake)
        self._serve("moving")
        if not session.host.plan.phones:
            session.seating.use_phones(True)

    def close_table(self) -> None:
        """Phones wait for the next one."""
        self._close_hub()
        self._serve("moving")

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
        self._set_address(replace(self.keys, host=address, port=self._ports.get(address, self.keys.port)))

    def refresh_networks(self) -> bool:
        """Follows the computer onto another network. True if anything changed. Raises `BadInput`."""
        before, self.choices = self.choices, self._find_choices()
        if self.choices == before:
            return False
        self.choose(addresses.host_among(self.choices, self.keys.host, before))
        return True

    def new_address(self) -> None:
        """Shuts every phone out, for good. Their seats wait for them to scan again."""
        self._set_address(replace(self.keys, secret=new_secret()))
        if self._hub:
            self._hub.seats.disconnect_all()
        self._serve("retired")

    def close(self) -> None:
        """Phones come back when it is next started."""
        self._close_hub()
        self._server.stop("closed")
        self._evening.put_phones_away()

    def retire(self) -> None:
        """Play goes on without phones, and the address is never used again."""
        session = self._session
        self.new_address()
        self.close()
        if session:
            session.seating.use_phones(False)

    def _make_site(self) -> "HttpHandler":
        from gameshelf.phones.http_handler import HttpHandler

        return HttpHandler(self.keys.secret)

    def _serve(self, goodbye: str) -> None:
        secret, entry = self.keys.secret, self._session.entry if self._session else None
        listener = self._hub.listener if self._hub else BETWEEN_GAMES
        self._server.change_site(lambda site: site.switch_to(secret, entry, listener, goodbye))

    def _set_address(self, address: Address) -> None:
        self.keys = address
        self._evening.household.set_address(address)
        self._evening.household.save()

    def _close_hub(self) -> None:
        if self._hub:
            self._hub.close()
        self._hub = self._session = None
        self._keep_awake()

    def _find_choices(self) -> list[Interface]:
        return addresses.choices_for(self._listen)

    def _is_choice(self, address: str) -> bool:
        return any(each.address == address for each in self.choices)

    def _keep_awake(self) -> None:
        """While a seat is a phone's, even a sleeping phone's."""
        is_needed = self._hub and self._hub.seats.has_any_phone
        if is_needed and not self._stay_awake:
            self._stay_awake = StayAwake()
        elif self._stay_awake and not is_needed:
            self._stay_awake.end()
            self._stay_awake = None
