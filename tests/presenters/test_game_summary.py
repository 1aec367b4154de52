import pytest

from gameshelf.games.catalogue import GAMES
from gameshelf.presenters.game_summary import Summary
from gameshelf.storage.saves import read_saved
from tests.english import english
from tests.saving import one_round_game, saved_game
from tests.tables import summary_of


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("summarise", [summary_of, Summary])
def test_standings_list_every_seat_with_the_winners_first(game, summarise):
    _, match = saved_game(game, seed=2)
    summary, winners = summarise(match.view(None)), match.outcome.winners
    seats = [seat for seat, _ in summary.standings()]
    assert sorted(seats) == list(match.game.seats)
    assert sorted(seats[: len(winners)]) == sorted(winners)
    assert all(match.header.players[seat] in english(summary.verdict()) for seat in winners)
    assert all(name in english(summary.players()) for name in match.header.players)


@pytest.mark.parametrize("game", GAMES)
def test_every_seat_is_given_the_same_summary_as_the_room(game):
    for moves in (20, 40):
        _, match = saved_game(game, seed=2, moves=moves)
        summaries = [summary_of(match.view(seat)) for seat in (None, *match.game.seats)]
        assert len({(each.progress(), each.players(), each.memorable_line()) for each in summaries}) == 1


def test_dixit_counts_rounds_and_points():
    summary = summary_of(read_saved(one_round_game())[0].view(None))
    assert english((summary.verdict(), summary.result())) == ("Ben wins!", "Ben won")
    assert english(summary.standings()[0]) == (1, "5 points")
    assert english(summary.turn_name(2, 9)) == "Round 2 of 9"
