"""Weights each possible envelope by the rivals' choices of cards, which the exact notebook ignores."""

from collections import Counter
from collections.abc import Sequence
from math import prod

from gameshelf.engine.clue_diced.notebook.facts import Cards, Pack, singles
from gameshelf.engine.clue_diced.notebook.listing import Case
from gameshelf.engine.clue_diced.view import ClueView, Ended, Pointed, Rolled, Suggested, Unanswered
from gameshelf.engine.moves import Seat

# People ask about cards that they have not found, and leave out those that they have. A finger counts twice.
_BY_TIMES_NAMED = (1.0, 1.25, 1.5, 1.75)
_BY_TIMES_LEFT_OUT = (1.0, 0.8, 0.64, 0.51, 0.41)
_BLUFF = 0.3  # How readily a player names a card of their own, against any other.
_PASSED_UP = 0.05  # Whoever names the whole envelope, and gets no answer, nearly always accuses.
_SCALE = 10_000


def case_likelihoods(view: ClueView, pack: Pack, cases: Sequence[Case]) -> list[int]:
    """How well each case explains the rivals' play. Never zero, since behaviour proves nothing."""
    named, left_out = Counter[Cards](), Counter[Cards]()
    namers: dict[tuple[Seat, Cards], None] = {}
    passed_up, unanswered, rolled = set(), 0, 0
    for event in view.log:
        match event:
            case Rolled():
                rolled = sum({pack.colours[colour] for colour in event.suspects})
            case Suggested() | Pointed() if event.seat != view.seat:
                cards = pack.of(event.cards)
                for card in singles(cards):
                    named[card] += 1 if isinstance(event, Suggested) else 2
                    namers[event.seat, card] = None
                if isinstance(event, Suggested):
                    left_out.update(singles(rolled & ~cards))
            case Unanswered() if event.seat != view.seat:
                unanswered = pack.of(event.asked)
            case Ended():
                passed_up.add(unanswered)

    lean = {
        card: _after(named[card], _BY_TIMES_NAMED) * _after(left_out[card], _BY_TIMES_LEFT_OUT)
        for card in singles(pack.all)
    }
    fits = []
    for case in cases:
        fit = prod(map(lean.__getitem__, singles(case.envelope)), start=_PASSED_UP if case.envelope in passed_up else 1)
        deals = case.deals.bit_count()
        for seat, card in namers:
            fit *= 1 - (1 - _BLUFF) * (case.deals & case.holders[card][seat]).bit_count() / deals
        fits.append(fit)
    best = max(fits)
    return [max(1, round(_SCALE * fit / best)) for fit in fits]


def _after(times: int, factors: Sequence[float]) -> float:
    return factors[min(times, len(factors) - 1)]
