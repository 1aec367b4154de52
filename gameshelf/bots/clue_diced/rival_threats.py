"""Estimates how near each rival is to winning, by sampling deals and counting what the rival would then know."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from math import prod

from gameshelf.bots.clue_diced.belief_model import BeliefModel
from gameshelf.engine.clue_diced.notebook.facts import Cards, Facts, singles
from gameshelf.engine.clue_diced.notebook.listing import cases, ways_to_deal
from gameshelf.engine.clue_diced.view import Accused, ClueView, Passed, Peeked, Picked, Showed
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event

_SAMPLED_DEALS = 6
_MOST_SECRET_EVENTS = 40  # Only a game that nobody tries to win has more.
_LONGEST_LISTING = 1000  # A rival with more ways to deal than this is far from the answer: a rough count will do.
# Roughly the chance that a sharp player wins on their next turn, by how many envelopes they still think possible.
_WINS_NEXT = (1.0, 0.6, 0.45, 0.35, 0.27, 0.22, 0.18, 0.15, 0.12)


def threats(beliefs: BeliefModel, luck: Luck) -> dict[Seat, float]:
    """For each rival who is still in, the chance that they win on their next turn."""
    view = beliefs.view
    public = public_facts(view)
    secret_events = {seat: _secret_events(view, seat) for seat in view.opponents if seat not in view.out}
    found = dict.fromkeys(secret_events, 0.0)
    for _ in range(_SAMPLED_DEALS):
        deal = _sample_deal(beliefs, luck)
        front = luck.pick(singles(deal[-1] & beliefs.facts.front or deal[-1]))
        for seat in found:
            envelopes = _count_envelopes(_facts_of(seat, public, secret_events[seat], deal, front, luck))
            wins = _WINS_NEXT[envelopes - 1] if envelopes <= len(_WINS_NEXT) else 1 / envelopes
            found[seat] += wins / _SAMPLED_DEALS
    return found


def public_facts(view: ClueView) -> Facts:
    """What the whole room knows."""
    facts = Facts.blank(view)
    for event in view.log:
        if isinstance(event, Showed):
            facts.one_of.add((event.seat, facts.pack.of(event.asked)))
        elif isinstance(event, Passed):
            facts.note(event, None)
        elif isinstance(event, Accused):
            facts.note(replace(event, envelope=()), None)
    return facts


def _sample_deal(beliefs: BeliefModel, luck: Luck) -> list[Cards]:
    """The hands and then the envelope of one deal, drawn with the model's probabilities."""
    case = beliefs.cases[_draw(beliefs.now.weights, luck)]
    deals, hands = case.deals, [0] * beliefs.facts.envelope
    for card in singles(beliefs.pack.all & ~case.envelope):
        options = [deals & held for held in case.holders[card]]
        seat = _draw([option.bit_count() for option in options], luck)
        deals = options[seat]
        hands[seat] |= card
    return [*hands, case.envelope]


def _draw(weights: Sequence[int], luck: Luck) -> int:
    point = luck.pick(range(sum(weights)))
    return next(index for index, reach in enumerate(accumulate(weights)) if reach > point)


def _secret_events(view: ClueView, seat: Seat) -> Sequence[Event]:
    """The times that `seat` saw something in secret."""
    return [
        event
        for event in view.log
        if (isinstance(event, Showed) and event.to == seat)
        or (isinstance(event, Picked | Peeked) and event.seat == seat)
    ][:_MOST_SECRET_EVENTS]


def _facts_of(
    seat: Seat, public: Facts, secret_events: Sequence[Event], deal: list[Cards], front: Cards, luck: Luck
) -> Facts:
    """What `seat` would know after this deal, making up the cards that it saw."""
    facts, pack = public.copy(), public.pack
    facts.holds[seat] = deal[seat]
    for event in secret_events:
        match event:
            case Showed():
                options = pack.of([event.card] if event.card else event.asked) & deal[event.seat]
                facts.holds[event.seat] |= luck.pick(singles(options & facts.holds[event.seat] or options))
            case Picked():
                options = pack.bits[event.card] if event.card else deal[event.target]
                facts.holds[event.target] |= luck.pick(singles(options))
            case Peeked():
                facts.front = next(cards for cards in pack.colours.values() if cards & front)
    return facts.settled()


def _count_envelopes(facts: Facts) -> int:
    if ways_to_deal(facts) <= _LONGEST_LISTING:
        return len(cases(facts))
    inside = facts.holds[facts.envelope]
    return prod((role & inside or role & ~facts.lacks[facts.envelope]).bit_count() for role in facts.pack.roles)
