"""What the finished games say about each player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from gameshelf.controllers.memories import PastGame
from gameshelf.engine.catalogue import GAMES
from gameshelf.engine.view import View
from gameshelf.i18n import Message
from gameshelf.presenters.game_summary import Share, Summary
from gameshelf.storage.household import Household
from gameshelf.storage.names import name_key
from gameshelf.storage.plans import Player


@dataclass(eq=False)
class Figures:
    player: Player  # As in their latest game.
    games: int = 0
    wins: int = 0  # A shared win counts for each winner.
    footnotes: dict[Message, None] = field(default_factory=dict)  # They explain those games' figures.
    # Each game's own figures, by the headings that its `Summary` gives them.
    shares: dict[Message, Share] = field(default_factory=dict)
    rivals: dict[Message, Counter["Figures"]] = field(default_factory=dict)


def figures_of(latest_first: Iterable[PastGame], household: Household) -> list[Figures]:
    """People before bots, then by games played. A player is a name in any letter case; a bot is never a person."""
    everyone: dict[tuple[str, bool], Figures] = {}

    def figures_for(player: Player, game: PastGame) -> Figures:
        if player.is_person:
            player = replace(player, name=household.name_today(player.name, game.last_played.timestamp()))
        return everyone.setdefault((name_key(player.name), player.is_person), Figures(player))

    tables = [
        (game.summary, [figures_for(each, game) for each in game.plan.players])
        for game in latest_first
        if game.room.outcome and game.summary.is_decided
    ]
    # Counted in the shelf's order, so that every player's headings come in one order.
    for summary, seats in sorted(tables, key=lambda table: list(GAMES).index(table[0].room.game)):
        _count(summary, seats)
    return sorted(everyone.values(), key=lambda each: (not each.player.is_person, -each.games, -each.wins))


def _count(summary: Summary[View], seats: Sequence[Figures]) -> None:
    for seat, figures in enumerate(seats):
        figures.games += 1
        figures.wins += seat in summary.winners
        if summary.footnote:
            figures.footnotes[summary.footnote] = None
        for heading, share in summary.shares(seat).items():
            figures.shares[heading] = figures.shares.get(heading, Share()) + share
        for heading, others in summary.rivals(seat).items():
            figures.rivals.setdefault(heading, Counter()).update(seats[other] for other in others)
