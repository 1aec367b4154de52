"""Randomness that is the same on every platform and Python version."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from random import Random
from typing import TypeVar

from gameshelf.engine.freshness import Freshness

T = TypeVar("T")


class Luck:
    """Built on `Random.random` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, *seed: object, freshness: Freshness | None = None) -> None:
        self._seed, self._freshness = seed, freshness

    @cached_property
    def random(self) -> Callable[[], float]:
        """Seeded on first use: most moves need no luck, and seeding costs more than a simple move does."""
        # Encoded here because `Random` refuses text with a lone surrogate, which a seed from JSON may have.
        return Random("/".join(map(str, self._seed)).encode("utf-8", "surrogatepass")).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())

    def drawn(self, cards: Iterable[str], count: int) -> list[str]:
        """So many of the cards in a random order: the freshest if that is known, and at random among equals."""
        pile = self.shuffled(cards)
        if not self._freshness:
            return pile[:count]
        # Shuffled again, or the first seat would be known to hold the freshest.
        return self.shuffled(sorted(pile, key=self._freshness.deal_number)[:count])
