"""The expert level: it weighs every answer that it might get, and watches how near its rivals are."""

from math import prod

from gameshelf.bots.clue_diced.advice import Advice, AdvisedMove
from gameshelf.bots.clue_diced.belief_model import BeliefModel
from gameshelf.bots.clue_diced.card_to_show import safest_card_to_show
from gameshelf.bots.clue_diced.easy_bot import suggestions
from gameshelf.bots.clue_diced.question_planner import QuestionPlanner
from gameshelf.bots.clue_diced.rival_threats import threats
from gameshelf.engine.clue_diced.moves import Accuse, End, Eye, Finger, Magnifier, Question, Skip, Suggest
from gameshelf.engine.clue_diced.notebook.facts import Cards
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import Face
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove
from gameshelf.engine.remarks import Remark
from gameshelf.i18n import Message, all_of, any_of, percent

_WILDEST_GUESS = 0.5  # Below this, waiting is better against all but the sharpest tables.
_LATER_WIN = 0.9  # The chance of winning from a good guess, given another turn.


def advise(view: ClueView, luck: Luck) -> AdvisedMove:
    if view.phase is Phase.SHOW:
        return safest_card_to_show(view)
    expert = _Expert(view, luck)
    if view.phase is Phase.SUGGEST:
        return expert.suggest()
    return expert.use_bonus() if view.phase is Phase.BONUS else expert.finish()


def _percent(chance: float) -> Message:
    """An uncertain chance is never rounded to 0% or 100%."""
    return percent(min(max(chance, 0.01), 0.99))


class _Expert:
    def __init__(self, view: ClueView, luck: Luck) -> None:
        self.view, self.seat, self.luck = view, view.detective, luck
        self.beliefs = BeliefModel(view)
        self.pack = self.beliefs.pack

    def suggest(self) -> AdvisedMove:
        if self.beliefs.now.is_sure:
            cards = self.pack.of(next(suggestions(self.view)))
            return self._hint(Suggest(self.seat, self.pack.names(cards)), Advice.ASK_ANYTHING, cards)
        cards, teaches = QuestionPlanner(self.beliefs, self.luck).suggestion()
        move = Suggest(self.seat, self.pack.names(cards))
        return self._explain_ask(move, cards) if teaches else self._hint(move, Advice.ASK_IN_VAIN, cards)

    def use_bonus(self) -> AdvisedMove:
        view = self.view
        assert view.dice
        if self.beliefs.now.is_sure:
            return self._hint(Skip(self.seat), Advice.SKIP_SOLVED)
        if view.dice.bonus is Face.EYE and self.beliefs.facts.front:
            return self._hint(Skip(self.seat), Advice.SKIP_PEEKED)
        use = QuestionPlanner(self.beliefs, self.luck).bonus()
        if use is None:
            return self._hint(Skip(self.seat), Advice.SKIP_USELESS)
        match view.dice.bonus:
            case Face.EYE:
                return self._hint(Eye(self.seat), Advice.PEEK)
            case Face.MAGNIFIER:
                return self._hint(Magnifier(self.seat, use), Advice.MAGNIFY, player=view.players[use])
            case Face.QUESTION:
                character = view.rules.suspect_name(view.dice.unused[0])
                return self._hint(
                    Question(self.seat, use), Advice.QUESTION, player=view.players[use], character=character
                )
            case Face.FINGER:
                return self._explain_ask(Finger(self.seat, self.pack.names(use)), use)

    def finish(self) -> AdvisedMove:
        cases, now = self.beliefs.cases, self.beliefs.now
        most = max(now.weights)
        guess = self.luck.pick([case for case, weight in zip(cases, now.weights, strict=True) if weight == most])
        accusation = Accuse(self.seat, self.pack.names(guess.envelope))
        if now.is_sure:
            return self._hint(accusation, Advice.ACCUSE_SURE, guess.envelope)
        # Hints quote the notebook's exact chances, which the player can check, not those adjusted for rivals' play.
        counts = [case.weight for case in cases]
        best, counted = _percent(max(counts) / sum(counts)), guess.weight / sum(counts)
        if len(self.view.out) == len(self.view.opponents):
            return self._hint(End(self.seat), Advice.WAIT_ALONE, chance=best)
        all_have_played = self.view.turn >= len(self.view.players)  # A lucky guess must cost nobody their first turn.
        if all_have_played and (chance := most / now.total) >= _WILDEST_GUESS:
            rivals = threats(self.beliefs, self.luck)
            if chance > _LATER_WIN * prod(1 - threat for threat in rivals.values()):
                player = self.view.players[max(rivals, key=rivals.__getitem__)]
                reason = Advice.ACCUSE_NOW if counted >= _WILDEST_GUESS else Advice.ACCUSE_ON_A_HUNCH
                return self._hint(accusation, reason, guess.envelope, chance=_percent(counted), player=player)
        return self._hint(End(self.seat), Advice.WAIT, chance=best)

    def _explain_ask(self, move: PlayerMove, cards: Cards) -> AdvisedMove:
        hand = self.pack.of(self.view.hand)
        if cards & hand:
            own, rest = all_of(self._names(cards & hand)), any_of(self._names(cards & ~hand))
            return self._hint(move, Advice.ASK_WITH_OWN, cards, own=own, rest=rest)
        return self._hint(move, Advice.ASK, cards, count=len(self.beliefs.cases))

    def _hint(self, move: PlayerMove, reason: Advice, cards: Cards = 0, /, **values: object) -> AdvisedMove:
        return AdvisedMove(move, Remark(reason, {"cards": all_of(self._names(cards)), **values} if cards else values))

    def _names(self, cards: Cards) -> list[Message]:
        return [card_name(self.view.rules, card) for card in self.pack.names(cards)]
