"""Set-up's picture of a Left Center Right table: the players' pawns, the pot and the dice's sides."""

from collections.abc import Sequence

from gameshelf.decks.deck import Card
from gameshelf.engine.left_center_right.rules import LcrRules
from gameshelf.games.left_center_right.views.piece_looks import Pot, die
from gameshelf.storage.plans import Plan
from gameshelf.views.game.illustration_layout import MIDDLE, at
from gameshelf.views.table.piece import Piece, spread
from gameshelf.views.table.shared_looks import Pawn


def preview(plan: Plan, deck: Sequence[Card]) -> list[Piece]:
    rules = LcrRules.of(plan.rules)
    count, faces = len(plan.players), list(dict.fromkeys(rules.die))
    pitch = min(110, 600 / count)
    pawns = [
        at(Pawn(88, 132, player), x, 76, scale=min(1, pitch / 72))
        for player, x in zip(plan.players, spread(count, MIDDLE, pitch), strict=True)
    ]
    dice = [
        at(die(rules, face), x, 218, scale=0.75) for face, x in zip(faces, spread(len(faces), 410, 84), strict=True)
    ]
    return [*pawns, at(Pot.holding(9, 165), 108, 214), *dice]
