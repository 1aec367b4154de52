"""Which of this computer's addresses a phone at home can reach, and listening there."""

import errno
import re
import socket
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from ipaddress import IPv4Address, IPv4Network

from gameshelf.errors import BadInput, cause_of
from gameshelf.i18n import AnyText, Message, say

USUAL_PORT = 8765
LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")

# From the likeliest home network to the least likely. Docker takes its own from the last.
_HOME_RANGES = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_MESH_VPNS = IPv4Network("100.64.0.0/10")
_VIRTUAL_NAMES = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|incus|cni|podman|flannel|cali|bridge\d{3}|u?tun|tap|wg|ppp|ipsec|zt"
    r"|feth|ham\d)|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|nordlynx|mullvad|hamachi|anyconnect"
    r"|pangp|warp|bluetooth",
    re.IGNORECASE,
)


class Kind(IntEnum):
    """The best comes first."""

    WIFI = auto()
    CABLE = auto()
    VIRTUAL = auto()  # A VPN, a container or a virtual machine.


@dataclass(frozen=True)
class Interface:
    name: str
    address: str
    kind: Kind = Kind.CABLE


def best_first(found: Iterable[Interface]) -> list[Interface]:
    """Systems call most virtual adapters Ethernet, so names and ranges have a say too."""

    def judged(interface: Interface) -> Interface:
        is_virtual = _VIRTUAL_NAMES.search(interface.name) or IPv4Address(interface.address) in _MESH_VPNS
        return Interface(interface.name, interface.address, Kind.VIRTUAL) if is_virtual else interface

    def rank(interface: Interface) -> tuple[object, ...]:
        address = IPv4Address(interface.address)
        home = next((at for at, network in enumerate(_HOME_RANGES) if address in network), len(_HOME_RANGES))
        # A computer whose address ends in 1 usually runs that network itself, for a hotspot or a virtual machine.
        runs_it = address.packed[-1] == 1
        return (
            address.is_link_local,
            interface.kind is Kind.VIRTUAL,
            not address.is_private,
            runs_it,
            interface.kind,
            home,
        )

    return sorted(map(judged, found), key=rank)


def interfaces() -> list[Interface]:
    """The IPv4 addresses of the adapters that are up. Nothing is sent to find them."""
    from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

    flag, types = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    kinds = {types.Wifi: Kind.WIFI, types.Virtual: Kind.VIRTUAL, types.Ppp: Kind.VIRTUAL}
    return [
        Interface(
            adapter.humanReadableName(),
            entry.ip().toString(),
            Kind.VIRTUAL if adapter.flags() & flag.IsPointToPoint else kinds.get(adapter.type(), Kind.CABLE),
        )
        for adapter in QNetworkInterface.allInterfaces()
        if adapter.flags() & flag.IsRunning and not adapter.flags() & flag.IsLoopBack
        for entry in adapter.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]


def choices_for(listen: tuple[str, int] | None) -> list[Interface]:
    """The networks to offer, the best first. There are none if the command line has named one."""
    return [] if listen and listen[0] not in EVERYWHERE else best_first(interfaces())


def host_among(choices: Sequence[Interface], host: str = "", before: Sequence[Interface] = ()) -> str:
    """The address to show. `host` stays while it can, unless there was no home network `before` to pick it from."""
    if any(each.kind is not Kind.VIRTUAL for each in before) and any(each.address == host for each in choices):
        return host
    return choices[0].address if choices else LOOPBACK


def is_on_network(host: str) -> bool:
    return host not in (LOOPBACK, "::1", "localhost")


def listen(host: str, port: int) -> socket.socket:
    """On this very port, or with 0 on any. Raises `BadInput`."""
    try:
        return _bind(host, port)
    except (OSError, TypeError) as error:  # TypeError is for a host name that cannot be encoded.
        raise BadInput(
            say("phones cannot be served on {address}: {cause}", address=endpoint(host, port), cause=_why(error))
        ) from error


def listen_near(host: str, port: int) -> socket.socket:
    """On this port, or on a later one if it is busy. 0 is any. Raises `BadInput`."""
    for each in range(port, min(port + 20, 65536)):
        try:
            return _bind(host, each)
        except OSError:
            continue
    return listen(host, 0)


def endpoint(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server(
        (host, port), family=family, dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6()
    )


def _why(error: Exception) -> AnyText:
    causes: dict[int | None, Message] = {
        errno.EADDRINUSE: say("another program is using that port"),
        errno.EADDRNOTAVAIL: say("that is not an address of this computer"),
        errno.EACCES: say("the system does not allow that port"),
    }
    if not isinstance(error, OSError):
        return say("that is not a host name")
    cause = causes.get(error.errno) or cause_of(error)
    return cause.partition(" (while")[0] if isinstance(cause, str) else cause
