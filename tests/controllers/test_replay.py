import pytest

from gameshelf.controllers.replay import Onlooker
from gameshelf.engine.clue_diced.view import Showed
from gameshelf.engine.match import Match
from tests.saving import replay_of, saved_game


def cues_of(replay):
    cues = []
    replay.cued.connect(cues.append)
    replay.seek(0)
    while not replay.at_end:
        replay.step()
    return cues[1:]


@pytest.mark.parametrize("game", ["dixit", "clue-diced"])
def test_a_seat_sees_what_it_saw_in_the_game_but_is_asked_nothing(game):
    path, match = saved_game(game)
    replay, live = replay_of(path), Match(match.game, match.header)
    replay.look_as(1)
    for move, cue in zip(match.moves, cues_of(replay), strict=True):
        assert cue.events == tuple(notice.seen_by(1) for notice in live.play(move))
        assert cue.snapshot.view.hand == live.view(1).hand
        assert (cue.snapshot.prompts, cue.snapshot.view.prompt) == ((), None)


def test_the_open_view_shows_what_was_shown_but_is_dealt_nobodys_hand():
    cues = cues_of(replay_of(saved_game("clue-diced")[0]))
    shown = [event.card for cue in cues for event in cue.events if isinstance(event, Showed)]
    assert shown
    assert None not in shown
    assert cues[0].events[0].cards == ()
    assert all(cues[0].snapshot.view.open_hands)


@pytest.mark.parametrize("game", ["dixit", "clue-diced"])
def test_an_unfinished_game_shows_only_what_is_public(game):
    path, match = saved_game(game, moves=7)
    replay, live = replay_of(path), Match(match.game, match.header)
    for viewpoint in (Onlooker.OPEN, 0):
        replay.look_as(viewpoint)
    for move, cue in zip(match.moves, cues_of(replay), strict=True):
        assert cue.events == tuple(notice.public for notice in live.play(move))
        assert cue.snapshot.view == live.view(None)


def test_jumps_by_turn():
    replay = replay_of(saved_game("dixit", "pppp")[0])
    places = []
    for jump in (replay.next_turn, replay.next_turn, replay.step, replay.previous_turn, replay.previous_turn):
        jump()
        places.append(replay.position)
    assert places == [12, 22, 23, 22, 12]  # The deal and the claim, then ten moves a round.
    replay.seek(10**6)
    replay.next_turn()
    assert replay.at_end
