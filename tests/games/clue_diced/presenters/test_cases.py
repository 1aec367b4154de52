from collections import defaultdict
from dataclasses import replace

from gameshelf.controllers.dealing import new_game
from gameshelf.engine.luck import Luck
from gameshelf.games.clue_diced.presenters.cases import CASES, Crime, case_of
from gameshelf.games.clue_diced.presenters.presenter import CluePresenter
from gameshelf.storage.saves import Save
from tests.tables import plan_for

PLAN = plan_for("clue-diced", "pbb")


def stories(plan):
    return {CluePresenter.with_story(plan, Luck(seed)).story for seed in range(300)}


def test_every_case_comes_up_but_not_twice_running_and_no_murder_if_they_are_left_out():
    assert stories(PLAN) == set(CASES)
    assert stories(replace(PLAN, story="manor-heist")) == set(CASES) - {"manor-heist"}
    assert {CASES[story].crime for story in stories(replace(PLAN, no_murders=True))} == {Crime.HEIST}


def test_a_case_says_nothing_of_the_envelope():
    envelopes = defaultdict(list)
    for seed in range(200):
        save = new_game(PLAN, seed)
        envelopes[save.plan.story].append(frozenset(save.match.automatic_move().envelope))
    assert all(len(set(each)) > len(each) / 2 for each in envelopes.values())


def test_the_case_is_kept_with_the_save_and_not_in_the_record():
    save = new_game(PLAN, 7)
    save.write()
    save.close()
    resumed = Save.resume(save.path)
    resumed.close()
    assert case_of(resumed.plan) is CASES[save.plan.story]
    assert save.path.read_bytes() == PLAN.begin(seed=7).record()
    assert case_of(PLAN).crime is Crime.HEIST
