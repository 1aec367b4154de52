"""What each game adds to the phones. Its screens are in resources/phone/js/, in a folder of the game's name."""

from importlib import import_module
from typing import Any

from gameshelf.controllers.host import Host
from gameshelf.lan.games.base import PhoneGame


def phone_game(host: Host) -> PhoneGame[Any]:
    game: PhoneGame[Any] = import_module(f"{__name__}.{host.plan.game.replace('-', '_')}").GAME(host)
    return game
