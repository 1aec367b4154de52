import math
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QTransform

from gameshelf.controllers.table.seating import Bot
from gameshelf.engine.left_center_right.rules import MOST_DICE
from gameshelf.games.left_center_right.views import positions
from gameshelf.selftest.play_game import step, table_page, wait_until_wanted
from gameshelf.views.table.dice import GRIP, SIZE
from gameshelf.views.table.piece import TABLE_HEIGHT, TABLE_WIDTH
from tests.engine.left_center_right.playing import GAME
from tests.tables import plan_for


def begin(user, seats="ppp", **rules):
    user.window.start_game(plan_for(GAME, seats, "wild", first=0, house_rules=rules), seed=2)
    wait_until_wanted(user)
    return table_page(user)


@pytest.mark.parametrize("count", range(3, 13))
def test_seats_dice_and_pot_never_overlap(count):
    things = [positions.pot(count), *(place.rect for place in positions.places(count))]
    assert all(QRectF(0, 0, TABLE_WIDTH, TABLE_HEIGHT).contains(each) for each in things)
    assert not any(one.intersects(other) for one, other in combinations(things, 2))
    for seat, number in ((seat, number) for seat in range(count // 2 + 1) for number in (3, MOST_DICE)):
        dice = positions.dice(count, seat, number)
        assert len(dice) == number
        if number == 3:  # Large, and plainly the thrower's.
            middle = (dice[0].x + max(die.x for die in dice)) / 2, (dice[0].y + dice[-1].y) / 2
            away = [math.dist(middle, (each.centre.x, each.centre.y)) for each in positions.places(count)]
            assert (away.index(min(away)), dice[1].scale > 0.6) == (seat, True)
        for die in dice:
            side = SIZE * die.scale
            assert not any(map(QRectF(die.x - side / 2, die.y - side / 2, side, side).intersects, things))


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_a_whole_game_with_no_curtain_in_which_the_chips_on_show_are_the_engines(user, by_keyboard):
    user.by_keyboard = by_keyboard
    page = begin(user, "ppb", chips=2)
    while step(user):
        view, stage = page.table.snapshot.view, page.table.stage
        assert (page.director.curtain, user.find("see-cards")) == (None, None)
        if not page.director.busy:
            assert tuple(len(stage.keys(f"chip:{seat}:")) for seat in range(3)) == view.chips
    assert {f"{GAME}-throw", f"{GAME}-take", f"{GAME}-end"} == user.seen


def test_the_last_person_at_the_table_gets_no_curtain_either(user):
    page = begin(user, "ppb")
    page.session.seating.change_seat(1, Bot())
    assert (wait_until_wanted(user), page.director.curtain) == ("answer", None)


def test_the_setting_throws_for_people_and_leaves_them_the_choices(user):
    user.window.settings.auto_throw = True
    page = begin(user)
    assert (page.table.step.key, page.host.view(None).waiting) == ("take", (page.table.snapshot.view.thrower,))


@pytest.mark.parametrize("way", ["flick", "space"])
def test_dice_are_thrown_by(user, way):
    page = begin(user, die=["center"], chips=6)
    if way == "flick":
        dice = user.find(GRIP)
        user.drag(dice, dice.mapTo(user.window, dice.rect().center()) + QPoint(90, -60))
    else:
        user.key(Qt.Key.Key_Space)
    wait_until_wanted(user)
    assert page.host.view(None).chips == (3, 6, 6)


@pytest.mark.parametrize("seat", [3, 6])
def test_an_arrow_points_the_way_that_its_chip_goes(user, seat):
    user.window.start_game(plan_for(GAME, "p" * 12, first=seat, house_rules={"die": ["left", "center"]}), seed=1)
    wait_until_wanted(user)
    user.press(GRIP)
    wait_until_wanted(user)
    pieces = table_page(user).table.stage.pieces
    arrow = next(each for key, each in pieces.items() if key.startswith("rolled:") and each.look.face == "left")
    way = pieces[f"seat:{seat + 1}"].rect.center() - pieces[f"seat:{seat}"].rect.center()
    pointing = QTransform().rotate(arrow.pose.angle).map(QPointF(-1, 0))
    assert QPointF.dotProduct(way, pointing) > 0.99 * math.hypot(way.x(), way.y())


def test_house_rules_from_the_form(user):
    user.press(f"box-{GAME}")
    user.press("new-rules")
    user.type("title", "Long")
    user.type("chips", "7")
    user.press("more-wild")
    user.press("save")
    user.press("start")
    rules = table_page(user).host.view(None).rules
    assert (rules.chips, rules.dice, rules.die.count("wild"), len(rules.die)) == (7, 3, 1, 7)
