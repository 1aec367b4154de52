from gameshelf.engine.dixit.moves import Explain
from gameshelf.games.dixit.presenters import status_text
from gameshelf.games.dixit.presenters.highlights import highlights
from gameshelf.games.dixit.presenters.summary import DixitSummary
from tests.engine.dixit.test_game import dealt, play_round
from tests.english import english


def played(count, *rounds):
    """Each seat's card lies in the slot of its own number, from 1."""
    match = dealt(count)
    for slots in rounds:
        play_round(match, slots)
        match.play(Explain(match.state.storyteller, ""))
        match.play(match.automatic_move())
    return match.view(None)


def test_the_best_moments():
    view = played(5, (1, 1, 1, 2), (2, 2, 3, 3), (4, 4, 3, 4), (4, 1, 1, 3))
    assert english([(view.rounds.index(each.told), each.slot, each.text) for each in highlights(view)]) == [
        (1, 2, "2 of 4 found Ben’s card."),
        (2, 4, "Di’s card fooled 3 players."),
        (3, 4, "Only Ann understood Di."),
    ]


def test_a_game_in_which_nobody_was_fooled_has_only_a_pair():
    assert english([each.title for each in highlights(played(4, (1, 1, 1)))]) == ["Who understood whom"]


def test_second_votes_are_in_the_reasons_and_the_figures():
    view = played(7, (1, (2, 1), 2, 2, (2, 3), (3, 4)))
    [told] = view.rounds
    assert english([status_text.score_reason(view, told, seat) for seat in (1, 2)]) == [
        "+4 found it in one vote, +3 fooled 4 players",
        "+3 found it, +2 fooled Flo and Gus",
    ]
    assert english(status_text.owner_and_voters(view, told, 1)) == "From Ann. Votes: Ben and Cy."
    summary = DixitSummary(view)
    assert english(summary.shares(2))["Storytellers’ cards found"].part == 1
    assert english(summary.rivals(5))["Falls for"] == [1, 2]
