import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from gameshelf.bots.clue_diced.puzzles import Difficulty, make_puzzle
from gameshelf.engine.clue_diced.notebook import deductions
from gameshelf.engine.clue_diced.notebook.wording import Because
from gameshelf.engine.clue_diced.view import Passed, Showed
from gameshelf.errors import BadInput
from gameshelf.games.clue_diced.detective_profiles import (
    Detective,
    detective_named,
    detectives_file,
    read_detectives,
    update_detective,
)
from gameshelf.games.clue_diced.presenters.casebook import clue_list as told
from gameshelf.games.clue_diced.presenters.casebook.attempt import PuzzleAttempt
from gameshelf.games.clue_diced.presenters.casebook.ranks import rank_of
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, OneOf
from tests.english import english
from tests.source import ROOT

SAMPLE = Path(__file__).parents[4] / "samples" / "detectives" / "v1.json"
puzzle = cache(lambda difficulty: make_puzzle(difficulty, 1))


def begin(difficulty=Difficulty.NORMAL, name="Ann"):
    return PuzzleAttempt(puzzle(difficulty), detective_named(name))


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_story_tells_every_pass_and_show(difficulty):
    view = puzzle(difficulty).view
    answers = " ".join(english(clue.answers) for clue in told.clues_of(view))
    assert answers.count(" passed.") == sum(isinstance(event, Passed) for event in view.log)
    assert answers.count(" showed ") == sum(isinstance(event, Showed) for event in view.log)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_hints_lead_step_by_step_to_the_answer_in_the_notebooks_words(difficulty):
    work = begin(difficulty)
    hints = [work.hint() for _ in work.worked_solution]
    assert hints == work.worked_solution
    assert {hint.text for hint in hints[1:]} <= {each.why.text() for each in deductions(work.puzzle.view).values()}
    assert tuple(card for card in work.puzzle.view.rules.cards if work.marks[card, None] is Mark.TICK) == (
        work.puzzle.solution
    )
    deduced = sum(step.why.reason is not Because.PASSED for step in work.puzzle.steps)
    assert english((work.hint().text, work.hints)) == ("Your sheet has the whole answer. Accuse!", deduced)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_hint_costs_just_what_it_says_and_cards_already_seen_are_free(difficulty):
    work, said, paid = begin(difficulty), [], []
    for _ in work.worked_solution:
        said.append(work.hint_costs_star)
        before = work.stars_at_stake
        work.hint()
        paid.append(before - work.stars_at_stake)
    assert (said, paid[0], max(paid)) == (paid, 0, 1)


def test_the_price_of_a_hint_does_not_tell_whether_a_guess_is_right():
    work = begin()
    while not work.hint_costs_star:
        work.hint()
    for card in work.puzzle.solution:
        for mark in (Mark.CROSS, Mark.TICK):
            work.marks[card, None] = mark
            assert work.hint_costs_star


def test_a_hint_mends_a_wrong_mark_first_and_skips_what_the_sheet_has():
    work = begin()
    start, first, second, *_ = work.worked_solution
    start.write_on(work.marks)
    first.write_on(work.marks)
    work.marks[work.puzzle.view.hand[0], None] = Mark.TICK
    assert english(work.hint().text).startswith("One of your marks was wrong. You hold ")
    assert work.hint() == second


@pytest.mark.parametrize(("hints", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1)])
def test_hints_cost_stars_even_after_leaving_and_coming_back(hints, stars):
    work = begin()
    while work.hints < hints:
        work.hint()
    update_detective("Ann", work.store_in)
    work = begin(name="ANN ")
    work.accuse(work.puzzle.solution)
    assert update_detective("Ann", work.store_in) == Detective("Ann", {"normal/1": stars})


def test_only_the_first_answer_counts():
    first, in_another_window = begin(), begin()
    first.accuse(first.puzzle.view.hand[:2])
    update_detective("Ann", first.store_in)
    in_another_window.accuse(first.puzzle.solution)
    assert update_detective("Ann", in_another_window.store_in).stars == {"normal/1": 0}


def test_a_version_1_file_of_detectives():
    shutil.copy(SAMPLE, detectives_file())
    zoe, ben = read_detectives()
    rank, work = rank_of(zoe), begin(name="Zoë")
    assert english((rank.title, rank.record, rank.outlook)) == ("Constable", "2 cases solved", "9 points to Sergeant")
    assert (zoe.sheet, zoe.offered_lesson, ben) == ({"help": "chances"}, True, Detective("Ben"))
    assert (work.hints, work.marks["brains:red", None]) == (1, Mark.CROSS)
    assert work.marks.one_of == [OneOf(1, ("brains:blue", "brawn:red"))]


@pytest.mark.parametrize(
    "content",
    [
        '{"version": 1, "detectives": [{"name": "Ann", "stars": {"easy/1": 3, "easy/2": ',
        '{"version": 1, "detectives": [7, {"name": "Ann", "stars": {"easy/1": 3, "easy/2": "three", "easy/3": 4}}]}',
    ],
)
def test_ranks_go_on_from_what_is_whole_in_a_damaged_file(home, told, content):
    detectives_file().write_text(content)
    update_detective("Ann", lambda detective: detective.stars.update({"hard/1": 2}))
    assert read_detectives() == [Detective("Ann", {"easy/1": 3, "hard/1": 2})]
    assert ((home / "detectives.json.kept-1").read_text(), len(told)) == (content, 1)


def test_a_newer_file_is_never_overwritten():
    detectives_file().write_text(content := '{"version": 2, "detectives": []}')
    with pytest.raises(BadInput, match=r"detectives\.json"):
        update_detective("Ann", lambda detective: None)
    assert detectives_file().read_text() == content


def test_two_running_copies_keep_each_others_stars():
    code = (
        "import sys; from gameshelf.games.clue_diced.detective_profiles import update_detective\n"
        "for n in range(20): update_detective('Ann', lambda ann: ann.stars.update({f'{sys.argv[1]}/{n}': 1}))"
    )
    copies = [subprocess.Popen([sys.executable, "-c", code, level], cwd=ROOT) for level in ("easy", "hard")]
    assert ([copy.wait() for copy in copies], len(read_detectives()[0].stars)) == ([0, 0], 40)
