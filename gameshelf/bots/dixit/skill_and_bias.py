"""What makes one bot differ from another: its level's skill, and its seat's fixed random bias."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gameshelf.bots.dixit.text_encoders import Floats
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Seat
from gameshelf.storage.plans import Level


@dataclass(frozen=True)
class Skill:
    knowledge: float  # The share of a card's associations that it knows.
    noise: float  # The standard deviation of the noise that is added to each fit.
    candidates: int  # How many clues it compares as the storyteller.


SKILLS = {
    Level.EASY: Skill(knowledge=0.3, noise=0.9, candidates=1),
    Level.NORMAL: Skill(knowledge=0.65, noise=0.5, candidates=6),
    Level.EXPERT: Skill(knowledge=1.0, noise=0.05, candidates=60),
}


@dataclass(frozen=True)
class ListenerBias:
    """Which associations a listener knows, and how much it prefers each. It stays the same from game to game."""

    name: str
    knowledge: float = 1.0
    judges_pictures: bool = True  # Whether the bias also scales matches with the picture itself.

    def knows(self, hashes: NDArray[np.uint64]) -> NDArray[np.bool_]:
        return self._uniform_hash(hashes, "knows") < self.knowledge

    def preference(self, hashes: NDArray[np.uint64]) -> Floats:
        """From 0 to 1."""
        return self._uniform_hash(hashes, "fondness")

    def _uniform_hash(self, hashes: NDArray[np.uint64], purpose: str) -> Floats:
        # Multiply-and-shift hashing: uniform, and different for each listener.
        factor = np.uint64(int(Luck(self.name, purpose).random() * 2**53) << 11 | 1)
        return np.asarray((hashes * factor >> np.uint64(40)) / 2**24, np.float64)


def bias_of(seat: Seat, level: Level, *, from_a_bot: bool = True) -> ListenerBias | None:
    """A bot's clue comes from the lists that the listeners use too, so without a bias they would all find the card.

    A person's clue is hard enough as it is, so an expert has no bias for it.
    """
    if level is Level.EXPERT and not from_a_bot:
        return None
    return ListenerBias(f"seat {seat}", SKILLS[level].knowledge, judges_pictures=from_a_bot)


def numpy_random(luck: Luck) -> np.random.RandomState:
    """For arrays of random numbers. `RandomState` is the one generator whose sequence NumPy promises to keep."""
    return np.random.RandomState(int(luck.random() * 2**32))
