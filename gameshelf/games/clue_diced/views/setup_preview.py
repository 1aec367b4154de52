"""Set-up's picture of a Clue Diced table: the suspects, and the side of the board that the rules turn up."""

from collections.abc import Sequence

from gameshelf.decks.deck import Card
from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.games.clue_diced.views import translated_names
from gameshelf.games.clue_diced.views.pieces.cards_and_boards import Mugshot, RoleLabel, WoodenBoard, card_back
from gameshelf.storage.plans import Plan
from gameshelf.views.game.illustration_layout import MIDDLE, at
from gameshelf.views.table.piece import Piece, spread
from gameshelf.views.table.shared_looks import Caption
from gameshelf.views.theme import Typeface


def preview(plan: Plan, deck: Sequence[Card]) -> list[Piece]:
    rules = ClueRules.of(plan.rules, plan.names)
    pieces = [at(WoodenBoard(560, 144, translated_names.board_side(rules)), MIDDLE, 204)]
    for colour, x in zip(rules.colours, spread(len(rules.colours), MIDDLE, 101), strict=True):
        name = translated_names.suspect_name(rules, colour)
        pieces += [at(Mugshot.of(colour, 82), x, 50), at(Caption(95, 22, name, Typeface.BOLD, 13), x, 105)]
    for role, x in zip(rules.roles, spread(len(rules.roles), MIDDLE, 528 / len(rules.roles)), strict=True):
        pieces += [
            at(card_back(52), x - 56, 216, -5),
            at(RoleLabel(112, 34, role, translated_names.role_name(role)), x + 30, 216),
        ]
    return pieces
