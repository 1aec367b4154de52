"""What the engine and the bots say is translated all the way down, values and all."""

import pytest

from gameshelf.bots.clue_diced import player_help
from gameshelf.engine.clue_diced.notebook import deductions
from gameshelf.engine.moves import encode_move
from gameshelf.errors import BadInput
from gameshelf.games.catalogue import GAMES
from tests.engine.clue_diced.careless import begin, positions
from tests.tables import DECK, finished_match, plan_for
from tests.translating.pseudo import strings_in, untranslated

NAMES = ("Ann", "Ben", "Cy", "Di")


def test_the_sheets_reasons_and_the_experts_advice(pseudo_language):
    said = set()
    for seed in (1, 33):
        match = begin("detective", 3, seed)
        for _ in positions(match, 60, rashness=0.08):
            for prompt in match.prompts:
                view = match.view(prompt.seat)
                said |= {player_help.hint(view).why.text(), *(each.why.text() for each in deductions(view).values())}
    assert len(said) > 100
    assert untranslated(map(pseudo_language.say, said), NAMES) == []


@pytest.mark.parametrize("game", GAMES)
def test_refusals_of_moves_that_come_at_the_wrong_time(pseudo_language, game):
    plan = plan_for(game, "p" * 4)
    moves, match, said = finished_match(plan, seed=1).moves[:40], plan.begin(DECK, 1), set()
    for move in moves:
        for other in moves:
            try:
                match.game.apply(match.state, other)
            except BadInput as refusal:
                said.add(pseudo_language.say(refusal.message))
        match.play(move)
    assert len(said) > 15
    in_the_record = strings_in([encode_move(move) for move in moves])  # Such as brains:red, which a refusal quotes.
    assert untranslated(said, [*NAMES, *in_the_record]) == []
