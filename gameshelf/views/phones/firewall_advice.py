"""How to let phones through each system's firewall."""

import sys

from gameshelf.i18n import Message, say


def firewall_advice(port: int) -> Message:
    if sys.platform == "win32":
        # Windows takes every new network for a public one, so allowing private networks alone is not enough.
        return say(
            "Windows’ firewall treats a new Wi-Fi as public. At home, set it to Private in Settings, Network &"
            " internet. Then tick Private for Gameshelf under “Allow an app through Windows Firewall” (port {port}).",
            port=port,
        )
    if sys.platform == "darwin":
        return say(
            "In System Settings, allow Gameshelf through the firewall (under Network) and onto the local network"
            " (under Privacy & Security).",
        )
    return say("Allow TCP port {port} through this computer’s firewall.", port=port)
