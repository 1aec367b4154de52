"""Enumerates the deals that fit a seat's facts. Each is one bit, so a single `&` tests thousands of them."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from math import factorial, prod
from typing import TypeAlias

from gameshelf.engine.clue_diced.notebook.facts import Cards, Facts, singles

Deals: TypeAlias = int  # A set of ways to deal the unplaced cards: a bit for each.
Holders: TypeAlias = tuple[Deals, ...]  # For each seat, the deals in which it holds some card.
EVERY_DEAL: Deals = -1


@dataclass(slots=True)
class Case:
    """One envelope, and the deals that go with it."""

    envelope: Cards
    fronts: int  # A relative weight: how many of its cards could be the front card that was peeked at.
    deals: Deals
    holders: dict[Cards, Holders]

    @property
    def weight(self) -> int:
        return self.fronts * self.deals.bit_count()


def ways_to_deal(facts: Facts) -> int:
    """The number of ways to deal the unplaced cards, which is the size of each bit set."""
    spaces = _spaces(facts)
    return factorial(sum(spaces)) // prod(map(factorial, spaces))


def cases(facts: Facts) -> list[Case]:
    """The envelopes that are still possible, given settled facts."""
    seats, inside = range(facts.envelope), facts.holds[facts.envelope]
    spaces = _spaces(facts)
    count, table = _table(spaces)
    nobody = (0,) * len(seats)
    placed = {
        card: tuple([EVERY_DEAL if other == seat else 0 for other in seats])
        for seat in seats
        for card in singles(facts.holds[seat])
    }
    loose = facts.pack.all & ~sum(placed)
    passes = [(seat, card) for seat in seats if spaces[seat] for card in singles(facts.lacks[seat] & loose)]
    shows = [(place, singles(cards)) for place, cards in facts.one_of if place != facts.envelope]
    needed = [cards for place, cards in facts.one_of if place == facts.envelope]

    found = []
    for chosen in product(*(singles(role & inside or role & ~facts.lacks[-1]) for role in facts.pack.roles)):
        envelope = sum(chosen)
        if not all(map(envelope.__and__, needed)):
            continue
        holders = placed | dict.fromkeys(chosen, nobody)
        holders.update(zip(singles(loose & ~envelope), table, strict=True))
        deals = (1 << count) - 1
        for seat, card in passes:
            deals ^= deals & holders[card][seat]
        for seat, cards in shows:
            able = 0
            for card in cards:
                able |= holders[card][seat]
            deals &= able
        if deals:
            found.append(Case(envelope, (envelope & facts.front).bit_count() or 1, deals, holders))
    return found


def _spaces(facts: Facts) -> tuple[int, ...]:
    return tuple([facts.sizes[seat] - facts.holds[seat].bit_count() for seat in range(facts.envelope)])


@cache
def _table(spaces: tuple[int, ...]) -> tuple[int, tuple[Holders, ...]]:
    """The number of ways to fill the spaces in the hands, and who holds each card in each of them."""
    if not any(spaces):
        return 1, ()
    count, table = 0, [[0] * len(spaces) for _ in range(sum(spaces))]
    for taker, space in enumerate(spaces):
        if not space:
            continue
        more, rest = _table((*spaces[:taker], space - 1, *spaces[taker + 1 :]))
        table[0][taker] = ((1 << more) - 1) << count
        for row, holders in zip(table[1:], rest, strict=True):
            for seat, deals in enumerate(holders):
                row[seat] |= deals << count
        count += more
    return count, tuple(map(tuple, table))
