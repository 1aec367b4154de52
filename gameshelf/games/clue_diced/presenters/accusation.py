"""What a player's own eyes have against an accusation. It warns, and never forbids."""

from collections.abc import Iterable

from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.view import ClueView, Picked, Showed
from gameshelf.i18n import AnyText, say, sentences


def warning_for(view: ClueView, card: str) -> AnyText:
    """Only of a card that the player holds or has seen: deducing the rest is their game."""
    name = card_name(view.rules, card)
    if card in view.hand:
        return say("You hold {card}, so it is not in the envelope.", card=name)
    for event in view.log:
        if isinstance(event, Showed | Picked) and event.card == card:
            holder = view.players[event.seat if isinstance(event, Showed) else event.target]
            return say("You saw {card} in {name}’s hand, so it is not in the envelope.", card=name, name=holder)
    return ""


def doubts(view: ClueView, cards: Iterable[str]) -> AnyText:
    return sentences(*(warning_for(view, card) for card in cards))
