"""From set-up to a suspect of one's own, and back."""

from PySide6.QtCore import Qt

from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import ENGLISH
from gameshelf.importing import skin_import
from gameshelf.presenters.setup.house_rules import rules_summary
from gameshelf.storage import character_names
from tests.pictures.making import quarters, saved, write
from tests.tables import plan_for
from tests.views.studio.driving import addresses, drop, rest

GAME = "clue-diced"


def test_a_dropped_photo_is_named_and_framed_and_set_up_has_them(user, tmp_path):
    user.window.show_setup(GAME, plan := plan_for(GAME, "ppb"))
    user.press("cast")
    drop(user, addresses(write(tmp_path, {"gran.png": saved(quarters())}) / "gran.png"), "portraits/red")
    user.type("character-name", "Grandma")
    user.press("turn")
    user.press("done")
    user.press("back")
    user.wait_for(lambda: user.find("start"), "set-up")
    assert user.window.page.draft.plan.players == plan.players
    assert (plan.rules["characters"]["red"], skin_import.stored("portraits/red").frame.turn) == ("Grandma", 1)
    assert rules_summary(GAMES[plan.game], plan, ENGLISH) == "The same as the usual rules at this table"


def test_a_taken_name_is_refused_and_house_rules_are_said_to_win(user):
    user.window.show_studio(plan=plan_for(GAME, house_rules={"characters": {"yellow": "Uncle Bob"}}))
    user.press("edit-portraits/red")
    user.type("character-name", "Rex")
    user.press("next")
    rest(user)
    assert "Uncle Bob" in user.find("name-note").text()
    user.type("character-name", " rex")
    assert ("Another character" in user.find("name-note").text(), user.find("done")) == (True, None)
    user.key(Qt.Key.Key_Escape)
    rest(user)
    assert character_names.own_names(GAME) == {"red": "Rex"}
    user.press("reset-portraits/red")
    rest(user)
    assert character_names.own_names(GAME) == {}
