from dataclasses import replace

import pytest

from gameshelf.engine.clue_diced.moves import (
    Accuse,
    Deal,
    End,
    Eye,
    Finger,
    Magnifier,
    Question,
    Roll,
    Show,
    Skip,
    Suggest,
)
from gameshelf.games.clue_diced.selftest import place_die
from gameshelf.selftest.play_game import wait_until_wanted
from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.views.kit.overlay import top_overlay
from tests.games.clue_diced.deals import DEAL, PLAN, played, sight_of
from tests.games.clue_diced.views.staging import act_out, bare_table, sit_down, worked_out

UNANSWERED = Suggest(0, ("brains:green", "brawn:white"))
WRONG = ("brains:red", "brawn:blue")


def until_bonus(face):
    return DEAL, Roll(("green", "white", "red"), face), UNANSWERED


def answers(page):
    moves = []
    page.table.answered.connect(lambda move, _: moves.append(move))
    return moves


def test_dice_are_dragged_swapped_displaced_and_taken_back(user):
    page = sit_down(user, DEAL, Roll(("red", "yellow", "blue"), "eye"))
    moves, stage = answers(page), page.table.stage

    def names():
        return [stage.pieces[key].look.text for key in sorted(stage.keys("name:"))]

    place_die(user, 0, "brains", drag=True)
    assert not user.find("confirm")
    place_die(user, 1, "brawn")
    assert names() == ["Rita Ember", "Otto Brass"]
    place_die(user, 0, "brawn", drag=True)
    assert names() == ["Otto Brass", "Rita Ember"]
    place_die(user, 2, "brains")
    assert names() == ["Captain Marlin", "Rita Ember"]
    user.drag("die:0", user.find("plate:0").mapTo(user.window, user.find("plate:0").rect().center()))
    assert names() == ["Captain Marlin"]
    place_die(user, 1, "brawn")
    assert not moves
    user.press("confirm")
    assert moves == [Suggest(0, ("brains:blue", "brawn:yellow"))]


@pytest.mark.parametrize("by_keyboard", [False, True], ids=["mouse", "keyboard"])
@pytest.mark.parametrize(
    ("face", "presses", "move"),
    [
        ("magnifier", ["plate:1", "plate:2", "confirm"], Magnifier(0, 2)),
        ("question", ["plate:1", "confirm"], Question(0, 1)),
        ("eye", ["confirm"], Eye(0)),
        ("eye", ["skip"], Skip(0)),
        ("finger", ["suspect:brawn:blue", "suspect:brains:red", "confirm"], Finger(0, WRONG)),
    ],
)
def test_each_bonus(user, by_keyboard, face, presses, move):
    user = SimulatedUser(user.window, by_keyboard=by_keyboard)
    moves = answers(sit_down(user, *until_bonus(face)))
    for name in presses:
        user.press(name)
    assert moves == [move]


def test_an_accusation_starts_blank_is_confirmed_and_puts_a_wrong_accuser_out(user):
    page = sit_down(user, *until_bonus("eye"), Skip(0))
    moves = answers(page)
    user.press("accuse")
    for card in WRONG:
        assert not user.find("confirm")
        user.press(f"suspect:{card}")
    user.press("confirm")
    assert "If you are wrong, you are out" in top_overlay(user.window).accessibleName()
    user.press("think-again")
    assert not moves

    user.press("confirm")
    user.press("accuse-finally")
    assert moves == [Accuse(0, WRONG)]
    assert wait_until_wanted(user) == "got-it"
    assert "Doctor Frost (brains) and Iris Quill (brawn)" in top_overlay(user.window).accessibleName()
    user.press("got-it")
    user.press("gathered")
    assert wait_until_wanted(user) == "answer"
    assert page.table.presenter.spectators(page.table.snapshot.view) == (0,)
    assert page.table.stage.pieces["plate:0"].look.status == "Out, but shows cards"


def test_only_a_card_that_the_asker_has_seen_is_marked(user):
    def asks(seat):
        return Roll(("red", "yellow", "blue"), "eye"), Suggest(seat, ("brains:red", "brawn:yellow"))

    table = bare_table(user)
    history = [DEAL, *asks(0), Show(1, "brains:red"), Skip(0), End(0)]
    history += [*asks(1), Skip(1), End(1), *asks(2), Show(1, "brawn:yellow"), Skip(2), End(2), *asks(0)]
    table.draw(sight_of(played(*history), 1))
    assert table.stage.keys("seen:") == ["seen:brains:red"]


def test_house_rules_may_choose_the_roles_and_the_bonus_die(user):
    plan = replace(PLAN, house_rules={"roles": ["driver", "brains"], "bonus_die": ["finger"]})
    envelope, *hands = (
        tuple(card.replace("brawn", "driver") for card in cards) for cards in (DEAL.envelope, *DEAL.hands)
    )
    moves = answers(sit_down(user, Deal(envelope, tuple(hands)), Roll(("red", "red", "blue"), "finger"), plan=plan))
    place_die(user, 0, "brains")
    place_die(user, 1, "driver")
    user.press("confirm")
    assert moves == [Suggest(0, ("driver:red", "brains:red"))]


@pytest.mark.parametrize("seat", [None, 0])
def test_a_table_that_animated_to_a_position_equals_one_drawn_fresh(user, seat):
    moves = [*until_bonus("finger"), Finger(0, WRONG), Show(1, "brains:red"), Accuse(0, WRONG)]
    moves += [Roll(("green", "green", "white"), "question"), Suggest(1, ("brains:green", "brawn:green"))]
    moves += [Show(0, "brawn:green"), Question(1, 2), Accuse(1, DEAL.envelope)]
    table, match, animated = bare_table(user), played(), []
    table.draw(sight_of(match, seat))
    for move in moves:
        events = [notice.seen_by(seat) for notice in match.play(move)]
        act_out(table, events, sight_of(match, seat))
        worked_out(user, table)
        animated.append((table.snapshot, table.grab().toImage()))

    for move, (snapshot, picture) in list(zip(moves, animated, strict=True))[1::3]:
        table = bare_table(user)
        table.draw(snapshot)
        worked_out(user, table)
        assert table.grab().toImage() == picture, move


def test_the_dice_settle_on_the_engines_result(user):
    table, match = bare_table(user), played(DEAL)
    table.draw(sight_of(match, None))
    events = [notice.public for notice in match.play(Roll(("blue", "red", "blue"), "finger"))]
    film = [frame for frame in act_out(table, events, sight_of(match, None)) if isinstance(frame, dict)]

    in_the_air, landed = film[0], film[-1]
    assert all(in_the_air[key][0].spin != (0, 0) for key in table.stage.keys("die:"))
    assert all(landed[key][0] == table.stage.pieces[key].look for key in table.stage.keys("die:"))
    assert [landed[f"die:{die}"][0].sides[0].colour for die in range(3)] == ["blue", "red", "blue"]
    assert landed["die:bonus"][0].sides[0].face == "finger"
