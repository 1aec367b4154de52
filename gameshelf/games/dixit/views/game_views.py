"""What Dixit brings to the window."""

from gameshelf.bots.dixit.memory import cards_with_memories
from gameshelf.decks.skins import back_for
from gameshelf.games.dixit.views.house_rules_form import DixitFields
from gameshelf.games.dixit.views.manual_pictures import MANUAL_PICTURES, VARIANT_PICTURES
from gameshelf.games.dixit.views.memories import DixitMemories
from gameshelf.games.dixit.views.setup_preview import preview
from gameshelf.games.dixit.views.table import DixitTable
from gameshelf.views.game.game_views import GameViews

VIEWS = GameViews(
    table=DixitTable,
    manual_pictures=MANUAL_PICTURES,
    preview=preview,
    table_art=lambda plan: [back_for("backs/dixit", plan.decks)],
    variant_pictures=VARIANT_PICTURES,
    rules_fields=DixitFields,
    memories=DixitMemories(),
    learnt_cards=cards_with_memories,
)
