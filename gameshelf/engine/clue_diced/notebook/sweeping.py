"""Counts deals by dynamic programming, for a spectator: with no hand known there are billions, too many to list.

The cards are placed one at a time. Partial deals with the same state are counted together. The state (`work`) is one
integer: a bit for each "one of" fact not yet met, and a 4-bit field for the spaces left in each place.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypeAlias

from gameshelf.engine.clue_diced.notebook.facts import Cards, Facts, Place, singles

Tally: TypeAlias = dict[Cards, list[int]]  # For each card and place, the weight of the deals that put it there.
_FIELD = 4
_MOST_SPACES = (1 << _FIELD) - 1


def sweep(facts: Facts) -> Tally:
    """`facts` must come from `Facts.settled`."""
    if not facts.front:
        return _sweep(facts)
    tally = {card: [0] * len(facts.sizes) for card in singles(facts.pack.all)}
    for front in singles(facts.front & ~facts.lacks[facts.envelope]):
        supposed = facts.copy()
        supposed.one_of.add((facts.envelope, front))
        for card, weights in _sweep(supposed).items():
            tally[card] = [old + new for old, new in zip(tally[card], weights, strict=True)]
    return tally


def _sweep(facts: Facts) -> Tally:
    needs = [
        (place, cards)
        for place, cards in sorted(facts.one_of)
        if not any(at == place and fewer != cards and not fewer & ~cards for at, fewer in facts.one_of)
    ]
    places = range(len(facts.sizes))
    bits = {1 << (_FIELD * len(places) + index): need for index, need in enumerate(needs)}
    needs_of = [sum(bit for bit, (at, _) in bits.items() if at == place) for place in places]
    layer = {sum(bits) + sum(size << (_FIELD * place) for place, size in enumerate(facts.sizes)): 1}

    history: list[tuple[Cards, list[tuple[int, int, Place, int]]]] = []
    to_come = facts.pack.all
    for card in _order(facts.pack.all, [cards for _, cards in needs]):
        to_come &= ~card
        due = sum(bit for bit, (_, cards) in bits.items() if not cards & to_come)
        steps, following = [], defaultdict[int, int](int)
        for place in places:
            if card & facts.lacks[place]:
                continue
            unmet = ~sum(bit for bit, (at, cards) in bits.items() if at == place and cards & card)
            one, spaces = 1 << (_FIELD * place), _MOST_SPACES << (_FIELD * place)
            for work, ways in layer.items():
                if work & spaces:
                    left = (work - one) & unmet
                    if not left & due and (left & spaces or not left & needs_of[place]):
                        following[left] += ways
                        steps.append((work, ways, place, left))
        history.append((card, steps))
        layer = following

    tally, endings = {}, {0: 1}
    for card, steps in reversed(history):
        weights, earlier = [0] * len(places), defaultdict[int, int](int)
        for work, ways, place, left in steps:
            if rest := endings.get(left):
                earlier[work] += rest
                weights[place] += ways * rest
        tally[card], endings = weights, earlier
    return tally


def _order(cards: Cards, needs: list[Cards]) -> Iterator[Cards]:
    """An order of cards that leaves few facts partly decided at once, since each doubles the number of states."""
    while cards:
        *_, card = min(
            (sum(1 for need in needs if need & (cards ^ card) not in (0, need)), card) for card in singles(cards)
        )
        cards ^= card
        yield card
