"""Which cards chance prefers: those that were dealt longest ago."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, Self

HEADER_KEY = "dealt_before"


class Freshness:
    """A game's header holds it as it was at the start, so a resumed game goes on just as it would have."""

    def __init__(self, last_dealt: Mapping[str, int]) -> None:
        """For each card that has been dealt, the number of its latest deal, from 1."""
        self.last_dealt = dict(last_dealt)

    def note_deal(self, cards: Iterable[str]) -> None:
        if cards := list(cards):
            self.last_dealt |= dict.fromkeys(cards, max(self.last_dealt.values(), default=0) + 1)

    def deal_number(self, card: str) -> int:
        """0 for a card that has never been dealt."""
        return self.last_dealt.get(card, 0)

    def for_header(self, deck: Iterable[str]) -> list[list[str]]:
        """The deck's cards by their latest deal, the oldest first."""
        dealt = sorted(filter(self.deal_number, deck), key=self.deal_number)
        return [list(cards) for _, cards in groupby(dealt, self.deal_number)]

    @classmethod
    def from_header(cls, extras: Mapping[str, Any]) -> Self | None:
        """None if chance prefers no card. The key is optional to a reader, so a bad value refuses no record."""
        if not isinstance(deals := extras.get(HEADER_KEY), list):
            return None
        numbered = ((number, cards) for number, cards in enumerate(deals, start=1) if isinstance(cards, list))
        return cls({card: number for number, cards in numbered for card in cards if isinstance(card, str)})
