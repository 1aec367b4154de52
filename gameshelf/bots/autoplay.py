"""Plays a match to its end with bots in every seat."""

from collections.abc import Sequence

from gameshelf.bots.base import Bots
from gameshelf.engine.match import Match
from gameshelf.engine.moves import Move
from gameshelf.storage.plans import Level


def play_out(match: Match, bots: Bots, levels: Sequence[Level]) -> None:
    while not match.outcome:
        match.play(next_move(match, bots, levels))


def next_move(match: Match, bots: Bots, levels: Sequence[Level]) -> Move:
    if move := match.automatic_move():
        return move
    prompt = match.prompts[0]
    return bots.choose(match.view(prompt.seat), levels[prompt.seat], match.luck_for(prompt))
