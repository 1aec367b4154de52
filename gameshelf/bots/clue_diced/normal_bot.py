"""The normal level: it crosses off all that can be deduced, and then plays as simply as the easy bot does."""

from gameshelf.bots.clue_diced import easy_bot
from gameshelf.engine.clue_diced.notebook.facts import Facts
from gameshelf.engine.clue_diced.notebook.listing import cases
from gameshelf.engine.clue_diced.rules import Face
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove


def choose(view: ClueView, luck: Luck) -> PlayerMove:
    if view.phase is Phase.SHOW:
        return easy_bot.show(view)
    assert view.dice
    facts, possible = Facts.of(view).settled(), 0
    for case in cases(facts):
        possible |= case.envelope
    wanted = possible & facts.pack.colours[view.dice.unused[0]] if view.dice.bonus is Face.QUESTION else possible
    targets = [seat for seat in view.opponents if wanted & ~facts.lacks[seat]] or view.opponents
    return easy_bot.take_turn(view, [facts.pack.names(possible & role) for role in facts.pack.roles], targets, luck)
