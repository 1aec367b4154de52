import pytest

from gameshelf.bots.left_center_right import LcrBots
from gameshelf.engine.luck import Luck
from gameshelf.storage.plans import Level
from tests.engine.left_center_right.playing import played


@pytest.mark.parametrize(("level", "targets"), [(Level.EASY, {0, 1, 3, 4}), (Level.NORMAL, {1}), (Level.EXPERT, {4})])
def test_the_levels_differ_in_whom_they_take_from(level, targets):
    view = played("left left dot", "dot dot dot", "wild dot dot", seats="ppppp").view(2)
    assert view.chips == (1, 5, 3, 3, 3)
    assert {LcrBots().choose(view, level, Luck(seed)).target for seed in range(30)} == targets
