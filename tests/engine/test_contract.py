"""What every game must do, at every variant and number of players.

A game's folder of tests has a `contract.py`, with `pieces`, `stopped_winners` and, if it has secrets, `secret_twins`.
"""

from dataclasses import fields, replace
from functools import partial
from importlib import import_module
from itertools import islice

import pytest

from gameshelf.engine.luck import Luck
from gameshelf.engine.match import Match
from gameshelf.engine.moves import PlayerMove, Stop, encode_move
from gameshelf.engine.refusals import IllegalMove, Refusal
from gameshelf.engine.view import Outcome, Stopped, plain
from gameshelf.storage.records import parse_match
from tests import tables
from tests.tables import DECK, EVERY_TABLE, finished_match, legal_moves, plan_for

random_moves = partial(tables.random_moves, second_thoughts=0.1)


@pytest.fixture(params=EVERY_TABLE, ids=lambda table: "-".join(map(str, table)))
def plan(request):
    game, variant, count = request.param
    return plan_for(game, "p" * count, variant)


def printed_rules(game):
    return import_module(f"tests.engine.{game.replace('-', '_')}.contract")


@pytest.mark.parametrize("seed", range(3))
def test_games_end_and_no_piece_is_lost_or_doubled(plan, seed):
    match = plan.begin(DECK, seed)
    for _ in random_moves(match, seed):
        present, expected = printed_rules(plan.game).pieces(match)
        assert present == expected
    assert match.prompts == ()
    assert match.automatic_move() is None
    with pytest.raises(IllegalMove, match="over"):
        match.play(match.moves[-1])


def test_a_replayed_record_equals_the_live_game(plan):
    match = plan.begin(DECK, 5)
    for number, _ in enumerate(random_moves(match)):
        if number % 23 == 0:
            assert parse_match(match.record()).state == match.state
    replayed = parse_match(match.record())
    assert (replayed.state, replayed.outcome, replayed.record()) == (match.state, match.outcome, match.record())


def test_any_seat_may_stop_the_game_at_any_moment(plan):
    match, rules, count = plan.begin(DECK, 7), printed_rules(plan.game), len(plan.players)
    for number, move in enumerate(islice(random_moves(match), 70)):
        stopped = Match(match.game, match.header)
        stopped.state, stopped.moves = match.state, match.moves.copy()
        with pytest.raises(IllegalMove, match="no seat"):
            stopped.play(Stop(count))
        notices = stopped.play(stopped.decode({"by": number % count, "do": "stop"}))
        assert notices[0].public == Stopped(number % count)
        assert stopped.outcome == Outcome(rules.stopped_winners(match.view(None)), stopped=True)
        assert match.game.standing(stopped.state) == match.game.standing(match.state)
        assert rules.pieces(stopped)[0] == rules.pieces(match)[0]
        assert (stopped.prompts, stopped.offers, stopped.automatic_move()) == ((), (), None)
        assert stopped.view(0).waiting == ()
        for later in (move, Stop(0)):
            with pytest.raises(IllegalMove, match="over"):
                stopped.play(later)
    assert parse_match(stopped.record()).state == stopped.state


def test_the_seed_decides_the_game(plan):
    assert finished_match(plan, 1).moves == finished_match(plan, 1).moves != finished_match(plan, 2).moves


def test_a_prompt_id_is_never_used_again(plan):
    match, answered = plan.begin(DECK, 1), set()
    for move in random_moves(match):
        questions = (*match.prompts, *match.offers)
        assert not answered & {prompt.id for prompt in questions}
        answered |= {prompt.id for prompt in questions if isinstance(move, PlayerMove) and prompt.seat == move.by}
    assert len(answered) > 5


def test_every_listed_choice_is_accepted_and_no_other_seat_may_make_it(plan):
    match, tried = plan.begin(DECK, 2), 0
    for _ in islice(random_moves(match), 60):
        waiting = [prompt.seat for prompt in match.prompts]
        for prompt in match.prompts[:1]:
            assert prompt == match.view(prompt.seat).prompt
            assert prompt.verbs == tuple(choice.kind.verb() for choice in prompt.choices)
            for move in legal_moves(match.view(prompt.seat)):
                match.game.apply(match.state, move)
                tried += 1
            for move in legal_moves(match.view(prompt.seat))[:8]:
                for other in {-1, *range(len(plan.players) + 1)} - set(waiting):
                    with pytest.raises(IllegalMove):
                        match.game.apply(match.state, replace(move, by=other))
    assert tried > 5


def test_an_offer_is_open_to_its_seat_alone_and_holds_nobody_up(plan):
    match, offered = plan.begin(DECK, 2), set()
    for _ in islice(random_moves(match), 60):
        offers = {offer.seat: offer for offer in match.offers}
        assert not offers or match.prompts
        assert not offers.keys() & set(match.view(None).waiting)
        offered |= {type(move) for offer in offers.values() for move in offer.moves()}
        for seat in match.game.seats:
            assert match.view(seat).offer == offers.get(seat)
            if seat in offers:
                [move] = offers[seat].moves()
                match.game.apply(match.state, move)
            for kind in () if seat in offers else offered:
                with pytest.raises(IllegalMove):
                    match.game.apply(match.state, kind(seat))


def essence(move, prompt):
    """Without typed text, and with its cards in any order."""
    typed = {choice.text for choice in prompt.choices}
    line = {key: value for key, value in encode_move(move).items() if key not in typed}
    return repr({key: sorted(value) if isinstance(value, list) else value for key, value in line.items()})


def test_an_unlisted_move_is_refused(plan):
    """Tries what any seat was offered at any moment of the game, and mixtures of those moves' fields."""
    match, luck, positions = plan.begin(DECK, 6), Luck(1), []
    for _ in islice(random_moves(match), 60):
        positions += [(match.state, prompt) for prompt in match.prompts[:1]]
    offered = {}
    for move in (move for _, prompt in positions for move in prompt.moves()):
        offered.setdefault(type(move), []).append(move)
    refused = 0
    for state, prompt in positions:
        listed = {essence(move, prompt) for move in prompt.moves()}
        for moves in offered.values():
            for _ in range(12):
                mixed = {field.name: getattr(luck.pick(moves), field.name) for field in fields(moves[0])}
                move = replace(moves[0], **mixed | {"by": prompt.seat})
                if essence(move, prompt) not in listed:
                    with pytest.raises(IllegalMove):
                        match.game.apply(state, move)
                    refused += 1
    has_one_answer = len(offered) == 1 and all(len(list(prompt.moves())) == 1 for _, prompt in positions)
    assert refused or has_one_answer


def test_a_damaged_move_is_refused_and_changes_nothing(plan):
    match, luck, refused = plan.begin(DECK, 3), Luck(0), 0
    junk = [None, True, -1, 0, 99, 1.0, "", "chance", "brains:red", [], [[]], ["c1", "c1"], [1], {}]
    for move in random_moves(match):
        line = encode_move(move)
        line[luck.pick(list(line))] = luck.pick(junk)
        trial = Match(match.game, match.header)
        trial.state = match.state
        try:
            trial.play(trial.decode(line))
        except Refusal as refusal:
            refused += 1
            assert (trial.state, trial.moves) == (match.state, [])
            assert str(refusal) == str(refusal.cause.wording(**refusal.values))  # noqa: PT017 - refusal is not certain
    assert refused > len(match.moves) / 2


def all_that_is_told(match, lines, reader):
    twin = Match(match.game, match.header)
    events = [[notice.seen_by(reader) for notice in twin.play(twin.decode(line))] for line in lines]
    return plain(events), plain(twin.view(reader)), twin.state


def test_two_games_that_differ_only_in_a_secret_look_the_same(plan):
    match, compared = plan.begin(DECK, 4), 0
    if not (secret_twins := getattr(printed_rules(plan.game), "secret_twins", None)):
        for move in random_moves(match):
            assert not any(notice.private for notice in match.game.apply(match.state, move)[1])
            assert replace(match.view(0), seat=None, prompt=None) == match.view(None)
        return
    for number, _ in enumerate(random_moves(match)):
        if number > max(18, 2 * len(plan.players) + 6):
            break
        lines = [encode_move(move) for move in match.moves]
        for reader in (None, number % len(plan.players)) if lines else ():
            *truth, state = all_that_is_told(match, lines, reader)
            for twin in list(secret_twins(match, lines, reader))[-8:]:
                try:
                    *told, twin_state = all_that_is_told(match, twin, reader)
                except IllegalMove:
                    continue
                assert told == truth
                compared += twin_state != state
    assert compared > 30
