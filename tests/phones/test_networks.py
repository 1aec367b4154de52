"""Where the two servers listen, with and without `--listen`. Every socket is really opened on loopback."""

import socket
from types import SimpleNamespace

import pytest

from gameshelf.controllers.evening import Evening
from gameshelf.decks.deck import default_deck
from gameshelf.phones import addresses
from gameshelf.phones.addresses import LOOPBACK, Interface, Kind
from gameshelf.phones.service import PhoneService
from gameshelf.phones.uploads.upload_service import UploadService
from gameshelf.storage.household import Household

WIFI, CABLE = Interface("wlan0", "192.168.1.5", Kind.WIFI), Interface("eth0", "10.0.0.7")
SERVICES = {
    "table": lambda listen: PhoneService(Evening(Household()), listen),
    "photos": lambda listen: UploadService(SimpleNamespace(deck=default_deck()), listen),
}


@pytest.mark.parametrize(
    ("kind", "listen", "hosts", "wanted"),
    [
        ("table", None, (WIFI.address, CABLE.address), [(WIFI.address, 8765), (CABLE.address, "the same")]),
        ("photos", None, (WIFI.address, CABLE.address), [(WIFI.address, 8790), (CABLE.address, "the same")]),
        ("table", ("0.0.0.0", 9000), (WIFI.address, CABLE.address), [("0.0.0.0", 9000)]),
        ("photos", ("0.0.0.0", 9000), (WIFI.address, CABLE.address), [(WIFI.address, 0), (CABLE.address, "the same")]),
        ("table", ("my-pc", 9000), ("my-pc", "my-pc"), [("my-pc", 9000)]),
        ("photos", ("my-pc", 9000), ("my-pc", "my-pc"), [("my-pc", 0)]),
    ],
)
def test_each_server_listens_where_it_should_before_and_after_the_wifi_goes(
    qtbot, monkeypatch, kind, listen, hosts, wanted
):
    networks, asked, ports = [CABLE, WIFI], [], []

    def bind(host, port):
        asked.append((host, "the same" if port in ports else port))
        listening = socket.create_server((LOOPBACK, 0))
        ports.append(listening.getsockname()[1])
        return listening

    monkeypatch.setattr(addresses, "interfaces", lambda: networks)
    monkeypatch.setattr(addresses, "_bind", bind)
    service = SERVICES[kind](listen)
    try:
        assert service.address.startswith(f"http://{hosts[0]}:{ports[0]}/")
        assert not service.refresh_networks()
        networks.remove(WIFI)
        assert service.refresh_networks() == (hosts[0] != hosts[1])
        assert service.address.startswith(f"http://{hosts[1]}:{ports[-1]}/")
        assert asked == wanted
    finally:
        service.close()
