"""Finds dice with which a game would not end.

A `center` side takes chips out of play, so a game with one always ends. Without one, a single player must collect
every chip. That is quick for three players and all but impossible for twelve, so such dice are tested by simulation.
"""

from collections.abc import Iterator
from functools import lru_cache

from gameshelf.engine.left_center_right.rules import PASSING, Face, LcrRules, holders, moved, receiver, rivals
from gameshelf.engine.luck import Luck
from gameshelf.engine.rulefile.schema import Flaw
from gameshelf.i18n import say

_KEYS = ("die", "chips", "dice")
_TRIALS = 5
_MOST_TURNS = 5000  # For all the trials together. A thousand turns take hours at a real table.


def flaws(rules: LcrRules) -> Iterator[Flaw]:
    if set(rules.die) == {Face.DOT}:
        yield Flaw.of("die", say("every side is a dot, so no chip ever moves and the game cannot end"), _KEYS)


def dead_ends(rules: LcrRules, fewest_players: int, player_count: int) -> Iterator[Flaw]:
    if Face.CENTER in rules.die:
        return
    if set(rules.die) == {Face.WILD}:
        problem = say("every side is wild, so chips can be taken back and forth and the game may never end")
    elif count := next((each for each in range(fewest_players, player_count + 1) if not _ends(rules, each)), None):
        problem = say(
            "with no center side the chips only go round, and a game of {players} or more would never end",
            players=count,
        )
    else:
        return
    yield Flaw.of("die", problem, _KEYS)


@lru_cache(maxsize=64)
def _ends(rules: LcrRules, player_count: int) -> bool:
    """Whether simulated games end in time. Wilds take from the richest player, which delays the end most."""
    luck, start = Luck("endless"), (rules.chips,) * player_count
    chips, seat, ended = start, 0, 0
    for _ in range(_MOST_TURNS):
        faces = [luck.pick(rules.die) for _ in range(rules.dice_for(chips[seat]))]
        for face in faces:
            if face in PASSING:
                chips = moved(chips, seat, receiver(face, seat, player_count))
        for _ in range(faces.count(Face.WILD)):
            if others := rivals(chips, seat):
                chips = moved(chips, max(others, key=chips.__getitem__), seat)
        if holders(chips) > 1:
            seat = rivals(chips, seat)[0]
            continue
        chips, seat, ended = start, 0, ended + 1
        if ended == _TRIALS:
            return True
    return False
