"""Dixit's bots."""

from functools import cached_property

from gameshelf.art.decks import Card, cards_by_id
from gameshelf.bots.base import Bots
from gameshelf.engine.dixit.moves import Claim, Explain, Give, Tell, Vote
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove
from gameshelf.engine.refusals import IllegalMove, Reason
from gameshelf.engine.view import View
from gameshelf.storage.plans import Level


class Why(Reason):
    UNTYPED_CLUE = "bots cannot hear you: please type the clue"


class DixitBots(Bots):
    @cached_property
    def _cards(self) -> dict[str, Card]:
        return cards_by_id(self.decks)

    def choose(self, view: View, level: Level, luck: Luck) -> PlayerMove:
        assert isinstance(view, DixitView)
        assert view.seat is not None
        match view.phase:
            case Phase.CLAIM:
                return Claim(view.seat)
            case Phase.TELL:
                card = luck.pick(view.hand)
                return Tell(view.seat, card, luck.pick(self._words(card) or ("a dream",)))
            case Phase.GIVE:
                ranked = sorted(luck.shuffled(view.hand), key=lambda card: -self._fit(view, card))
                return Give(view.seat, tuple(ranked[: view.rules.cards_given]))
            case Phase.VOTE:
                slots = luck.shuffled(view.open_slots)
                return Vote(view.seat, max(slots, key=lambda slot: self._fit(view, view.table[slot - 1])))
            case _:
                return Explain(view.seat, "It is the first thing that the picture brought to mind.")

    def check_followable(self, move: PlayerMove) -> None:
        if isinstance(move, Tell) and not move.clue.strip():
            raise IllegalMove(Why.UNTYPED_CLUE)

    def _words(self, card: str) -> tuple[str, ...]:
        return self._cards[card].associations if card in self._cards else ()

    def _fit(self, view: DixitView, card: str) -> int:
        return len(set((view.clue or "").casefold().split()) & set(" ".join(self._words(card)).casefold().split()))


BOTS = DixitBots
