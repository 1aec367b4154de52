import pytest

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.moves import (
    Accuse,
    Deal,
    End,
    Eye,
    Finger,
    Magnifier,
    Pick,
    Question,
    Roll,
    Show,
    Skip,
    Suggest,
)
from gameshelf.engine.refusals import IllegalMove
from tests.tables import plan_for

ENVELOPE = ("brawn:red", "brains:blue")
HANDS = (
    ("brains:red", "brains:yellow", "brawn:yellow"),
    ("brains:green", "brawn:green", "brawn:blue"),
    ("brains:purple", "brains:white", "brawn:purple", "brawn:white"),
)
WRONG = ("brains:red", "brawn:red")


@pytest.fixture
def match():
    match = plan_for("clue-diced", first=0).begin(seed=1)
    match.play(Deal(ENVELOPE, HANDS))
    return match


def reach_bonus(match, face, spare="green"):
    """By suggesting the envelope's own cards, which nobody can disprove."""
    match.play(Roll(("red", "blue", spare), face))
    return match.play(Suggest(match.state.detective, ENVELOPE))


def refusal(match, move):
    with pytest.raises(IllegalMove) as caught:
        match.play(move)
    return caught.value.code


@pytest.mark.parametrize(
    ("variant", "count", "first", "sizes"),
    [
        ("detective", 3, 0, (3, 3, 4)),
        ("detective", 3, 1, (4, 3, 3)),
        ("detective", 4, 0, (2, 2, 3, 3)),
        ("detective", 4, 3, (2, 3, 3, 2)),
        ("master", 3, 2, (5, 5, 5)),
        ("master", 4, 1, (4, 3, 4, 4)),
    ],
)
def test_spare_cards_go_to_the_seats_that_play_last(variant, count, first, sizes):
    match = plan_for("clue-diced", "p" * count, variant, first=first).begin(seed=1)
    match.play(match.automatic_move())
    assert match.view(None).hand_sizes == sizes


def test_bad_deals_are_refused():
    match = plan_for("clue-diced", first=0).begin()
    assert refusal(match, Deal(ENVELOPE, HANDS[::-1])) == "hand_sizes"
    assert refusal(match, Deal(WRONG, HANDS)) == "bad_deal"
    assert refusal(match, Deal(("brains:blue", "brains:red"), HANDS)) == "bad_envelope"
    assert refusal(match, Deal(("driver:red", "brains:blue"), HANDS)) == "unknown_card"


def test_a_suggestion_uses_two_dice_on_two_roles(match):
    match.play(Roll(("red", "white", "white"), "eye"))
    assert refusal(match, Suggest(0, ("brains:red", "brawn:red"))) == "not_rolled"
    assert refusal(match, Suggest(0, ("brains:blue", "brawn:red"))) == "not_rolled"
    assert refusal(match, Suggest(0, ("brains:red", "brains:white"))) == "two_roles"
    match.play(Suggest(0, ("brawn:white", "brains:white")))
    assert match.view(None).dice.unused == ("red",)


def test_the_first_holder_going_left_shows_the_suggester_alone(match):
    asked = ("brains:white", "brawn:purple")
    match.play(Roll(("purple", "white", "red"), "eye"))
    notices = match.play(Suggest(0, asked))
    assert [notice.public for notice in notices] == [seen.Suggested(0, asked), seen.Passed(1, 0, asked)]
    assert refusal(match, Show(2, "brawn:white")) == "not_asked"
    assert refusal(match, Skip(0)) == "show_first"
    match.play(Show(2, "brawn:purple"))
    assert [match.view(seat).log[-1].card for seat in (0, 1, 2, None)] == ["brawn:purple", None, "brawn:purple", None]


def test_the_bonus_follows_even_when_nobody_disproved_and_must_match_the_die(match):
    assert reach_bonus(match, "eye")[-1].public == seen.Unanswered(0, ("brains:blue", "brawn:red"))
    assert refusal(match, Magnifier(0, 1)) == refusal(match, End(0)) == "bonus_first"
    match.play(Eye(0))
    assert [match.view(seat).log[-1].colour for seat in (0, 1, None)] == ["red", None, None]
    assert refusal(match, Eye(0)) == "end_first"


def test_the_magnifier_shows_a_card_that_its_holder_knows_of(match):
    reach_bonus(match, "magnifier")
    assert refusal(match, Magnifier(0, 0)) == "not_an_opponent"
    assert refusal(match, Magnifier(0, 3)) == "no_such_seat"
    match.play(Magnifier(0, 1))
    assert match.prompts == ()
    assert refusal(match, Pick("brains:white")) == "not_in_hand"
    match.play(Pick("brawn:blue"))
    assert [match.view(seat).log[-1].card for seat in (0, 1, 2)] == ["brawn:blue", "brawn:blue", None]


def test_the_question_is_about_the_unused_die_in_any_role(match):
    reach_bonus(match, "question")
    match.play(Question(0, 1))
    assert match.view(1).showable == ("brains:green", "brawn:green")
    match.play(Show(1, "brawn:green"))
    assert match.prompts[0].verbs == ("end", "accuse")


def test_only_the_one_questioned_passes(match):
    reach_bonus(match, "question")
    notices = match.play(Question(0, 2))
    assert [type(notice.public) for notice in notices] == [seen.Questioned, seen.Passed]
    assert match.prompts[0].verbs == ("end", "accuse")


def test_the_finger_never_wins(match):
    reach_bonus(match, "finger")
    assert refusal(match, Finger(0, ("brains:blue",))) == "each_role"
    match.play(Finger(0, ENVELOPE))
    assert (match.outcome, match.state.out, match.prompts[0].verbs) == (None, (), ("end", "accuse"))


def accuse(match, cards):
    seat = match.state.detective
    reach_bonus(match, "eye")
    match.play(Skip(seat))
    match.play(Accuse(seat, cards))


def test_a_wrong_accuser_alone_sees_the_envelope_and_still_shows_cards(match):
    accuse(match, WRONG)
    assert [match.view(seat).envelope for seat in (0, 1, None)] == [("brains:blue", "brawn:red"), (), ()]
    match.play(Roll(("yellow", "yellow", "red"), "magnifier"))
    match.play(Suggest(1, ("brains:yellow", "brawn:yellow")))
    match.play(Show(0, "brawn:yellow"))
    match.play(Magnifier(1, 0))
    match.play(Pick("brains:red"))
    match.play(End(1))
    reach_bonus(match, "eye")
    match.play(Skip(2))
    match.play(End(2))
    assert match.state.detective == 1


@pytest.mark.parametrize(("cards", "winners"), [(ENVELOPE, (2,)), (WRONG, ())])
def test_the_last_player_must_still_accuse_rightly(match, cards, winners):
    accuse(match, WRONG)
    accuse(match, WRONG)
    assert match.outcome is None
    accuse(match, cards)
    assert match.outcome.winners == winners
    assert match.view(None).envelope == ("brains:blue", "brawn:red")
