"""The yardstick for the expert's daring: it deduces and asks just as well, but accuses only when sure."""

from gameshelf.bots.clue_diced import expert_bot
from gameshelf.engine.clue_diced.moves import Accuse, End
from gameshelf.engine.clue_diced.notebook.facts import Facts
from gameshelf.engine.clue_diced.notebook.listing import cases
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove


def choose(view: ClueView, luck: Luck) -> PlayerMove:
    if view.phase is not Phase.END:
        return expert_bot.advise(view, luck).move
    facts = Facts.of(view).settled()
    possible = cases(facts)
    return End(view.detective) if len(possible) > 1 else Accuse(view.detective, facts.pack.names(possible[0].envelope))
