import json
from dataclasses import replace
from datetime import date
from functools import cache

import pytest

from gameshelf.bots.clue_diced.puzzles import Difficulty, make_puzzle, seed_of_day
from gameshelf.engine.clue_diced.notebook import chances, seen_facts
from gameshelf.engine.clue_diced.notebook.proof import Depth
from gameshelf.engine.clue_diced.view import Picked, Showed
from gameshelf.games.clue_diced.presenters.casebook.clue_list import clues_of
from gameshelf.storage.plans import Plan
from tests.english import english

puzzle = cache(make_puzzle)
SOME = [(difficulty, seed) for difficulty in Difficulty for seed in range(3)]


def certain(view):
    return tuple(card for card, chance in chances(view).items() if chance.envelope == 1)


@pytest.mark.parametrize(("difficulty", "seed"), SOME)
def test_the_seat_knows_exactly_the_real_envelope_and_may_accuse(difficulty, seed):
    made = puzzle(difficulty, seed)
    assert certain(made.view) == made.solution == made.view.rules.in_order(made.match.state.envelope)
    assert "accuse" in made.view.prompt.verbs


@pytest.mark.parametrize(("difficulty", "seed"), SOME)
def test_each_level_needs_its_own_depth(difficulty, seed):
    view = puzzle(difficulty, seed).view
    assert max(step.depth for step in puzzle(difficulty, seed).steps) == list(Depth)[list(Difficulty).index(difficulty)]
    deaf = replace(view, log=tuple(event for event in view.log if not isinstance(event, Showed) or event.card))
    assert (certain(deaf) == certain(view)) == (difficulty is Difficulty.EASY)
    shown = {event.card for event in view.log if isinstance(event, Showed | Picked)}
    unseen = set(view.rules.cards) - shown - {*view.hand, *certain(view)}
    assert {"easy": len(unseen) <= 4, "normal": len(unseen) >= 2, "hard": len(unseen) >= 3}[difficulty]


@pytest.mark.parametrize(("difficulty", "seed"), SOME)
def test_every_step_is_true_and_each_conclusion_stands_on_the_steps_before_it(difficulty, seed):
    made = puzzle(difficulty, seed)
    view, state = made.view, made.match.state
    sheet = {cell: finding.present for cell, finding in seen_facts(view).items()}
    for step in made.steps:
        (card, place), role = next(iter(step.marks)), next(iter(step.marks))[0].partition(":")[0]
        if step.why.reason.name == "NOBODY_HOLDS":
            assert [sheet[card, seat] for seat in range(len(view.players))] == [False] * len(view.players)
        elif step.why.reason.name == "LAST_OF_ROLE":
            assert [each for each in view.rules.cards if role in each and (each, None) not in sheet] == [card]
        elif step.why.reason.name == "HAND_FULL":
            assert sum(sheet.get((each, place), 0) for each in view.rules.cards) == view.hand_sizes[place]
        sheet |= step.marks
    assert all((card in (state.envelope if at is None else state.hands[at])) == it for (card, at), it in sheet.items())


@pytest.mark.parametrize("seed", range(8))
def test_an_easy_puzzle_is_short_and_each_line_tells_something(seed):
    view = puzzle(Difficulty.EASY, seed).view
    clues = clues_of(view)
    assert view.turn <= 5
    assert len(clues) <= 6
    assert all(clue.is_secret or "passed" in english(clue.answers) for clue in clues)


def test_a_seed_is_the_same_case_for_everyone_even_one_who_shares_a_rivals_name():
    assert [puzzle(difficulty, 1).solution for difficulty in Difficulty] == [
        ("brains:green", "brawn:white"),
        ("brains:green", "brawn:green"),
        ("brains:purple", "brawn:yellow", "driver:blue"),
    ]
    mine = make_puzzle(Difficulty.EASY, 1, "pip")
    assert mine.match.moves == puzzle(Difficulty.EASY, 1).match.moves
    assert sorted(mine.view.players) == ["Juno", "Moss", "pip"]


def test_the_command_prints_a_record_that_replays_to_its_solution(cli, tmp_path):
    status, out, _ = cli("puzzle", "--level", "hard", "--seed", 2, "--json")
    printed, record = json.loads(out), tmp_path / "case.gameshelf"
    record.write_text("".join(f"{json.dumps(line)}\n" for line in printed["record"]))
    notebook = json.loads(cli("replay", record, "--seat", printed["seat"], "--notebook", "--json")[1])["notebook"]
    assert status == 0
    assert printed["solution"] == [card for card, chance in notebook.items() if chance["envelope"] == 1]


def test_the_command_gives_todays_case_without_a_seed_and_refuses_other_levels(cli):
    status, out, _ = cli("puzzle", "--level", "easy")
    assert (status, out) == cli("puzzle", "--level", "easy", "--seed", seed_of_day(date.today()))[:2]
    assert "You hold " in out
    assert cli("puzzle", "--level", "fiendish")[0] == cli("puzzle")[0] == 2


def test_the_search_for_a_puzzle_does_not_read_the_rules_for_each_attempt(monkeypatch):
    read, begun, rules, begin = [], [], Plan.rules.fget, Plan.begin
    monkeypatch.setattr(Plan, "rules", property(lambda plan: read.append(plan) or rules(plan)))
    monkeypatch.setattr(Plan, "begin", lambda plan, **how: begun.append(plan) or begin(plan, **how))
    make_puzzle(Difficulty.EASY, 1)
    assert len(read) <= 3 < len(begun)
