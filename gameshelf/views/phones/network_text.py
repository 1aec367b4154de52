"""What is said beside a code about networks."""

from collections.abc import Sequence

from gameshelf.phones.addresses import Interface, Kind, is_on_network
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.phones.firewall_advice import firewall_advice


def network_name(interface: Interface) -> str:
    kinds = {Kind.WIFI: tr("Wi-Fi"), Kind.CABLE: tr("Network"), Kind.VIRTUAL: tr("VPN or virtual")}
    return f"{kinds[interface.kind]}: {interface.address}"


def network_advice(host: str, port: int, choices: Sequence[Interface], *, is_from_command_line: bool) -> str:
    """What to try when no phone gets through."""
    if is_on_network(host):
        tips = [
            tr("Put the phone on the same Wi-Fi as this computer: not on mobile data, a guest network or a VPN."),
            translated(firewall_advice(port)),
        ]
        if len(choices) > 1:
            tips.append(tr("Try another network from the list under the code."))
        return " ".join(tips)
    if is_from_command_line:
        return tr("Only this computer can reach that address. For Wi-Fi and phones, leave out --listen.")
    return tr("This computer is not on a network. Connect it to your Wi-Fi, and the code will change.")
