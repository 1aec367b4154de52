"""Computer players. A bot gets a seat's view and nothing more, like a person."""

from collections.abc import Sequence
from importlib import import_module

from gameshelf.bots.base import Bots


def bots_for(game: str, decks: Sequence[str] = (), *, remember: bool = False) -> Bots:
    """The bots for one table. Imported by name, so that a game pays only for its own."""
    bots: Bots = import_module(f"gameshelf.bots.{game.replace('-', '_')}").BOTS(decks, remember=remember)
    return bots
