from PySide6.QtCore import Qt

from gameshelf.engine.clue_diced.moves import Accuse, Roll, Skip, Suggest
from gameshelf.storage.saves import Save
from tests.games.clue_diced.deals import DEAL, PLAN, SHOWN, played


def test_the_chart_opens_from_memories_and_the_replay_and_a_wrong_accusers_line_ends(user):
    wrong = (*SHOWN, Skip(0), Accuse(0, ("brains:red", "brawn:purple")))
    right = (Roll(("white", "purple", "red"), "eye"), Suggest(1, DEAL.envelope), Skip(1), Accuse(1, DEAL.envelope))
    save = Save(played(DEAL, *wrong, *right), PLAN)
    save.write()
    save.close()
    user.window.show_memories()
    user.wait_for(lambda: user.find("chart"), "the tile")
    for way_on in ("replay", "back"):
        user.press("chart")
        user.wait_for(lambda: user.find("knowledge").series, "the chart")
        assert list(map(len, user.find("knowledge").series)) == [2, 3, 3]
        assert user.find("knowledge").accessibleDescription().startswith("Ann accused wrongly in turn 1")
        user.key(Qt.Key.Key_Escape)
        user.press(way_on)
