"""The open table and Together."""

import json
from dataclasses import replace

import pytest

from gameshelf.engine.dixit.moves import Claim, Explain, Give, Lay, Retract, Tell, Vote
from gameshelf.engine.record import Header, encode_line
from gameshelf.engine.refusals import BadTable, IllegalMove
from gameshelf.engine.rulefile.schema import BadRules
from gameshelf.storage.plans import Plan
from gameshelf.storage.records import parse_match
from gameshelf.storage.rulebooks import parse_house_rules, rulebook, shipped_rules_file
from tests.engine.dixit.contract import pieces
from tests.tables import DECK, NAMES, plan_for, random_moves


def begun(variant, count, deck=DECK, **house):
    match = plan_for("dixit", "p" * count, variant, house_rules=house).begin(deck, seed=1)
    match.play(match.automatic_move())
    match.play(Claim(0))
    return match


def open_round(match, *votes):
    """The storyteller picks slot 1."""
    match.play(Tell(match.state.storyteller, match.state.table[0], "homesick"))
    for prompt, vote in zip(match.prompts, votes, strict=True):
        match.play(Vote(prompt.seat, *(vote if isinstance(vote, tuple) else [vote])))
    match.play(Explain(match.state.storyteller, ""))


def lay_together(match):
    teller, hands = match.state.storyteller, match.state.hands
    match.play(Tell(teller, hands[teller][0], "homesick"))
    match.play(Give(1 - teller, hands[1 - teller][:1]))
    match.play(Lay((hands[0][0], hands[1][0], *(match.state.pile + match.state.discards)[:4])))


@pytest.mark.parametrize(
    ("votes", "scores"),
    [
        ((1, 1), (0, 2, 2)),
        ((2, 2), (0, 2, 2)),
        ((1, 8), (3, 3, 0)),
        ((1, (2, 1), 2, 2, 3, (4, 5)), (3, 4, 3, 0, 0, 0, 0)),
    ],
)
def test_the_open_table_gives_no_points_for_votes_on_a_card(votes, scores):
    match = begun("open", len(scores))
    open_round(match, *votes)
    assert match.state.scores == scores


def test_used_cards_are_replaced_in_their_slots_and_the_rest_stay():
    match = begun("open", 3)
    open_round(match, 3, 8)
    old, lay = match.state.table, match.automatic_move()
    assert [slot for slot in range(1, 9) if lay.cards[slot - 1] != old[slot - 1]] == [1, 3, 8]
    for cards, why in [
        (old, "not in the draw pile"),
        (lay.cards[::-1], "must stay in slot 2"),
        (lay.cards[:7], "8 slots, not 7"),
        ((*lay.cards[:7], lay.cards[0]), "twice"),
    ]:
        with pytest.raises(IllegalMove, match=why):
            match.play(Lay(cards))
    match.play(lay)
    assert (match.state.discards, match.state.storyteller) == ((old[0], old[2], old[7]), 1)
    with pytest.raises(IllegalMove, match="not on the table"):
        match.play(Tell(1, old[0], ""))


@pytest.mark.parametrize(("variant", "count", "needed"), [("open", 3, 16), ("open", 12, 16), ("together", 2, 18)])
def test_the_smallest_deck_lasts_a_whole_game(variant, count, needed):
    plan = plan_for("dixit", "p" * count, variant)
    with pytest.raises(BadTable, match=f"at least {needed}"):
        plan.begin(DECK[: needed - 1])
    match = plan.begin(DECK[:needed], 1)
    for _ in random_moves(match):
        assert pieces(match)[0] == sorted(DECK[:needed])
    assert match.state.round > 3


@pytest.mark.parametrize(("slots", "pair", "deck"), [((2, 1), 1, 0), ((2, 3), 0, 1), ((3, 1), 0, 1), ((3, 3), 0, 1)])
def test_the_pair_scores_only_if_both_are_right(slots, pair, deck):
    match = begun("together", 2, extends="together", target_score=1)
    lay_together(match)
    match.play(Vote(0, 6))
    match.play(Retract(0))
    with pytest.raises(IllegalMove, match="own card"):
        match.play(Vote(0, 1))
    for seat, slot in enumerate(slots):
        match.play(Vote(seat, slot))
    assert match.game.standing(match.state) == {"scores": [pair, pair], "misses": deck}
    assert not match.outcome
    match.play(Explain(0, ""))
    assert match.outcome.winners == ((0, 1) if pair else ())


def test_house_rules_apply_to_together_only_if_they_extend_it():
    old = parse_house_rules(b"game: dixit\ntarget_score: 15\nplayers: {min: 4}")
    plan = plan_for("dixit", "pp", "together", house_rules=old)
    assert [replace(plan, length=each).rules["target_score"] for each in ("short", "normal", "long")] == [3, 5, 7]
    assert plan_for("dixit", "pppp", "open", house_rules=old).rules["target_score"] == 15
    assert rulebook("dixit").flattened(old)["variants"]["together"]["target_score"] == 5
    new = parse_house_rules(b"game: dixit\nextends: together\ntarget_score: 9\nby_players: {2: {pile_cards: 2}}")
    rules = replace(plan, house_rules=new, length="short").rules
    assert (rules["target_score"], rules["pile_cards"]) == (9, 2)
    assert parse_house_rules(shipped_rules_file("dixit").read_bytes() + b"extends: together")


def test_a_headers_rules_always_apply_and_carry_over_to_a_rematch():
    header = Header("dixit", "together", NAMES[:2], {"target_score": 2}, {"deck": DECK})
    plan = Plan.of(parse_match(encode_line(header.encode())))
    assert plan.rules["target_score"] == 2
    assert plan.without_default_rules().house_rules == {"target_score": 2, "extends": "together"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("players: {min: 2}", "from 3 to 12"),
        ("extends: together\nplayers: {max: 3}", "seats only 2"),
        ("variants: {together: {players: {max: 3}}}", "from 2 to 2"),
        ("extends: together\nvotes: 2", "must be 1"),
        ("extends: together\npile_cards: 9", "from 1 to 8"),
        ("extends: open\ntable_size: 3", "from 4 to 12"),
        ("play: open", "extends"),
        ("extends: open\nby_players: {5: {play: together}}", "extends"),
    ],
)
def test_mistakes_in_a_variants_rules(text, words):
    with pytest.raises(BadRules, match=words):
        parse_house_rules(f"game: dixit\n{text}".encode())


@pytest.mark.parametrize(
    ("variant", "seats"), [("together", "bot,bot,bot"), ("open", "bot,bot"), ("standard", "bot,bot")]
)
def test_commands_check_the_variants_own_players(cli, variant, seats):
    status, _, error = cli("simulate", "dixit", "--variant", variant, "--seats", seats)
    assert (status, "players, not" in error) == (2, True)


def test_replay_prints_the_decks_score(cli, tmp_path):
    match = begun("together", 2)
    lay_together(match)
    match.play(Vote(0, 3))
    match.play(Vote(1, 1))
    (file := tmp_path / "a.gameshelf").write_bytes(match.record())
    result = json.loads(cli("replay", file, "--json")[1])
    assert (result["scores"], result["misses"], result["waiting"]) == ([0, 0], 1, [0])
