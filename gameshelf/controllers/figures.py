"""What the finished games say about each player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from gameshelf.art.decks import name_key
from gameshelf.controllers.memories import PastGame
from gameshelf.engine.clue_diced.view import Accused, ClueView
from gameshelf.engine.dixit.scoring import Result
from gameshelf.engine.dixit.view import DixitView
from gameshelf.storage.plans import Player


@dataclass(eq=False)
class Figures:
    player: Player  # As in their latest game.
    games: int = 0
    wins: int = 0  # A shared win counts for each winner.
    clues: Counter[Result] = field(default_factory=Counter)
    votes: int = 0
    cards_found: int = 0
    accusations: int = 0
    cases_solved: int = 0
    fooled: Counter["Figures"] = field(default_factory=Counter)  # Who voted for this player's decoys, and how often.
    fooled_by: Counter["Figures"] = field(default_factory=Counter)

    @property
    def clues_that_worked(self) -> int:
        """Some found the card, but not all."""
        return self.clues[Result.SOME_FOUND]


def figures_of(latest_first: Iterable[PastGame]) -> list[Figures]:
    """People before bots, then by games played. A player is a name in any letter case; a bot is never a person."""
    everyone: dict[tuple[str, bool], Figures] = {}
    for game in latest_first:
        if not (outcome := game.room.outcome):
            continue
        seats = [
            everyone.setdefault((name_key(each.name), each.is_person), Figures(each)) for each in game.plan.players
        ]
        for seat, figures in enumerate(seats):
            figures.games += 1
            figures.wins += seat in outcome.winners
        if isinstance(game.room, DixitView):
            _count_rounds(game.room, seats)
        elif isinstance(game.room, ClueView):
            _count_accusations(game.room, seats)
    return sorted(everyone.values(), key=lambda each: (not each.player.is_person, -each.games, -each.wins))


def _count_rounds(room: DixitView, seats: Sequence[Figures]) -> None:
    for told in room.rounds:
        seats[told.storyteller].clues[told.result] += 1
        for figures, score, vote in zip(seats, told.scores, told.votes, strict=True):
            figures.votes += vote is not None
            figures.cards_found += score.found
            for victim in score.fooled:
                figures.fooled[seats[victim]] += 1
                seats[victim].fooled_by[figures] += 1


def _count_accusations(room: ClueView, seats: Sequence[Figures]) -> None:
    for event in room.log:
        if isinstance(event, Accused):
            seats[event.seat].accusations += 1
            seats[event.seat].cases_solved += event.right
