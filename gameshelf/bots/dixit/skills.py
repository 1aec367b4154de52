"""What each level of bot can do."""

from dataclasses import dataclass

import numpy as np

from gameshelf.engine.luck import Luck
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


def numpy_random(luck: Luck) -> np.random.RandomState:
    """For arrays of random numbers. `RandomState` is the one generator whose sequence NumPy promises to keep."""
    return np.random.RandomState(int(luck.random() * 2**32))
