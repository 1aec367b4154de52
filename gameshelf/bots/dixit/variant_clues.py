"""What a clue is worth at the open table and in Together, over many imagined rounds.

`told` is how well each clue fits its own card: its axes are clue, imagined round and listener.
"""

import numpy as np

from gameshelf.bots.dixit.text_encoders import Floats
from gameshelf.engine.dixit.rules import DixitRules


def open_table_finders(told: Floats, rivals: Floats, noise: float, random: np.random.RandomState) -> Floats:
    """How many listeners find the card in each round. `rivals` is each clue's fit to the other cards on the table."""
    seen = rivals[:, None, None, :] + random.normal(0, noise, (*told.shape[1:], rivals.shape[-1]))
    return np.asarray((told > seen.max(axis=-1)).sum(axis=-1), np.float64)


def together_chances(
    rules: DixitRules, told: Floats, deck: Floats, noise: float, random: np.random.RandomState
) -> Floats:
    """The chance that the partner finds the card, and also holds an answer that stands out from the pile's cards.

    `deck` is each clue's fit to a sample of the deck.
    """
    rounds, count = told.shape[1], rules.hand_size + rules.pile_cards
    drawn = deck[:, random.random_sample((rounds, max(count, deck.shape[1]))).argsort()[:, :count] % deck.shape[1]]
    answer, pile = drawn[..., : rules.hand_size].max(axis=-1), drawn[..., rules.hand_size :]

    def stands_out(fit: Floats) -> Floats:
        return np.asarray(fit > (pile + random.normal(0, noise, pile.shape[1:])).max(axis=-1), np.float64)

    chances = stands_out(told[..., 0]) * stands_out(answer + random.normal(0, noise, rounds))
    return np.asarray(chances.mean(axis=-1), np.float64)
