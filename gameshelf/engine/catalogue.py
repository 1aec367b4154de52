"""The rules of every game, by the name that records and rules files use."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import Any

from gameshelf.engine.game import Game
from gameshelf.errors import BadInput, excerpt
from gameshelf.i18n import all_of, say

_CLASSES = {
    "dixit": "gameshelf.engine.dixit.game:Dixit",
    "clue-diced": "gameshelf.engine.clue_diced.game:ClueDiced",
    "left-center-right": "gameshelf.engine.left_center_right.game:LeftCenterRight",
}


class _LazyGames(Mapping[str, type[Game[Any]]]):
    """Imports a game's rules only when they are asked for."""

    def __getitem__(self, name: str) -> type[Game[Any]]:
        game: type[Game[Any]] = resolve_name(_CLASSES[name])
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_CLASSES)

    def __len__(self) -> int:
        return len(_CLASSES)


GAMES: Mapping[str, type[Game[Any]]] = _LazyGames()


def game_named(name: str) -> type[Game[Any]]:
    """For a name that came from outside. Raises `BadInput`."""
    if name not in GAMES:
        raise BadInput(say("unknown game {name}: the games are {games}", name=excerpt(name), games=all_of(list(GAMES))))
    return GAMES[name]
