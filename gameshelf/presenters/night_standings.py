"""Who has won what tonight."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from gameshelf.i18n import AnyText, Message, say, series
from gameshelf.storage.names import name_key
from gameshelf.storage.results import tonights_results

if TYPE_CHECKING:  # The shelf shows the standings, and loads no engine.
    from gameshelf.presenters.entry import GameEntry
    from gameshelf.storage.household import Household
    from gameshelf.storage.plans import Player


@dataclass(frozen=True)
class NightWinner:
    player: "Player"  # As in their latest win.
    games: tuple[Message, ...]  # A title for each win.

    @property
    def text(self) -> AnyText:
        """Such as "2 × Dixit, Clue Diced"."""
        wins = Counter(self.games).items()
        return series([say("{wins} × {game}", wins=count, game=game) if count > 1 else game for game, count in wins])


class NightStandings:
    """A player is a name in any letter case, and a bot is never a person. A shared win counts for each winner."""

    def __init__(self) -> None:
        self._games = 0
        self._wins: list[tuple[Player, Message]] = []

    def add(self, title: Message, players: Sequence["Player"], winners: Collection[int]) -> None:
        """For a game that has been decided, even if nobody won."""
        self._games += 1
        self._wins += [(player, title) for seat, player in enumerate(players) if seat in winners]

    def restore(self, games: Mapping[str, "GameEntry"], household: Callable[[], "Household"]) -> None:
        """Adds the games that ended tonight before the app was started. The household is loaded only for those."""
        for plan, result in tonights_results():
            if plan.game in games:
                players = household().with_todays_names(plan, result.ended).players
                self.add(games[plan.game].box.title, players, result.winners)
        self._wins = [win for win in self._wins if not (win[0].is_person and household().is_forgotten(win[0].name))]

    def rename(self, name: str, new_name: str | None) -> None:
        """None for a person who has been forgotten."""
        renamed = (
            (replace(player, name=new_name or "") if _key(player) == (name_key(name), True) else player, title)
            for player, title in self._wins
        )
        self._wins = [(player, title) for player, title in renamed if player.name]

    def winners(self) -> list[NightWinner]:
        """Most wins first. Empty until the second game has ended, since one result is no standings."""
        found: dict[tuple[str, bool], NightWinner] = {}
        for player, title in self._wins if self._games > 1 else ():
            earlier = found.get(_key(player))
            found[_key(player)] = NightWinner(player, (*(earlier.games if earlier else ()), title))
        return sorted(found.values(), key=lambda each: -len(each.games))


def _key(player: "Player") -> tuple[str, bool]:
    return name_key(player.name), player.is_person
