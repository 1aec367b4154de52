from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from gameshelf.decks.deck import default_deck
from gameshelf.engine.dixit.state import Phase
from gameshelf.games.dixit.presenters.presenter import DixitPresenter
from gameshelf.games.dixit.views.score_track import AREA, PAWN_SIZE, ScoreTrack
from gameshelf.games.dixit.views.table import DixitTable
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.selftest.play_game import play_to_the_end, step, table_page, wait_until_wanted
from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.storage.saves import Save
from gameshelf.views.kit.animation import Animator
from gameshelf.views.table.shared_looks import CardLook
from tests.tables import DECK, plan_for, random_moves

SHORT = {"target_score": 5}


def play_until(user, phase):
    page = table_page(user)
    while not (wait_until_wanted(user) == "answer" and page.table.snapshot.view.phase is phase):
        if phase is Phase.VOTE and user.find("use-curtain"):
            user.press("use-curtain")
        else:
            step(user)
    return page.table


def test_a_whole_game_by_keyboard_alone(user):
    user.window.start_game(plan_for("dixit", "ppb", house_rules=SHORT), seed=1)
    play_to_the_end(SimulatedUser(user.window, by_keyboard=True))
    assert max(table_page(user).host.view(None).scores) >= 5


@pytest.mark.parametrize(
    "house", [{"hand_size": 12, "cards_given": 3, "target_score": 1}, {"hand_size": 1, "target_score": 2}]
)
def test_house_rules_at_their_limits_can_be_played(user, house):
    user.window.start_game(plan_for("dixit", "pppp", house_rules=house), seed=1)
    play_to_the_end(user)
    assert table_page(user).host.view(None).outcome


def test_a_choice_is_not_final_until_it_is_confirmed(user):
    user.window.start_game(plan_for("dixit", "ppp", first=0), seed=1)
    table = play_until(user, Phase.GIVE)
    first, second, third = (f"hand:{card}" for card in table.snapshot.view.hand[:3])
    user.press(first)
    assert not user.find("confirm")
    user.drag(second, user.find(second).mapTo(user.window, QPoint(60, -20)))
    user.press(first)
    user.press(third)
    hand = table.snapshot.view.hand
    user.press("confirm")
    assert table_page(user).host.view(1).played == hand[1:3]


def test_ones_own_card_cannot_be_voted_for_and_says_why(user):
    user.window.start_game(plan_for("dixit", "pppp", first=0), seed=1)
    table = play_until(user, Phase.VOTE)
    view = table.snapshot.view
    own = user.find(f"slot:{view.table.index(view.played[0]) + 1}")
    assert "your card" in own.toolTip()
    user.press(own)
    user.key(Qt.Key.Key_Escape)  # The click has only zoomed it.
    assert not user.find("confirm")


def test_nothing_private_exists_behind_the_curtain(user):
    user.window.start_game(plan_for("dixit", "pppp", first=0, house_rules=SHORT), seed=2)
    page, cards, curtains = table_page(user), {card.id: card for card in default_deck().cards}, 0
    while step(user):
        if wait_until_wanted(user) == "lift":
            curtains += 1
            user.settle()
            public = {cards[card].image for card in page.host.view(None).table}
            looks = [sprite.look for sprite in page.table.stage.sprites.values() if isinstance(sprite.look, CardLook)]
            assert {look.picture.path for look in looks if "backs" not in look.picture.path.parts} == public
            assert not any(look.ring or look.dimmed for look in looks)
            said = " ".join(each.accessibleName() + each.toolTip() for each in user.window.findChildren(QWidget))
            assert {card.image for card in cards.values() if card.description in said} == public
            assert "your card" not in said.lower()
            assert page.findChild(QLineEdit).text() == ""
    assert curtains > 6


def test_pausing_and_resuming_a_save_both_drop_the_curtain(user):
    user.window.start_game(plan_for("dixit", "ppp", first=0), seed=1)
    hand = play_until(user, Phase.TELL).snapshot.view.hand
    user.press("menu")
    assert table_page(user).table.stage.keys("hand:") == []
    user.press("leave")
    user.press("continue")
    assert wait_until_wanted(user) == "lift"
    assert table_page(user).table.stage.keys("hand:") == []
    user.press("lift")
    assert table_page(user).table.snapshot.view.hand == hand


def test_cards_whose_pictures_are_missing_still_play(user):
    plan = plan_for("dixit", "ppp", house_rules={"target_score": 1})
    user.window.show_table(Save(plan.begin(DECK, 1), plan))
    play_to_the_end(user)
    assert "picture is missing" in table_page(user).table.stage.pieces["slot:1"].name


def scene(table):
    return {key: (sprite.look, sprite.pose, sprite.zValue()) for key, sprite in table.stage.sprites.items()}


@pytest.mark.parametrize(
    ("variant", "count", "reader", "target"),
    [("standard", *table) for table in ((4, None, 9), (4, 1, 9), (4, "open", 5), (7, 1, 1))]
    + [
        (variant, count, reader, target)
        for variant, count, target in (("open", 4, 6), ("together", 2, 2))
        for reader in (None, 1, "open")
    ],
)
def test_a_table_that_animated_to_a_position_equals_one_drawn_fresh(window, variant, count, reader, target):
    plan = plan_for("dixit", "p" * count, variant, house_rules={"extends": variant, "target_score": target})
    match = plan.begin(DECK[: plan.cards_needed], 1)
    moving, fresh = (DixitTable(DixitPresenter(plan), None) for _ in range(2))
    for table in (moving, fresh):
        table.setParent(window)  # Or Python would delete it from inside the destructor of its last spot.

    def snapshot(state):
        return Snapshot(
            match.game.open_view(state) if reader == "open" else match.game.view(state, reader), plan.players
        )

    moving.draw(snapshot(match.state))
    for move in random_moves(match, second_thoughts=0.2):
        state, notices = match.game.apply(match.state, move)
        face_down = [moving.stage.sprites[key] for key in moving.stage.keys("down:", "hand:")]
        for notice in notices:
            event = notice.seen_openly() if reader == "open" else notice.seen_by(reader)
            Animator(moving).play(moving.choreograph(event, snapshot(state)))
        if move.verb() == "lay":  # No sprite may carry its identity through the shuffle.
            assert not any(moving.stage.sprites[key] in face_down for key in moving.stage.keys("slot:"))
        landed = scene(moving)
        moving.draw(snapshot(state))
        fresh.stage.arrange({})
        fresh.draw(snapshot(state))
        assert scene(moving) == scene(fresh)
        # And the animation itself ended where things now lie, so that nothing jumps.
        for key in fresh.stage.keys("slot:", "pawn:", "vote:", "down:", "hand:"):
            assert replace(landed[key][1], flip=0) == scene(fresh)[key][1], key


@pytest.mark.parametrize(("target", "stones", "goal"), [(1, 1, 1), (15, 15, 15), (30, 30, 30), (100, 30, 10)])
def test_the_track_is_as_long_as_the_target_or_runs_in_laps(target, stones, goal):
    track = ScoreTrack(target)
    assert (track.stones, track.stone_for(target), track.stone_for(target + 4)) == (stones, goal, goal)
    assert all(AREA.contains(track.centre(stone)) for stone in range(stones + 1))


@pytest.mark.parametrize("target", [3, 5, 7])
def test_a_short_track_has_even_steps_and_room_for_the_pair_and_the_deck(target):
    track = ScoreTrack(target)
    steps = [track.centre(stone + 1).x() - track.centre(stone).x() for stone in range(target)]
    assert max(steps) < 1.1 * min(steps)
    first, second, _ = track.pawn_places([1, 1, 1])
    assert second.x() - first.x() >= PAWN_SIZE[0]


@pytest.mark.parametrize(("phase", "words"), [(Phase.GIVE, "Ann has chosen."), (Phase.VOTE, "Ann has voted.")])
def test_the_headline_stops_asking_as_soon_as_it_is_answered(user, phase, words):
    user.window.start_game(plan_for("dixit", "pbbb", first=1), seed=1)
    table, said = play_until(user, phase), []
    table.said.connect(said.append)
    step(user)
    wait_until_wanted(user)
    assert words in said
