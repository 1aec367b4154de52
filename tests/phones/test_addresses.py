"""Choosing among made-up networks, and listening on loopback."""

import pytest

from gameshelf.errors import BadInput
from gameshelf.phones.addresses import Interface, Kind, best_first, listen, listen_near
from tests.phones.phoning import LOOPBACK

WIFI = Interface("Wi-Fi", "192.168.1.23", Kind.WIFI)
RIVALS = [
    Interface("docker0", "172.17.0.1"),
    Interface("br-3f2a", "192.168.48.2"),
    Interface("virbr0", "192.168.122.1"),
    Interface("tun0", "10.8.0.6"),
    Interface("utun4", "192.168.200.7"),
    Interface("wg0", "10.0.0.2"),
    Interface("tailscale0", "100.101.102.103"),
    Interface("bridge100", "192.168.64.1"),
    Interface("vEthernet (WSL)", "172.28.80.1"),
    Interface("VMware Network Adapter VMnet8", "192.168.80.2"),
    Interface("Ethernet 2", "192.168.56.1"),  # VirtualBox, under the name that Windows gives it.
    Interface("Work", "192.168.7.7", Kind.VIRTUAL),
    Interface("Ethernet 3", "169.254.10.20"),
    Interface("eth1", "100.72.0.9"),
]


@pytest.mark.parametrize("home", [WIFI, Interface("enp3s0", "10.0.0.17"), Interface("en0", "172.20.10.3", Kind.WIFI)])
def test_the_home_network_comes_before_vpns_containers_and_virtual_machines(home):
    ranked = best_first([*RIVALS, home])
    assert ranked[0] == home
    assert {each.address for each in ranked} == {each.address for each in [*RIVALS, home]}


def test_wifi_comes_before_a_cable():
    assert best_first([Interface("eth0", "192.168.0.9"), WIFI])[0] == WIFI


def test_a_busy_port_is_passed_over_unless_it_was_asked_for():
    with listen(LOOPBACK, 0) as busy:
        port = busy.getsockname()[1]
        with listen_near(LOOPBACK, port) as other:
            assert other.getsockname()[1] != port
        with pytest.raises(BadInput, match=f"{LOOPBACK}:{port}: another program is using that port"):
            listen(LOOPBACK, port)
