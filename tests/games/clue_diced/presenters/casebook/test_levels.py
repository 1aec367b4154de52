from gameshelf.bots.clue_diced.puzzles import Difficulty
from gameshelf.games.clue_diced.detective_profiles import (
    Detective,
)
from gameshelf.games.clue_diced.presenters.casebook.levels import next_puzzle


def test_the_next_case_stays_until_it_is_answered():
    ann = Detective("Ann")
    first = next_puzzle(Difficulty.EASY, ann)
    assert first == next_puzzle(Difficulty.EASY, ann) != next_puzzle(Difficulty.EASY, Detective("Ben"))
    ann.stars[first.key] = 0
    assert next_puzzle(Difficulty.EASY, ann).seed == first.seed + 1
