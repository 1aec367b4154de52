"""Set-up's picture of a Dixit table: cards from the chosen decks, and the players' pawns."""

from collections.abc import Sequence

from gameshelf.decks.deck import Card
from gameshelf.engine.dixit.rules import DixitRules
from gameshelf.storage.plans import Plan
from gameshelf.views.game.illustration_layout import MIDDLE, at, fan
from gameshelf.views.kit.pictures import Picture
from gameshelf.views.table.piece import Piece, spread
from gameshelf.views.table.shared_looks import CardLook, Pawn

_MOST_CARDS = 8


def preview(plan: Plan, deck: Sequence[Card]) -> list[Piece]:
    rules = DixitRules.of(plan.rules)
    count = min(rules.hand_size or rules.table_size, len(deck), _MOST_CARDS)
    hand = [CardLook(124, 186, Picture.of(deck[(2 * index + 1) * len(deck) // (2 * count)])) for index in range(count)]
    places = spread(len(plan.players), MIDDLE, 50)
    pawns = [at(Pawn(40, 60, player), x, 240) for player, x in zip(plan.players, places, strict=True)]
    if rules.is_open:
        return [
            *(at(card, x, 124, scale=0.58) for card, x in zip(hand, spread(count, MIDDLE, 78), strict=True)),
            *pawns,
        ]
    return [*(fan(hand, MIDDLE, 112, 440, overlap=0.2) if hand else ()), *pawns]
