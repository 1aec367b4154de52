from dataclasses import replace

import pytest

from gameshelf.games.catalogue import GAMES
from gameshelf.storage.plans import Plan
from gameshelf.storage.rulebooks import rulebook
from tests.tables import DECK, plan_for


@pytest.mark.parametrize("game", GAMES)
def test_what_an_entry_offers_can_be_stored_and_played(game):
    box, plan = GAMES[game].box, plan_for(game)
    engine = rulebook(game).game
    assert (box.title, bool(box.length_meaning)) == (engine.title, bool(engine.length_rules("", "short")))
    assert bool(box.cast) == bool(engine.characters_key)
    chosen = [setting.applied(plan, value) for setting in box.settings for value in setting.values or (True,)]
    for changed in chosen + [replace(plan, length=length) for length in ("short", "long") if box.length_meaning]:
        assert Plan.decode(changed.encode()) == changed != plan
        assert (changed.begin(DECK).header.rules != plan.rules) == (changed.length != plan.length)
