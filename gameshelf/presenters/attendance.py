"""Whether anyone can be counted on to be at the mouse."""

from collections.abc import Sequence

from gameshelf.storage.plans import Driver, Player


def is_unattended(players: Sequence[Player], *, expects_phones: bool = False) -> bool:
    """If so, whatever would wait for a click goes on by itself after a while."""
    drivers = {player.driver for player in players}
    return expects_phones or Driver.ON_PHONE in drivers or Driver.AT_COMPUTER not in drivers
