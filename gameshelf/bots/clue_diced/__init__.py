"""Clue Diced's bots. They keep nothing between moves, so one can take over any seat at any time."""

from gameshelf.bots.base import Bots
from gameshelf.bots.clue_diced import card_to_show, easy_bot, expert_bot, normal_bot
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove
from gameshelf.engine.view import View
from gameshelf.storage.plans import Level


class ClueBots(Bots):
    def choose(self, view: View, level: Level, luck: Luck) -> PlayerMove:
        assert isinstance(view, ClueView)
        match level:
            case Level.EASY:
                return easy_bot.choose(view, luck)
            case Level.NORMAL:
                return normal_bot.choose(view, luck)
            case Level.EXPERT:
                return expert_bot.advise(view, luck).move

    def routine_move(self, view: View) -> PlayerMove | None:
        assert isinstance(view, ClueView)
        return card_to_show.safest_card_to_show(view).move if view.phase is Phase.SHOW and view.prompt else None
