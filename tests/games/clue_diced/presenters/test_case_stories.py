from collections import defaultdict

from gameshelf.bots.clue_diced.puzzles import Difficulty
from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.engine.luck import Luck
from gameshelf.games.clue_diced.options import story_of, with_story
from gameshelf.games.clue_diced.presenters.case_stories import CASES, Crime, case_of, pick_case, with_new_case
from gameshelf.games.clue_diced.presenters.casebook.levels import PuzzleId
from gameshelf.storage.saves import Save
from tests.english import english
from tests.tables import deal, plan_for

PLAN = plan_for("clue-diced", "pbb")


def stories(plan):
    return {story_of(with_new_case(plan, Luck(seed))) for seed in range(300)}


def test_every_case_comes_up_but_not_twice_running_and_no_murder_if_they_are_left_out():
    assert stories(PLAN) == set(CASES)
    assert stories(with_story(PLAN, "manor-heist")) == set(CASES) - {"manor-heist"}
    assert {CASES[story].crime for story in stories(PLAN.with_options(no_murders=True))} == {Crime.HEIST}


def test_a_case_says_nothing_of_the_envelope():
    envelopes = defaultdict(list)
    for seed in range(200):
        save = deal(PLAN, seed)
        envelopes[story_of(save.plan)].append(frozenset(save.match.automatic_move().envelope))
    assert all(len(set(each)) > len(each) / 2 for each in envelopes.values())


def test_the_case_is_kept_with_the_save_and_not_in_the_record():
    save = deal(PLAN, 7)
    save.write()
    save.close()
    resumed = Save.resume(save.path)
    resumed.close()
    assert case_of(resumed.plan) is CASES[story_of(save.plan)]
    assert save.path.read_bytes() == PLAN.begin(seed=7).record()
    assert case_of(PLAN).crime is Crime.HEIST


def test_there_are_24_cases_and_any_suspect_fits_any_role():
    rules = ClueRules.of(plan_for("clue-diced", "pbb", "master").rules)
    assert len({case.title for case in CASES.values()}) == 24
    for case in CASES.values():
        for card in rules.cards:
            sentence = case.told(rules, card)
            assert english(sentence).startswith(rules.characters[card.partition(":")[2]])
            assert not {"she", "her", "himself", "herself"} & set(english(sentence).lower().split())


def test_murders_can_be_left_out():
    assert {pick_case(Luck(seed), murders=False).crime for seed in range(60)} == {Crime.HEIST}
    assert {pick_case(Luck(seed), murders=True).id for seed in range(300)} == set(CASES)
    assert all(len({PuzzleId(each, seed).case(murders=True).place for each in Difficulty}) == 3 for seed in range(30))
