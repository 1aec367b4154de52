"""What makes one bot differ from another: its level, and a taste of its own."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gameshelf.bots.dixit.text_encoders import Floats
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Seat
from gameshelf.storage.plans import Level


@dataclass(frozen=True)
class Skill:
    knowledge: float  # The share of a card's associations that occur to it.
    noise: float  # How far its judgement strays, in the units of a fit.
    candidates: int  # How many clues it weighs up as the storyteller.


SKILLS = {
    Level.EASY: Skill(knowledge=0.3, noise=0.9, candidates=1),
    Level.NORMAL: Skill(knowledge=0.65, noise=0.5, candidates=6),
    Level.EXPERT: Skill(knowledge=1.0, noise=0.05, candidates=60),
}


@dataclass(frozen=True)
class ListenerBias:
    """Which associations occur to a listener, and how strongly. It stays the same from game to game."""

    name: str
    knowledge: float = 1.0
    judges_pictures: bool = True  # Whether it also favours some likenesses in a picture over others.

    def knows(self, codes: NDArray[np.uint64]) -> NDArray[np.bool_]:
        return self._uniform_hash(codes, "knows") < self.knowledge

    def preference(self, codes: NDArray[np.uint64]) -> Floats:
        """From 0 to 1."""
        return self._uniform_hash(codes, "fondness")

    def _uniform_hash(self, codes: NDArray[np.uint64], purpose: str) -> Floats:
        # Multiply-and-shift hashing: an even spread, and another for every taste.
        factor = np.uint64(int(Luck(self.name, purpose).random() * 2**53) << 11 | 1)
        return np.asarray((codes * factor >> np.uint64(40)) / 2**24, np.float64)


def bias_of(seat: Seat, level: Level, *, from_a_bot: bool = True) -> ListenerBias | None:
    """A bot's clue comes from the very lists that the listeners know, and without tastes they would all find it.

    A person's clue is hard enough, so an expert gives it all its wits.
    """
    if level is Level.EXPERT and not from_a_bot:
        return None
    return ListenerBias(f"seat {seat}", SKILLS[level].knowledge, judges_pictures=from_a_bot)


def numpy_random(luck: Luck) -> np.random.RandomState:
    """Luck in bulk. NumPy promises never to change the sequence of this generator alone."""
    return np.random.RandomState(int(luck.random() * 2**32))
