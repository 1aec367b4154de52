"""The exact chance of each card in each place."""

from collections.abc import Mapping
from dataclasses import dataclass

from gameshelf.engine.clue_diced.notebook.facts import Facts, singles
from gameshelf.engine.clue_diced.notebook.listing import cases, ways_to_deal
from gameshelf.engine.clue_diced.notebook.sweeping import Tally, sweep
from gameshelf.engine.clue_diced.view import ClueView

_LONGEST_LISTING = 40_000  # Enough for any seat that has its hand: three unseen hands of four make 34,650.


@dataclass(frozen=True, slots=True)
class Chance:
    envelope: float
    seats: tuple[float, ...]


def chances(view: ClueView) -> Mapping[str, Chance]:
    """Each card's share of the deals that agree with the view. What is certain is exactly 0.0 or 1.0."""
    facts = Facts.of(view)
    weights, found = tally(facts), {}
    for name, card in facts.pack.bits.items():
        *seats, envelope = (weight / sum(weights[card]) for weight in weights[card])
        found[name] = Chance(envelope, tuple(seats))
    return found


def tally(facts: Facts) -> Tally:
    facts = facts.settled()
    if ways_to_deal(facts) > _LONGEST_LISTING:
        return sweep(facts)
    weights = {card: [0] * len(facts.sizes) for card in singles(facts.pack.all)}
    for case in cases(facts):
        deals, whole = case.deals, case.weight
        for card, holders in case.holders.items():
            row, left = weights[card], whole
            # Counting bits is the slow step, so the last seat that can hold the card gets what is left.
            *others, last = [seat for seat, held in enumerate(holders) if held] or [facts.envelope]
            for seat in others:
                weight = case.fronts * (deals & holders[seat]).bit_count()
                row[seat] += weight
                left -= weight
            row[last] += left
    return weights
