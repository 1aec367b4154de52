"""Chooses the card to show that gives least away. It counts no deals, so it is quick enough for the window's thread."""

from gameshelf.bots.clue_diced.advice import Advice, AdvisedMove
from gameshelf.bots.clue_diced.easy_bot import seen_by
from gameshelf.bots.clue_diced.rival_threats import public_facts
from gameshelf.engine.clue_diced.moves import Show
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import role_of
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.engine.remarks import Remark


def safest_card_to_show(view: ClueView) -> AdvisedMove:
    assert view.seat is not None
    card, reason = _choose(view, view.seat) if len(view.showable) > 1 else (view.showable[0], Advice.SHOW_ONLY)
    values = {"card": card_name(view.rules, card), "player": view.players[view.detective]}
    return AdvisedMove(Show(view.seat, card), Remark(reason, values))


def _choose(view: ClueView, seat: Seat) -> tuple[str, Advice]:
    seen, public = seen_by(view, view.detective), public_facts(view).settled()
    bits = public.pack.bits
    for card in view.showable:
        if card in seen:
            return card, Advice.SHOW_AGAIN
    for card in view.showable:
        if bits[card] & public.holds[seat]:
            return card, Advice.SHOW_KNOWN

    def shows_explained(card: str) -> int:
        """An earlier show that this card accounts for no longer hints at another."""
        return sum(1 for place, cards in public.one_of if place == seat and cards & bits[card])

    def secrets_in_role(card: str) -> int:
        return sum(role_of(other) == role_of(card) and other not in seen for other in view.hand)

    best = max(view.showable, key=lambda card: (shows_explained(card), secrets_in_role(card)))
    stands_out = shows_explained(best) > min(map(shows_explained, view.showable))
    return best, Advice.SHOW_SPENT if stands_out else Advice.SHOW_SAFEST
