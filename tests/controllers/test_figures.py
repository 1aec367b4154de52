import os

from gameshelf.controllers.figures import figures_of
from gameshelf.controllers.memories import PastGame, Unreadable, past_games
from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import say
from gameshelf.presenters.game_summary import Share
from gameshelf.storage.household import Household
from tests.english import english
from tests.saving import one_round_game, saved_game


def named(rivals):
    return {each.player.name: times for each, times in rivals.items()}


def test_figures_add_up_over_games_whatever_the_seat_or_letter_case():
    os.utime(one_round_game(("ann", "Ben", "Cy", "Di")), (1e9, 1e9))
    one_round_game(("Cy", "Ann", "Ben", "Di"), seats="pppb")
    saved_game("dixit", moves=20)  # Unfinished, so it does not count.
    figures = figures_of(past_games(GAMES), Household())
    assert [(each.player.name, each.games, each.wins) for each in figures] == [
        ("Ann", 2, 1),
        ("Ben", 2, 1),
        ("Cy", 2, 0),
        ("Di", 1, 0),
        ("Di", 1, 0),
    ]
    ann, ben = figures[:2]
    assert (ann.shares[say("Clues that worked")], ben.shares[say("Storytellers’ cards found")]) == (
        Share(1, 1),
        Share(1, 2),
    )
    assert (named(ben.rivals[say("Fools most often")]), named(ben.rivals[say("Falls for")])) == (
        {"Cy": 1, "Di": 1},
        {"Ann": 1},
    )
    assert not figures[-1].player.is_person


def test_names_that_set_up_takes_for_one_are_one_person():
    for name in ("Sofia", "So\ufb01a", "Sofia\u200e"):  # A ligature, and a mark that comes with a pasted name.
        one_round_game((name, "Ben", "Cy", "Di"))
    assert [each.games for each in figures_of(past_games(GAMES), Household())] == [3, 3, 3, 3]


def test_accusations_are_counted():
    _, match = saved_game("clue-diced", seed=2)
    figures = figures_of(past_games(GAMES), Household())
    assert (
        sum(each.shares[say("Right accusations")].whole for each in figures)
        == sum(move.verb() == "accuse" for move in match.moves)
        > 1
    )
    assert [each.player.name for each in figures if each.shares[say("Right accusations")].part] == [
        match.header.players[seat] for seat in match.outcome.winners
    ]


def test_a_game_is_read_again_when_it_changes():
    path = one_round_game()
    assert [type(each) for each in past_games(GAMES)] == [PastGame]
    path.write_bytes(path.read_bytes().replace(b'"claim"', b"claim"))
    (damaged,) = past_games(GAMES)
    assert isinstance(damaged, Unreadable)
    assert (damaged.line, "damaged" in english(damaged.cause)) == (3, True)
