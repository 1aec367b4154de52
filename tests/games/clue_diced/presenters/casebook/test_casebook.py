from datetime import date

import pytest

from gameshelf.games.clue_diced.detective_profiles import detectives_file
from gameshelf.games.clue_diced.presenters.accusation import NAMING
from gameshelf.games.clue_diced.presenters.casebook.casebook import Casebook
from gameshelf.games.clue_diced.presenters.casebook.ranks import rank_of
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark
from tests.english import english
from tests.games.clue_diced.deals import PLAN

DAY = date(2026, 3, 1)


def open_casebook(warn=pytest.fail):
    return Casebook(PLAN, "Detective", warn)


def begin_todays(casebook):
    today = casebook.offers(DAY)[0].today
    return casebook.begin(today.make("Ann"))


def accuse_button_face(puzzle):
    return english(puzzle.draft.face(puzzle.step, puzzle.step.buttons[-1]))


def test_the_line_up_starts_from_the_ticks_and_a_right_answer_earns_stars_and_shows_its_working():
    casebook = open_casebook()
    puzzle = begin_todays(casebook)
    ticked, other = puzzle.attempt.puzzle.solution
    puzzle.attempt.marks[ticked, None] = Mark.TICK
    puzzle.go_to(NAMING)
    assert accuse_button_face(puzzle) == ("Name one for each role", False)
    puzzle.pick(f"suspect:{other}")
    assert accuse_button_face(puzzle) == ("Accuse, and look inside", True)
    puzzle.accuse()
    casebook.save(puzzle.attempt)
    assert english(puzzle.step.headline) == "Case solved! You earn 3 points."
    assert [row.text for row in puzzle.rows()] == [step.text for step in puzzle.attempt.worked_solution]
    offer = open_casebook().offers(DAY)[0]
    assert (offer.stars, english(offer.stamp)) == (3, "Solved")


def test_a_card_in_the_hand_is_warned_of_but_may_be_accused():
    puzzle = begin_todays(open_casebook())
    puzzle.go_to(NAMING)
    for card in (*puzzle.attempt.puzzle.solution, puzzle.view.hand[0]):
        puzzle.pick(f"suspect:{card}")
    assert english(puzzle.note[1]).startswith("You hold ")
    puzzle.accuse()
    assert english(puzzle.step.headline).startswith("Not this time.")


def test_a_name_opens_one_casebook_however_it_is_typed():
    casebook = open_casebook()
    assert [casebook.switch_to(name) for name in (" BEN ", "  ", "Gran  Jo")] == [True, False, True]
    assert casebook.names == ["Gran Jo", "Ben", "Ann", "Cy"]


def test_a_promotion_is_told_only_when_the_rank_has_risen():
    casebook = open_casebook()
    before = rank_of(casebook.detective)
    assert not casebook.promotion(before)
    casebook.detective.stars["normal/1"] = 3
    assert english(casebook.promotion(before)) == "Promoted! Your rank is now Constable."


def test_a_file_that_cannot_be_used_is_warned_of_once_and_progress_lasts_meanwhile():
    detectives_file().write_text('{"version": 99}')
    problems = []
    casebook = open_casebook(problems.append)
    puzzle = begin_todays(casebook)
    while not puzzle.attempt.hints:
        puzzle.take_hint()
    casebook.save(puzzle.attempt)
    assert (len(problems), begin_todays(casebook).attempt.hints) == (1, 1)
