from dataclasses import replace

import pytest

from gameshelf.i18n import ENGLISH, Language
from gameshelf.presenters.setup.last_table import opening_plan, remember_table
from gameshelf.storage.settings import Settings


@pytest.mark.parametrize(("game", "bots"), [("dixit", 3), ("clue-diced", 2), ("left-center-right", 3)])
def test_a_first_table_is_one_person_and_a_few_bots(game, bots):
    plan = opening_plan(game, Settings(), ENGLISH)
    assert (plan.names[0], [each.is_person for each in plan.players]) == ("Player 1", [True] + [False] * bots)


def test_clues_follow_the_window_s_language_until_another_is_chosen():
    settings, french = Settings(), Language("fr")
    assert opening_plan("clue-diced", settings, french).language == "en"
    plan = opening_plan("dixit", settings, french)
    assert plan.language == "fr"
    remember_table(plan, settings, french)
    assert opening_plan("dixit", settings, Language("de")).language == "de"
    remember_table(replace(plan, language="es"), settings, french)
    assert opening_plan("dixit", settings, Language("de")).language == "es"
