"""Dixit on a phone."""

from collections.abc import Mapping
from dataclasses import replace

from gameshelf.art.decks import Card, cards_by_id
from gameshelf.controllers.host import Host
from gameshelf.engine.dixit.moves import LONGEST_CLUE, LONGEST_EXPLANATION, Explain, Tell
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.moves import PlayerMove
from gameshelf.engine.refusals import IllegalMove
from gameshelf.engine.view import plain
from gameshelf.lan.games.base import PhoneGame, Why, plain_past
from gameshelf.lan.phone import Message
from gameshelf.lan.text import typed_line

ROUNDS_KEPT = 10  # So that a message stays small however long the game.


class Dixit(PhoneGame[DixitView]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._cards = cards_by_id(host.plan.decks)

    def is_dealt(self, view: DixitView) -> bool:
        return view.phase is not Phase.DEAL

    def climaxes(self, view: DixitView) -> int:
        return len(view.rounds)

    def describe(self, view: DixitView) -> Message:
        recent = plain(replace(view, history=())) | {"history": list(map(plain_past, view.history[-ROUNDS_KEPT:]))}
        return {"view": recent, "longest": {"tell": LONGEST_CLUE, "explain": LONGEST_EXPLANATION}}

    def pictures(self, view: DixitView) -> Mapping[str, Card]:
        earlier = (card for told in view.history[-ROUNDS_KEPT:] for card in told.table)
        shown = (*view.hand, *view.played, *view.table, *earlier)
        return {card: self._cards[card] for card in shown if card in self._cards}

    def vetted(self, move: PlayerMove) -> PlayerMove:
        match move:
            case Tell():
                return replace(move, clue=_within(move.clue, LONGEST_CLUE))
            case Explain():
                return replace(move, text=_within(move.text, LONGEST_EXPLANATION))
        return move


def _within(text: str, limit: int) -> str:
    if len(line := typed_line(text)) > limit:
        raise IllegalMove(Why.TOO_LONG, limit=limit)
    return line


GAME = Dixit
