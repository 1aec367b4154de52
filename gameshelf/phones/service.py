"""The phones' server, which lasts from one table to the next, and its address."""

from typing import TYPE_CHECKING

from gameshelf.controllers.evening import Evening
from gameshelf.controllers.session import Session
from gameshelf.phones.addresses import USUAL_PORT
from gameshelf.phones.hub import PhoneHub
from gameshelf.phones.network_service import NetworkService
from gameshelf.phones.phone import BETWEEN_GAMES
from gameshelf.phones.phone_seats import PhoneSeats
from gameshelf.phones.stay_awake import StayAwake
from gameshelf.storage.address_secret import new_secret
from gameshelf.storage.household_file import Address

if TYPE_CHECKING:
    from gameshelf.phones.http_handler import HttpHandler


class PhoneService(NetworkService):
    def __init__(self, evening: Evening, listen: tuple[str, int] | None) -> None:
        """Raises `BadInput`, with nothing started, if it cannot listen."""
        self._evening = evening
        self._hub: PhoneHub | None = None
        self._session: Session | None = None
        self._stay_awake: StayAwake | None = None
        last = evening.household.address or Address()
        port = last.port or (0 if listen else USUAL_PORT)
        super().__init__(last.secret, listen, bind=listen, liked_host=last.host, liked_port=port)
        self._remember_address()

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

    def choose(self, host: str) -> None:
        super().choose(host)
        self._remember_address()

    def new_address(self) -> None:
        """Shuts every phone out, for good. Their seats wait for them to scan again."""
        self.secret = new_secret()
        self._remember_address()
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

        return HttpHandler(self.secret)

    def _serve(self, goodbye: str) -> None:
        secret, entry = self.secret, self._session.entry if self._session else None
        listener = self._hub.listener if self._hub else BETWEEN_GAMES
        self._server.change_site(lambda site: site.switch_to(secret, entry, listener, goodbye))

    def _remember_address(self) -> None:
        self._evening.household.set_address(Address(self.secret, self.host, self.port))
        self._evening.household.save()

    def _close_hub(self) -> None:
        if self._hub:
            self._hub.close()
        self._hub = self._session = None
        self._keep_awake()

    def _keep_awake(self) -> None:
        """While a seat is a phone's, even a sleeping phone's."""
        is_needed = self._hub and self._hub.seats.has_any_phone
        if is_needed and not self._stay_awake:
            self._stay_awake = StayAwake()
        elif self._stay_awake and not is_needed:
            self._stay_awake.end()
            self._stay_awake = None
