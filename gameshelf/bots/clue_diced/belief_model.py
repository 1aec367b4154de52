"""A seat's probabilities for the envelope, and how each possible answer to a question would change them."""

from collections.abc import Iterable, Sequence
from math import log2
from operator import and_, mul, xor
from typing import NamedTuple, TypeAlias

from gameshelf.bots.clue_diced.easy_bot import seen_by
from gameshelf.bots.clue_diced.rival_behaviour import case_likelihoods
from gameshelf.engine.clue_diced.notebook.facts import Cards, Facts, singles
from gameshelf.engine.clue_diced.notebook.listing import Deals, cases, ways_to_deal
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat

# A position's worth is minus the entropy of the envelope, in bits, plus these bonuses.
_SURE_WORTH = 2.0
_INFORMATION_WORTH = 0.15  # For each bit learnt about anything, since knowing the hands helps later.


class Belief(NamedTuple):
    """The deals that are still possible, and their weight, for each of the model's cases."""

    deals: list[Deals]
    weights: list[int]
    total: int

    @property
    def is_sure(self) -> bool:
        return self.total in self.weights


Answers: TypeAlias = list[tuple[float, Belief]]  # The chance of each, and what one would then believe.


class BeliefModel:
    """The notebook's cases (possible envelopes), weighted by how well each explains the rivals' play."""

    def __init__(self, view: ClueView) -> None:
        assert view.seat is not None
        self.view = view
        self.facts = Facts.of(view).settled()
        self.pack = self.facts.pack
        self.cases = cases(self.facts)
        self.size = len(self.cases) * ways_to_deal(self.facts)  # The cost of evaluating one answer, in bits.
        likelihoods = case_likelihoods(view, self.pack, self.cases)
        self._factors = [case.fronts * lean for case, lean in zip(self.cases, likelihoods, strict=True)]
        self._seen = self.pack.of(seen_by(view, view.seat))
        self._holding: dict[tuple[Seat, Cards], list[Deals]] = {}
        self.now = self._belief_of(case.deals for case in self.cases)

    def chances(self, belief: Belief) -> dict[Cards, float]:
        """For each card that may be in the envelope, the chance that it is."""
        weights: dict[Cards, int] = {}
        for case, weight in zip(self.cases, belief.weights, strict=True):
            for card in singles(case.envelope) if weight else ():
                weights[card] = weights.get(card, 0) + weight
        return {card: weight / belief.total for card, weight in weights.items()}

    def after_asking(self, belief: Belief, cards: Cards, seats: Iterable[Seat]) -> Answers:
        """Expects a player to show the same card again if they can."""
        answers: Answers = []
        unanswered = belief
        for seat in seats:
            options = cards & ~self.facts.lacks[seat]
            if options & self._seen:
                break
            if not options:
                continue
            shows = [self._given(unanswered, seat, card) for card in singles(options)]
            passing = unanswered.deals
            for show in shows:
                passing = list(map(xor, passing, map(and_, passing, show.deals)))
            before, unanswered = unanswered, self._belief_of(passing)
            answers += _split_chance((before.total - unanswered.total) / belief.total, shows)
            if not unanswered.total:
                return answers
        return [*answers, (unanswered.total / belief.total, unanswered)]

    def after_picking(self, belief: Belief, seat: Seat) -> Answers:
        cards = singles(self.pack.all & ~self.facts.lacks[seat])
        return _split_chance(1, [self._given(belief, seat, card) for card in cards])

    def after_peeking(self, belief: Belief) -> Answers:
        if self.facts.front:
            return [(1, belief)]
        peeks = []
        for colour in self.pack.colours.values():
            fronts = [(case.envelope & colour).bit_count() for case in self.cases]
            weights = list(map(mul, belief.weights, fronts))
            peeks.append(Belief(list(map(mul, belief.deals, map(bool, fronts))), weights, sum(weights)))
        return _split_chance(1, peeks)

    def worth(self, answers: Answers) -> float:
        """The expected worth of the position if the turn ends with these answers. Higher is better."""
        expected = 0.0
        for chance, (_, weights, total) in answers:
            worth = _INFORMATION_WORTH * log2(self.now.total / total)
            if total in weights:
                worth += _SURE_WORTH
            else:
                possible = list(filter(None, weights))
                worth -= log2(total) - sum(map(mul, possible, map(log2, possible))) / total
            expected += chance * worth
        return expected

    def _given(self, belief: Belief, seat: Seat, card: Cards) -> Belief:
        if (seat, card) not in self._holding:
            self._holding[seat, card] = [case.holders[card][seat] for case in self.cases]
        return self._belief_of(map(and_, belief.deals, self._holding[seat, card]))

    def _belief_of(self, deals: Iterable[Deals]) -> Belief:
        deals = list(deals)
        weights = list(map(mul, map(int.bit_count, deals), self._factors))
        return Belief(deals, weights, sum(weights))


def _split_chance(chance: float, beliefs: Sequence[Belief]) -> Answers:
    """Answers overlap when there is a choice of cards, so they share their chance in proportion."""
    overlapping = sum([belief.total for belief in beliefs])
    return [(chance * belief.total / overlapping, belief) for belief in beliefs if belief.total]
