"""What gives the bot in each seat a judgement of its own.

A taste only chooses among the cards that fit nearly as well as the best, so all bots agree on a plain clue. Each four
seats divide the words, the picture and the themes between them, which sets them further apart than chance would.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gameshelf.bots.dixit.text_encoders import Floats
from gameshelf.bots.vision.picture_embedding import bank_captions
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Seat

THEMES = (
    *("freedom", "courage", "curiosity", "tenderness", "pride", "nostalgia", "summer", "stillness"),
    *("speed", "mischief", "chaos", "darkness", "exploration", "temptation", "friendship", "magic"),
    *("romance", "wisdom", "wealth", "appetite", "gardening", "astronomy", "disguise", "playtime"),
)
_GROUP = 4
_PICTURE_WEIGHTS = (0.75, 1.15, 0.87, 1.33)

# tests/benchmarks/dixit_tastes.py measures the effect of these.
_OWN_VIEW = 2.0  # How far a bot's own view of a card is exaggerated.
_NEARLY_AS_GOOD = 1.4  # This and the next are in standard deviations of the clue's fits across the deck.
_ATTRACTION = 0.9
_SPREADS = (0.2, 0.8)  # Bounds on that deviation, for a small or odd deck.


@dataclass(frozen=True)
class Taste:
    """It goes by the seat, and stays the same from game to game. `hashes` are those of a card's phrases."""

    seat: Seat
    knowledge: float = 1.0  # The share of a card's associations that occur to it.

    @property
    def picture_weight(self) -> float:
        """Against the words of a card that has both."""
        return _PICTURE_WEIGHTS[self._place]

    def knows(self, hashes: NDArray[np.uint64]) -> NDArray[np.bool_]:
        return _uniform_hash(hashes, f"seat {self.seat} knows") < self.knowledge

    def neglects(self, hashes: NDArray[np.uint64]) -> NDArray[np.bool_]:
        """A quarter of them, and another quarter for each seat of the group."""
        quarters = _uniform_hash(hashes, f"group {self._group} neglects") * _GROUP
        return np.asarray(quarters.astype(int) == self._place)

    def looks_for(self, captions: Floats) -> Floats:
        """The captions with a quarter of their features ignored, so that other things in a picture stand out."""
        usual = _usual_caption()
        heeded = _deal(len(usual), self._group) != self._place
        return np.asarray(usual + (captions - usual) * heeded / heeded.mean(), np.float64)

    def attraction(self, theme_fits: Floats) -> float:
        """How much more its own themes suit a card than those of the group's other seats do, in standard deviations."""
        by_seat = np.bincount(_deal(len(THEMES), self._group), theme_fits)
        return float((by_seat[self._place] - by_seat.mean()) / max(by_seat.std(), 1e-3))

    @property
    def _group(self) -> int:
        return self.seat // _GROUP

    @property
    def _place(self) -> int:
        return self.seat % _GROUP


def with_taste(fits: Floats, own_fits: Floats, attractions: Floats, deck_fits: Floats) -> Floats:
    """The cards' fits, with the best few in the order of a bot's own liking. The highest value stays the same."""
    spread = np.clip(deck_fits.std() if len(deck_fits) else 0, *_SPREADS)
    best, margin = fits.max(), _NEARLY_AS_GOOD * spread
    is_close = fits > best - margin
    liking = fits + _OWN_VIEW * (own_fits - fits) + _ATTRACTION * spread * attractions
    behind = np.minimum(liking[is_close].max() - liking, margin)
    return np.asarray(np.where(is_close, best - behind, fits).round(4), np.float64)


@cache
def _usual_caption() -> Floats:
    return np.asarray(bank_captions().mean(axis=0), np.float64)


@cache
def _deal(count: int, group: int) -> NDArray[np.intp]:
    """For each of `count` things, the place in the group that gets it."""
    return np.array([each % _GROUP for each in Luck("deal", group).shuffled(range(count))])


def _uniform_hash(hashes: NDArray[np.uint64], purpose: str) -> Floats:
    # Multiply-and-shift hashing: an even spread from 0 to 1, and another for every purpose.
    factor = np.uint64(int(Luck(purpose).random() * 2**53) << 11 | 1)
    return np.asarray((hashes * factor >> np.uint64(40)) / 2**24, np.float64)
