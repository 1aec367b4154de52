"""What Left Center Right brings to the window."""

from collections.abc import Mapping, Sequence

from gameshelf.controllers.memories import PastGame
from gameshelf.decks.deck import Card
from gameshelf.games.left_center_right.views.house_rules_form import LcrFields
from gameshelf.games.left_center_right.views.manual_pictures import MANUAL_PICTURES
from gameshelf.games.left_center_right.views.setup_preview import preview
from gameshelf.games.left_center_right.views.table import LcrTable
from gameshelf.views.game.game_views import GameViews
from gameshelf.views.game.memory_parts import CARDS_ON_A_TILE, MemoryParts
from gameshelf.views.kit.pawns_and_emblems import picture_of
from gameshelf.views.kit.pictures import Picture


class LcrMemories(MemoryParts):
    def pictures(self, game: PastGame, cards: Mapping[str, Card]) -> Sequence[Picture]:
        """The leaders' pawns, with the first on top."""
        leaders = game.summary.standings()[:CARDS_ON_A_TILE]
        return [picture_of(game.plan.players[seat], "pawns") for seat, _ in reversed(leaders)]


VIEWS = GameViews(
    table=LcrTable, manual_pictures=MANUAL_PICTURES, preview=preview, rules_fields=LcrFields, memories=LcrMemories()
)
