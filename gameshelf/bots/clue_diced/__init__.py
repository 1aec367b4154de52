"""Clue Diced's bots."""

from gameshelf.bots.base import Bots
from gameshelf.bots.clue_diced import checklist
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove
from gameshelf.engine.view import View
from gameshelf.storage.plans import Level


class ClueBots(Bots):
    def choose(self, view: View, level: Level, luck: Luck) -> PlayerMove:
        assert isinstance(view, ClueView)
        return checklist.choose(view, luck)

    def routine_move(self, view: View) -> PlayerMove | None:
        assert isinstance(view, ClueView)
        return checklist.show(view) if view.phase is Phase.SHOW else None


BOTS = ClueBots
