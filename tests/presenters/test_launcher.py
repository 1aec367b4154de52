from datetime import datetime
from pathlib import Path

from gameshelf.games.catalogue import GAMES
from gameshelf.presenters.launcher import continue_offer
from gameshelf.storage.game_list import SavedGame
from gameshelf.storage.household import Household
from tests.english import english


def saved(game, *, over=False):
    return SavedGame(Path(f"{game}.gameshelf"), game, ("Ann", "Ben", "Cy"), datetime(2026, 1, 1), over)


def test_only_an_unfinished_game_that_can_be_played_is_offered():
    others = [saved("clue-diced", over=True), saved("from-a-later-release"), saved("")]
    assert continue_offer(others, GAMES, Household) is None
    offer = continue_offer([*others, saved("dixit")], GAMES, Household)
    assert (offer.game, english(offer.players), offer.all_button) == (saved("dixit"), "Ann, Ben and Cy", None)


def test_the_first_is_offered_and_all_are_counted():
    offer = continue_offer([saved("clue-diced"), saved("dixit")], GAMES, Household)
    assert english([offer.title, offer.all_button]) == ["Clue Diced", "All 2"]
