"""The bots at the open table and in Together."""

import numpy as np
import pytest

from gameshelf.bots.autoplay import play_out
from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.bots.dixit.variant_clues import open_table_finders, together_chances
from gameshelf.decks.deck import default_deck
from gameshelf.engine.dixit.rules import DixitRules
from gameshelf.storage.plans import Level
from tests.tables import plan_for


@pytest.mark.parametrize(("variant", "count"), [("open", 7), ("together", 2)])
@pytest.mark.parametrize("level", Level)
def test_bots_of_each_level_play_to_the_end(monkeypatch, variant, count, level):
    monkeypatch.setattr("gameshelf.models.store.installed", lambda model: None)
    plan = plan_for("dixit", "b" * count, variant, house_rules={"extends": variant, "target_score": 2})
    match = plan.begin([card.id for card in default_deck().cards[:18]], seed=1)
    play_out(match, DixitBots(), [level] * count)
    assert all(told.clue and told.explanation for told in match.view(None).rounds)
    assert match.outcome


def test_a_partner_is_told_a_clue_that_can_be_both_found_and_answered():
    rules = DixitRules.of(plan_for("dixit", "bb", "together").rules)
    # One clue fits only its card, one fits a few others too, and one fits a few others but not its card.
    told = np.array([6.0, 6.0, -3.0])[:, None, None].repeat(200, axis=1)
    deck = np.zeros((3, 24))
    deck[1:, :3] = 4
    plain, answerable, unfindable = together_chances(rules, told, deck, 0.5, np.random.RandomState(1))
    assert answerable > 1.5 * plain > unfindable == 0


def test_a_clue_that_fits_another_open_card_as_well_splits_the_table():
    told, rivals = np.full((2, 200, 4), 3.0), np.array([[0.0, 0.0], [3.0, 0.0]])
    plain, split = open_table_finders(told, rivals, 0.5, np.random.RandomState(1)).mean(axis=1)
    assert (plain, round(split)) == (4, 2)
