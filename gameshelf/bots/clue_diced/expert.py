"""The expert level: it weighs every answer that it might get, and watches how near its rivals are."""

from math import prod

from gameshelf.bots.clue_diced.advice import Advice, Hint
from gameshelf.bots.clue_diced.checklist import suggestions
from gameshelf.bots.clue_diced.outlook import Outlook
from gameshelf.bots.clue_diced.planning import Planner
from gameshelf.bots.clue_diced.rivals import threats
from gameshelf.bots.clue_diced.showing import least_telling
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


def advise(view: ClueView, luck: Luck) -> Hint:
    if view.phase is Phase.SHOW:
        return least_telling(view)
    expert = _Expert(view, luck)
    if view.phase is Phase.SUGGEST:
        return expert.suggest()
    return expert.use_bonus() if view.phase is Phase.BONUS else expert.finish()


def _percent(chance: float) -> Message:
    """Never rounds a doubt to 0% or 100%."""
    return percent(min(max(chance, 0.01), 0.99))


class _Expert:
    def __init__(self, view: ClueView, luck: Luck) -> None:
        self.view, self.seat, self.luck = view, view.detective, luck
        self.outlook = Outlook(view)
        self.pack = self.outlook.pack

    def suggest(self) -> Hint:
        if self.outlook.now.is_sure:
            cards = self.pack.of(next(suggestions(self.view)))
            return self._hint(Suggest(self.seat, self.pack.names(cards)), Advice.ASK_ANYTHING, cards)
        cards, teaches = Planner(self.outlook, self.luck).suggestion()
        move = Suggest(self.seat, self.pack.names(cards))
        return self._explain_ask(move, cards) if teaches else self._hint(move, Advice.ASK_IN_VAIN, cards)

    def use_bonus(self) -> Hint:
        view = self.view
        assert view.dice
        if self.outlook.now.is_sure:
            return self._hint(Skip(self.seat), Advice.SKIP_SOLVED)
        if view.dice.bonus is Face.EYE and self.outlook.facts.front:
            return self._hint(Skip(self.seat), Advice.SKIP_PEEKED)
        use = Planner(self.outlook, self.luck).bonus()
        if use is None:
            return self._hint(Skip(self.seat), Advice.SKIP_USELESS)
        match view.dice.bonus:
            case Face.EYE:
                return self._hint(Eye(self.seat), Advice.PEEK)
            case Face.MAGNIFIER:
                return self._hint(Magnifier(self.seat, use), Advice.MAGNIFY, player=view.players[use])
            case Face.QUESTION:
                character = view.rules.characters[view.dice.unused[0]]
                return self._hint(
                    Question(self.seat, use), Advice.QUESTION, player=view.players[use], character=character
                )
            case Face.FINGER:
                return self._explain_ask(Finger(self.seat, self.pack.names(use)), use)

    def finish(self) -> Hint:
        cases, now = self.outlook.cases, self.outlook.now
        most = max(now.weights)
        guess = self.luck.pick([case for case, weight in zip(cases, now.weights, strict=True) if weight == most])
        accusation = Accuse(self.seat, self.pack.names(guess.envelope))
        if now.is_sure:
            return self._hint(accusation, Advice.ACCUSE_SURE, guess.envelope)
        # The figures quoted are the notebook's, which the player can check. They owe nothing to hunches.
        counts = [case.weight for case in cases]
        best, counted = _percent(max(counts) / sum(counts)), guess.weight / sum(counts)
        if len(self.view.out) == len(self.view.opponents):
            return self._hint(End(self.seat), Advice.WAIT_ALONE, chance=best)
        if (chance := most / now.total) >= _WILDEST_GUESS:
            rivals = threats(self.outlook, self.luck)
            if chance > _LATER_WIN * prod(1 - threat for threat in rivals.values()):
                player = self.view.players[max(rivals, key=rivals.__getitem__)]
                reason = Advice.ACCUSE_NOW if counted >= _WILDEST_GUESS else Advice.ACCUSE_ON_A_HUNCH
                return self._hint(accusation, reason, guess.envelope, chance=_percent(counted), player=player)
        return self._hint(End(self.seat), Advice.WAIT, chance=best)

    def _explain_ask(self, move: PlayerMove, cards: Cards) -> Hint:
        hand = self.pack.of(self.view.hand)
        if cards & hand:
            own, rest = all_of(self._names(cards & hand)), any_of(self._names(cards & ~hand))
            return self._hint(move, Advice.ASK_WITH_OWN, cards, own=own, rest=rest)
        return self._hint(move, Advice.ASK, cards, count=len(self.outlook.cases))

    def _hint(self, move: PlayerMove, reason: Advice, cards: Cards = 0, /, **values: object) -> Hint:
        return Hint(move, Remark(reason, {"cards": all_of(self._names(cards)), **values} if cards else values))

    def _names(self, cards: Cards) -> list[Message]:
        return [card_name(self.view.rules, card) for card in self.pack.names(cards)]
