from dataclasses import replace
from pathlib import Path

import pytest

from gameshelf.engine.dixit.moves import Claim, Deal, Draw, Explain, Give, Lay, Retract, Tell, Vote
from gameshelf.engine.refusals import BadTable, IllegalMove, MalformedMove
from gameshelf.storage.records import parse_match, read_match
from tests.tables import DECK, plan_for


def dealt(count=4, variant=None, deck=DECK, **house):
    match = plan_for("dixit", "p" * count, variant, house_rules=house).begin(deck, seed=1)
    match.play(match.automatic_move())
    match.play(Claim(0))
    return match


def lay_in_seat_order(match):
    state, given = match.state, match.game.rules.cards_given
    match.play(Tell(state.storyteller, state.hands[state.storyteller][0], "homesick"))
    for prompt in match.prompts:
        match.play(Give(prompt.seat, state.hands[prompt.seat][:given]))
    match.play(Lay(tuple(card for cards in match.state.played for card in cards)))


def play_round(match, slots):
    lay_in_seat_order(match)
    for prompt, slot in zip(match.prompts, slots, strict=True):
        match.play(Vote(prompt.seat, *(slot if isinstance(slot, tuple) else [slot])))


@pytest.mark.parametrize(
    ("variant", "house", "slots", "scores"),
    [
        ("standard", {}, (1, 1, 1), (0, 2, 2, 2)),
        ("standard", {}, (3, 2, 2), (0, 4, 3, 2)),
        ("standard", {}, (1, 2, 3), (3, 4, 0, 0)),
        ("publisher", {}, (1, 2, 3), (3, 4, 1, 0)),
        ("standard", {}, (1, 2, 2), (3, 5, 0, 0)),
        ("standard", {"scoring": {"vote_bonus_cap": 1}}, (1, 2, 2), (3, 4, 0, 0)),
        ("standard", {"scoring": {"vote_bonus_cap": 0}}, (3, 2, 2), (0, 2, 2, 2)),
    ],
)
def test_the_last_vote_scores_the_round(variant, house, slots, scores):
    match = dealt(4, variant, **house)
    play_round(match, slots)
    assert match.state.scores == scores


def test_three_players_hold_seven_and_give_two():
    match = dealt(3)
    assert [len(hand) for hand in match.state.hands] == [7, 7, 7]
    lay_in_seat_order(match)
    assert match.view(1).open_slots == (1, 4, 5)
    match.play(Vote(1, 5))
    match.play(Vote(2, 1))
    assert match.state.scores == (3, 0, 4)


def test_the_game_ends_after_the_explanation_and_equal_scores_share_the_win():
    match = dealt(target_score=3)
    play_round(match, (1, 4, 3))
    assert match.outcome is None
    match.play(Explain(0, ""))
    assert match.outcome.winners == (0, 1)


def test_the_highest_score_wins_past_the_target():
    match = dealt(target_score=3)
    play_round(match, (1, 2, 2))
    match.play(Explain(0, ""))
    assert match.outcome.winners == (1,)


def test_a_short_pile_takes_in_earlier_discards_but_not_this_rounds_cards():
    match = dealt(deck=DECK[:29])
    play_round(match, (1, 1, 1))
    first_table = match.state.table
    match.play(Explain(0, ""))
    match.play(match.automatic_move())
    assert (match.state.storyteller, len(match.state.pile)) == (1, 1)
    play_round(match, (2, 2, 2))
    second_table, left_over = match.state.table, match.state.pile
    match.play(Explain(1, ""))
    with pytest.raises(IllegalMove, match="not in the draw pile"):
        match.play(Draw(tuple((card,) for card in second_table)))
    match.play(Draw(tuple((card,) for card in first_table)))
    assert (match.state.pile, match.state.discards) == (left_over, second_table)


@pytest.mark.parametrize(("count", "needed"), [(3, 26), (4, 28), (5, 35), (6, 42), (7, 49), (8, 56), (9, 54), (12, 72)])
def test_the_smallest_deck(count, needed):
    assert dealt(count, deck=DECK[:needed]).view(None).pile_size == needed - count * {3: 7, 9: 5, 12: 5}.get(count, 6)
    with pytest.raises(BadTable, match=f"at least {needed} cards"):
        dealt(count, deck=DECK[: needed - 1])


def test_the_order_of_the_deck_means_nothing():
    assert dealt(deck=DECK).state == dealt(deck=DECK[::-1]).state


def test_refusals_name_the_cause():
    def refusal(move):
        with pytest.raises(IllegalMove) as caught:
            match.play(move)
        return caught.value.code, str(caught.value)

    match = dealt()
    hands = match.state.hands
    assert refusal(Claim(1)) == ("tell_first", "Ann must first pick a card and give a clue")
    assert refusal(Tell(1, hands[1][0], "")) == ("not_storyteller", "Ben is not the storyteller: Ann is")
    assert refusal(Tell(0, hands[1][0], ""))[0] == "not_in_hand"
    assert refusal(Deal(hands))[0] == "tell_first"
    match.play(Tell(0, hands[0][0], ""))
    assert refusal(Give(0, hands[0][1:2]))[0] == "storyteller_gives"
    assert refusal(Give(1, hands[1][:2]))[0] == "give_count"
    for seat in (3, 1):
        match.play(Give(seat, hands[seat][:1]))
    assert refusal(Give(1, hands[1][1:2]))[0] == "already_gave"
    match.play(Give(2, hands[2][:1]))
    assert refusal(Lay(hands[0][:4]))[0] == "wrong_table"
    match.play(Lay(tuple(hand[0] for hand in hands)))
    assert refusal(Vote(1, 2)) == ("own_card", "Ben cannot vote for their own card")
    assert refusal(Vote(0, 2))[0] == "storyteller_votes"
    assert refusal(Vote(1, 0))[0] == refusal(Vote(1, 5))[0] == "no_such_slot"
    match.play(Vote(1, 1))
    assert refusal(Vote(1, 3))[0] == "already_voted"


def refused(match, move):
    with pytest.raises(IllegalMove) as caught:
        match.play(move)
    return caught.value.code


@pytest.mark.parametrize(
    ("variant", "slots", "scores"),
    [
        ("standard", (1, 1, (1, 2), (2, 1), 1, 1), (0, 3, 3, 2, 2, 3, 3)),  # All find it: no bonus for votes.
        ("standard", (3, 2, 2, 2, (2, 3), (3, 4)), (0, 5, 5, 3, 2, 2, 2)),  # Four votes on Ben's card count as three.
        ("standard", (1, (2, 1), 2, 2, (2, 3), (3, 4)), (3, 7, 5, 0, 0, 0, 0)),
        ("publisher", (1, (2, 1), 2, 2, (2, 3), (3, 4)), (3, 7, 5, 1, 0, 0, 0)),
    ],
)
def test_seven_players_may_vote_twice_and_gain_by_voting_once(variant, slots, scores):
    match = dealt(7, variant)
    play_round(match, slots)
    assert match.state.scores == scores


def test_the_bonus_for_one_vote_needs_a_second_to_be_allowed():
    match = dealt(7, votes=1)
    play_round(match, (1,) * 6)
    assert match.state.scores == (0, *[2] * 6)


def test_a_second_vote_is_for_another_slot_that_is_not_ones_own():
    small, large = dealt(6), dealt(7)
    lay_in_seat_order(small)
    lay_in_seat_order(large)
    assert refused(small, Vote(1, 1, 3)) == "one_vote"
    codes = [refused(large, Vote(1, 1, also)) for also in (1, 2, 0, 8)]
    assert codes == ["same_slot", "own_card", "no_such_slot", "no_such_slot"]


def test_a_record_has_also_only_for_a_second_vote():
    match = dealt(7)
    lay_in_seat_order(match)
    match.play(Vote(1, 1))
    match.play(Vote(2, 1, 5))
    assert match.record().splitlines()[-2:] == [
        b'{"by": 1, "do": "vote", "slot": 1}',
        b'{"by": 2, "do": "vote", "slot": 1, "also": 5}',
    ]
    assert parse_match(match.record()).state == match.state
    assert match.decode({"by": 3, "do": "vote", "slot": 1, "also": None}) == Vote(3, 1)
    with pytest.raises(MalformedMove, match=r"also.*whole number"):
        match.decode({"by": 3, "do": "vote", "slot": 1, "also": True})


def test_a_released_record_plays_with_one_vote():
    match = read_match(Path(__file__).parents[2] / "samples" / "records" / "v1-dixit.gameshelf")
    assert "votes" not in match.header.rules
    assert match.game.rules.votes == 1


def test_cards_taken_back_return_to_their_places_and_are_asked_for_again():
    match = dealt(3)
    hands = match.state.hands
    match.play(Tell(0, hands[0][0], ""))
    before = match.view(1)
    assert [refused(match, Retract(seat)) for seat in range(3)] == ["nothing_to_retract"] * 3
    match.play(Give(1, (hands[1][4], hands[1][1])))
    assert ([offer.seat for offer in match.offers], match.view(None).waiting) == ([1], (2,))
    match.play(Retract(1))
    assert replace(match.view(1), prompt=before.prompt) == before != match.view(1)
    match.play(Give(2, hands[2][:2]))
    match.play(Give(1, hands[1][:2]))
    assert refused(match, Retract(1)) == "nothing_to_retract"


def test_both_votes_are_taken_back_until_the_last_is_cast():
    match = dealt(7)
    lay_in_seat_order(match)
    assert refused(match, Retract(1)) == "nothing_to_retract"  # The card is on the table by now.
    match.play(Vote(1, 3, 4))
    match.play(Retract(1))
    for seat in range(1, 7):
        match.play(Vote(seat, 1))
    assert match.state.scores == (0, *[3] * 6)
    assert (match.offers, refused(match, Retract(1))) == ((), "nothing_to_retract")
