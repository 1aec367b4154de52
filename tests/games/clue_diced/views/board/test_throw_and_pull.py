import pytest
from PySide6.QtCore import QPoint, Qt

from gameshelf.engine.clue_diced.moves import Magnifier, Roll, Suggest
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.selftest.play_game import wait_until_wanted
from gameshelf.storage.saves import Save
from tests.games.clue_diced.deals import DEAL, played
from tests.tables import plan_for

SOLO = plan_for("clue-diced", "pbb", first=0)
MAGNIFYING = (
    DEAL,
    Roll(("green", "white", "red"), "magnifier"),
    Suggest(0, ("brains:green", "brawn:white")),
    Magnifier(0, 2),
)


def press_space(user):
    user.key(Qt.Key.Key_Space)


def turn_the_setting_on(user):
    user.window.show_settings()
    user.press("auto-throw")
    user.press("done")


@pytest.mark.parametrize(
    ("moves", "gesture"),
    [
        ((DEAL,), lambda user: user.press("dice")),
        ((DEAL,), lambda user: user.drag("dice", QPoint(600, 300))),
        ((DEAL,), press_space),
        ((DEAL,), turn_the_setting_on),
        (MAGNIFYING, lambda user: user.press("fan:0")),
        (MAGNIFYING, lambda user: user.press("fan:3")),
    ],
    ids=["click", "flick", "key", "setting", "first card", "last card"],
)
def test_chance_waits_for_the_hand_and_the_record_is_the_same_whatever_it_does(user, moves, gesture):
    match, expected = played(*moves, plan=SOLO), played(*moves, plan=SOLO)
    expected.play(expected.automatic_move())
    user.window.show_table(Save(match, SOLO))
    page = user.window.page
    assert wait_until_wanted(user) == "answer"
    assert page.table.step.key in (Phase.ROLL, Phase.PICK)
    gesture(user)
    user.wait_for(lambda: len(match.moves) > len(moves), "chance")
    assert page.host.record_path.read_bytes() == expected.record()
