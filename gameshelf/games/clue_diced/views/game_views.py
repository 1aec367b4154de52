"""What Clue Diced brings to the window."""

from gameshelf.games.clue_diced.views.casebook.page import CasebookPage
from gameshelf.games.clue_diced.views.house_rules import ClueFields
from gameshelf.games.clue_diced.views.manual_pictures import MANUAL_PICTURES
from gameshelf.games.clue_diced.views.memories import ClueMemories
from gameshelf.games.clue_diced.views.setup_preview import preview
from gameshelf.games.clue_diced.views.sheet.on_paper import show_paper_sheets
from gameshelf.games.clue_diced.views.table import ClueTable
from gameshelf.games.clue_diced.views.table_art import table_art
from gameshelf.views.game.game_views import GameViews

VIEWS = GameViews(
    table=ClueTable,
    manual_pictures=MANUAL_PICTURES,
    preview=preview,
    table_art=table_art,
    rules_fields=ClueFields,
    paper_sheets=show_paper_sheets,
    memories=ClueMemories(),
    solo=CasebookPage,
)
