"""What every game must do, at every variant and number of players."""

from dataclasses import replace
from itertools import chain, combinations

import pytest

from gameshelf.engine.luck import Luck
from gameshelf.engine.match import Match
from gameshelf.engine.moves import PlayerMove, encode_move
from gameshelf.engine.refusals import IllegalMove, Refusal
from gameshelf.engine.view import plain
from gameshelf.storage.records import parse_match
from tests.tables import DECK, EVERY_TABLE, finished_match, legal_moves, plan_for, random_moves


@pytest.fixture(params=EVERY_TABLE, ids=lambda table: "-".join(map(str, table)))
def plan(request):
    game, variant, count = request.param
    return plan_for(game, "p" * count, variant)


def cards_in(match):
    state = match.state
    if match.game.id == "dixit":
        return sorted(chain(state.pile, state.discards, *state.hands, *state.played)), sorted(DECK)
    return sorted(chain(state.envelope, *state.hands)), sorted(match.game.rules.cards if match.moves else ())


@pytest.mark.parametrize("seed", range(3))
def test_games_end_and_no_card_is_lost_or_doubled(plan, seed):
    match = plan.begin(DECK, seed)
    for _ in random_moves(match, seed):
        present, expected = cards_in(match)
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


def test_the_seed_decides_the_game(plan):
    assert finished_match(plan, 1).moves == finished_match(plan, 1).moves != finished_match(plan, 2).moves


def test_a_prompt_id_is_never_used_again(plan):
    match, answered = plan.begin(DECK, 1), set()
    for move in random_moves(match):
        assert not answered & {prompt.id for prompt in match.prompts}
        answered |= {prompt.id for prompt in match.prompts if isinstance(move, PlayerMove) and prompt.seat == move.by}
    assert len(answered) > 5


def test_every_move_that_a_view_offers_is_legal_and_no_other_seat_may_make_it(plan):
    match = plan.begin(DECK, 2)
    for _ in random_moves(match):
        waiting = [prompt.seat for prompt in match.prompts]
        for seat in waiting[:1]:
            for move in list(legal_moves(match.view(seat)))[:8]:
                match.game.apply(match.state, move)
                for other in {-1, *range(len(plan.players) + 1)} - set(waiting):
                    with pytest.raises(IllegalMove):
                        match.game.apply(match.state, replace(move, by=other))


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
            assert str(refusal) == refusal.wording.format(**refusal.values)  # noqa: PT017 - refusal is not certain
    assert refused > len(match.moves) / 2


def swapped(line, first, second):
    if isinstance(line, dict):
        return {key: swapped(value, first, second) for key, value in line.items()}
    if isinstance(line, list):
        return [swapped(item, first, second) for item in line]
    return {first: second, second: first}.get(line, line) if isinstance(line, str) else line


def all_that_is_told(match, lines, reader):
    twin = Match(match.game, match.header)
    events = [[notice.seen_by(reader) for notice in twin.play(twin.decode(line))] for line in lines]
    return plain(events), plain(twin.view(reader)), twin.state


def secret_twins(match, lines, reader):
    """Records that the reader cannot tell from this one, by the printed rules and without asking the engine."""
    if match.game.id == "dixit":
        seen = {card for line in lines if line["do"] == "lay" for card in line["cards"]}
        for line in lines:
            if reader is not None and line["do"] in ("deal", "draw"):
                seen |= set(line.get("hands", line.get("cards"))[reader])
        hidden = [card for card in chain(*match.state.played, *match.state.hands, DECK) if card not in seen]
        for first, second in list(combinations(hidden[:12], 2))[::9]:
            yield swapped(lines, first, second)
        if (last := lines[-1])["do"] == "vote" and last["by"] != reader and match.prompts[0].verbs == ("vote",):
            yield from ([*lines[:-1], last | {"slot": slot}] for slot in range(1, 7) if slot != last["slot"])
        return

    deal, state = lines[0], match.state
    if match.outcome or reader in state.out:
        return
    asked = {card for line in lines for card in line.get("cards", [line.get("card")])}
    colours = {colour for line in lines if line["do"] == "question" for colour in match.game.rules.colours}
    untouched = [card for card in match.game.rules.cards if card not in asked and not colours]
    own = () if reader is None else state.hands[reader]
    has_peeked = any(line["do"] == "eye" and line["by"] == reader for line in lines)
    for first, second in combinations([card for card in untouched if card not in own], 2):
        if not (has_peeked and deal["envelope"][0] in (first, second)):
            yield [swapped(deal, first, second), *lines[1:]]
    if not has_peeked:
        yield [deal | {"envelope": deal["envelope"][::-1]}, *lines[1:]]
    last = lines[-1]
    if last["do"] in ("show", "pick") and reader != state.detective and last["card"] not in own:
        holder = next(hand for hand in state.hands if last["card"] in hand)
        yield from ([*lines[:-1], last | {"card": card}] for card in holder if card != last["card"])


def test_two_games_that_differ_only_in_a_secret_look_the_same(plan):
    match, compared = plan.begin(DECK, 4), 0
    for number, _ in enumerate(random_moves(match)):
        if number > 18:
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
