"""Finds the suggestion and the use of the bonus die that should teach a seat most."""

from collections.abc import Iterable
from itertools import product

from gameshelf.bots.clue_diced.belief_model import Answers, Belief, BeliefModel
from gameshelf.bots.clue_diced.easy_bot import suggestions
from gameshelf.engine.clue_diced.notebook.facts import Cards, singles
from gameshelf.engine.clue_diced.rules import Face, colour_of
from gameshelf.engine.luck import Luck

_TIE = 1e-9  # Platforms differ in the last digits of a logarithm, so worths this close count as equal.
# The search is limited by `BeliefModel.size` and never by the clock, so that a seed fixes the game.
_BUDGET = 12_000_000  # The size, times the number of questions that are fully evaluated.
_FEWEST_ASKS, _MOST_ASKS = 3, 16
_LARGEST_TO_PLAN = 30_000  # Up to this size, the best suggestions are judged with the bonus that follows them.
_SUGGESTIONS_PLANNED = _FINGERS_PLANNED = 4


class QuestionPlanner:
    def __init__(self, beliefs: BeliefModel, luck: Luck) -> None:
        view = beliefs.view
        assert view.dice
        self.beliefs, self.luck, self.dice, self.pack = beliefs, luck, view.dice, beliefs.pack
        self.hand = self.pack.of(view.hand)
        self.leftwards = sorted(view.opponents, key=lambda seat: (seat - view.detective) % len(view.players))
        self.limit = max(_FEWEST_ASKS, min(_MOST_ASKS, _BUDGET // beliefs.size))

    def suggestion(self) -> tuple[Cards, bool]:
        """The cards to suggest, and whether the answer can tell anything new."""
        beliefs = self.beliefs
        asks = self._promising(beliefs.now, map(self.pack.of, suggestions(beliefs.view)), self.limit)
        answers = {cards: beliefs.after_asking(beliefs.now, cards, self.leftwards) for cards in asks}
        worths = {cards: beliefs.worth(answers[cards]) for cards in asks}
        if beliefs.size <= _LARGEST_TO_PLAN:
            finalists = [self._take_best(worths) for _ in asks[:_SUGGESTIONS_PLANNED]]
            worths = {cards: self._worth_with_bonus(cards, answers[cards]) for cards in finalists}
        best = self._take_best(worths)
        return best, _is_informative(answers[best])

    def bonus(self) -> int | None:
        """The best target of a magnifier or a question, or cards for a finger. None if none could tell anything new."""
        beliefs = self.beliefs
        uses = self._uses(beliefs.now, self.dice.unused[0], self.limit)
        worths = {use: beliefs.worth(answers) for use, answers in uses.items() if _is_informative(answers)}
        return self._take_best(worths) if worths else None

    def _worth_with_bonus(self, suggestion: Cards, answers: Answers) -> float:
        unused = list(self.dice.suspects)
        for card in self.pack.names(suggestion):
            unused.remove(colour_of(card))
        expected = 0.0
        for chance, belief in answers:
            uses = [[(1.0, belief)]] if belief.is_sure else self._uses(belief, unused[0], _FINGERS_PLANNED).values()
            expected += chance * max(map(self.beliefs.worth, uses))
        return expected

    def _uses(self, belief: Belief, colour: str, limit: int) -> dict[int, Answers]:
        beliefs = self.beliefs
        match self.dice.bonus:
            case Face.MAGNIFIER:
                return {seat: beliefs.after_picking(belief, seat) for seat in self.leftwards}
            case Face.QUESTION:
                return {
                    seat: beliefs.after_asking(belief, self.pack.colours[colour], [seat]) for seat in self.leftwards
                }
            case Face.EYE:
                return {0: beliefs.after_peeking(belief)}
            case Face.FINGER:
                suspects = sum(beliefs.chances(belief))
                # A card of one's own keeps its role out of the answer.
                roles = [(*singles(role & suspects), *singles(role & self.hand)[:1]) for role in self.pack.roles]
                asks = self._promising(belief, map(sum, product(*roles)), limit)
                return {cards: beliefs.after_asking(belief, cards, self.leftwards) for cards in asks}

    def _promising(self, belief: Belief, options: Iterable[Cards], limit: int) -> list[Cards]:
        """A shortlist. Likely envelope cards and one's own are good to name; any other gives rivals an easy answer."""
        asks = list(options)
        if len(asks) <= limit:
            return asks
        promise = dict.fromkeys(singles(self.hand), 120)
        for card, chance in self.beliefs.chances(belief).items():
            promise[card] = 120 if chance == 1 else 100 + round(100 * min(chance, 0.5))
        asks = self.luck.shuffled(asks)
        return sorted(asks, key=lambda cards: -sum([promise.get(card, 0) for card in singles(cards)]))[:limit]

    def _take_best(self, worths: dict[int, float]) -> int:
        enough = max(worths.values()) - _TIE
        best = self.luck.pick([option for option, worth in worths.items() if worth >= enough])
        del worths[best]
        return best


def _is_informative(answers: Answers) -> bool:
    return len(answers) > 1
