"""The zoom at a table."""

import pytest
from PySide6.QtCore import QPointF, Qt

from gameshelf.decks import editing
from gameshelf.decks.deck import Frame
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from gameshelf.selftest.play_game import step, table_page, wait_until_wanted
from gameshelf.views.kit.overlay import top_overlay
from tests.pictures.making import CORNERS, near, quarters, saved
from tests.tables import plan_for


def hand_at(user, plan):
    user.window.start_game(plan, seed=1)
    while wait_until_wanted(user) != "answer":
        step(user)
    return [spot for key, spot in table_page(user).table.stage.spots.items() if key.startswith("hand:")]


def test_the_arrows_go_along_the_row_and_the_keyboard_goes_on_from_the_last_card_seen(user):
    hand = hand_at(user, plan_for("dixit", "pbb", first=0))
    user.tab_to(hand[0])
    user.key(Qt.Key.Key_Space)
    zoom, seen = top_overlay(user.window), []
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Left, Qt.Key.Key_Left):
        user.key(key)
        seen.append(zoom.accessibleName())
    user.press("previous")
    assert [*seen, zoom.accessibleName()] == [hand[place].accessibleName() for place in (1, 0, -1, -2)]
    user.key(Qt.Key.Key_Space)
    assert (top_overlay(user.window), user.window.focusWidget()) == (None, hand[-2])


@pytest.mark.parametrize(("turn", "order"), [(0, (0, 1, 2, 3)), (1, (2, 0, 3, 1))])
def test_it_shows_all_of_a_picture_that_its_card_crops(user, turn, order):
    deck = import_pictures("Wide", [FileContent("", saved(quarters(120 + 2 * more, 60))) for more in range(9)]).deck
    for card in deck.cards:
        editing.set_frame(deck.id, card.id, Frame(turn, 4, (0, 0)))
    plan = plan_for("dixit", "pbb", first=0, decks=(deck.id,), house_rules={"hand_size": 1, "cards_given": 1})
    hand_at(user, plan)[0].zoom_wanted.emit()
    user.settle()
    rect, shot = top_overlay(user.window).picture_rect(), user.window.grab().toImage()
    assert (rect.height() / rect.width() if turn else rect.width() / rect.height()) == pytest.approx(2.13, abs=0.15)
    inset = [QPointF(rect.width() * x, rect.height() * y) for y in (0.1, 0.9) for x in (0.1, 0.9)]
    colours = [shot.pixelColor((rect.topLeft() + point).toPoint()).getRgb()[:3] for point in inset]
    assert near(colours, [CORNERS[each] for each in order])
