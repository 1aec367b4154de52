"""What the other players' choices hint at. The notebook assumes nothing about them; a sharp player does."""

from collections.abc import Sequence
from math import prod

from gameshelf.engine.clue_diced.notebook.facts import Cards, Pack, singles
from gameshelf.engine.clue_diced.view import ClueView, Ended, Pointed, Suggested, Unanswered

_BY_TIMES_NAMED = (3, 5, 8, 11)  # People ask about cards that they have not found. A finger counts twice.
_NOT_PASSED_UP = 20  # Whoever names the whole envelope, and gets no answer, nearly always accuses.


def leanings(view: ClueView, pack: Pack, envelopes: Sequence[Cards]) -> list[int]:
    """How well each envelope explains the rivals' play. Never zero: a hint rules nothing out."""
    named = dict.fromkeys(singles(pack.all), 0)
    passed_up, unanswered = set(), 0
    for event in view.log:
        if isinstance(event, Suggested | Pointed) and event.seat != view.seat:
            for card in event.cards:
                named[pack.bits[card]] += 1 if isinstance(event, Suggested) else 2
        elif isinstance(event, Unanswered) and event.seat != view.seat:
            unanswered = pack.of(event.asked)
        elif isinstance(event, Ended):
            passed_up.add(unanswered)
    lean = {card: _BY_TIMES_NAMED[min(times, len(_BY_TIMES_NAMED) - 1)] for card, times in named.items()}
    return [
        prod(map(lean.__getitem__, singles(envelope))) * (1 if envelope in passed_up else _NOT_PASSED_UP)
        for envelope in envelopes
    ]
