from datetime import date
from hashlib import sha256

import pytest

from gameshelf.bots.clue_diced.puzzles import Difficulty
from gameshelf.games.clue_diced.detective_profiles import (
    Detective,
)
from gameshelf.games.clue_diced.presenters.casebook.attempt import PuzzleAttempt
from gameshelf.games.clue_diced.presenters.casebook.levels import next_puzzle, puzzle_of_day


def test_the_next_case_stays_until_it_is_answered():
    ann = Detective("Ann")
    first = next_puzzle(Difficulty.EASY, ann)
    assert first == next_puzzle(Difficulty.EASY, ann) != next_puzzle(Difficulty.EASY, Detective("Ben"))
    ann.stars[first.key] = 0
    assert next_puzzle(Difficulty.EASY, ann).seed == first.seed + 1


@pytest.mark.parametrize("stored", ["stars", "unfinished"])
@pytest.mark.parametrize(
    ("level", "seat", "fingerprint"),  # Of the moves, taken with release 1.0.0.
    [("easy", 2, "75ba208e2477df2c"), ("normal", 1, "e42c8ecfede8a06d"), ("hard", 2, "a1c18fbb93318c06")],
)
def test_a_puzzle_stored_by_release_1_0_opens_as_the_case_that_it_was(stored, level, seat, fingerprint):
    key = f"{level}/20261224"
    ann = Detective("Ann", **{stored: {key: 2 if stored == "stars" else {"hints": 1}}})
    puzzle = puzzle_of_day(Difficulty(level), date(2026, 12, 24), ann).make("Detective")
    moves = b"".join(puzzle.match.record().splitlines()[1:])
    assert (puzzle.seat, sha256(moves).hexdigest()[:16]) == (seat, fingerprint)
    assert puzzle.view == puzzle.match.view(seat)  # Clues are ticked off by their number.
    attempt = PuzzleAttempt(puzzle, ann)
    assert (attempt.puzzle_id.key, attempt.stars or attempt.stars_at_stake) == (key, 2)


def test_a_series_from_release_1_0_finishes_its_begun_case_and_then_goes_on_with_short_ones():
    first = next_puzzle(Difficulty.EASY, Detective("Ann")).seed
    ann = Detective("Ann", {f"easy/{first}": 3}, {f"easy/{first + 1}": {}})
    assert next_puzzle(Difficulty.EASY, ann).key == f"easy/{first + 1}"
    ann.stars[f"easy/{first + 1}"] = 0
    assert next_puzzle(Difficulty.EASY, ann).key == f"easy/{first + 2}/short"
