"""A server that phones reach at a secret address, on one of this computer's networks."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from gameshelf.phones import addresses
from gameshelf.phones.server import ServerThread

if TYPE_CHECKING:
    from gameshelf.phones.secret_site import SecretSite


class NetworkService(ABC):
    """Listens only on the addresses that it has shown, unless it is told to `bind` another: never on a VPN unasked."""

    def __init__(
        self,
        secret: str,
        listen: tuple[str, int] | None,
        *,
        bind: tuple[str, int] | None = None,
        liked_host: str = "",
        liked_port: int = 0,
    ) -> None:
        """`listen` is the command line's, and may fix the host that is shown. `bind` is one socket for all networks.

        Raises `BadInput`, with nothing started, if it cannot listen.
        """
        self.secret, self._listen, self._is_bound = secret, listen, bind is not None
        self.choices = addresses.choices_for(listen)
        if listen and listen[0] not in addresses.EVERYWHERE:
            self.host = listen[0]
        elif any(each.address == liked_host for each in self.choices):
            self.host = liked_host
        else:
            self.host = addresses.host_among(self.choices)
        host, port = bind or (self.host, 0)
        listening = addresses.listen(host, port) if port else addresses.listen_near(host, liked_port)
        self.port: int = listening.getsockname()[1]
        self._ports = {host: self.port}
        self._server = ServerThread(self._make_site)
        self._server.serve_on(listening)

    @property
    def short_address(self) -> str:
        return f"{addresses.endpoint(self.host, self.port)}/{self.secret}"

    @property
    def address(self) -> str:
        return f"http://{self.short_address}/"

    @property
    def has_network(self) -> bool:
        return addresses.is_on_network(self.host)

    def choose(self, host: str) -> None:
        """Phones that came at an earlier address stay. Raises `BadInput`."""
        if not self._is_bound and host not in self._ports:
            listening = addresses.listen_near(host, self.port)
            self._ports[host] = listening.getsockname()[1]
            self._server.serve_on(listening)
        self.host, self.port = host, self._ports.get(host, self.port)

    def refresh_networks(self) -> bool:
        """Follows the computer onto another network. True if anything changed. Raises `BadInput`."""
        before, self.choices = self.choices, addresses.choices_for(self._listen)
        if has_changed := self.choices != before:
            self.choose(addresses.host_among(self.choices, self.host, before))
        return has_changed

    @abstractmethod
    def _make_site(self) -> "SecretSite":
        """On the server's thread, which may come to it before `__init__` has ended."""
