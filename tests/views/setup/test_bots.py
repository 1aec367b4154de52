from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.i18n import ENGLISH
from gameshelf.presenters.setup.last_table import opening_plan


def test_set_up_introduces_each_bot_and_no_person(user):
    user.window.show_setup("dixit")
    user.settle()
    assert not user.find("face-0")
    assert user.find("face-1").accessibleName() == "The smallest and the keenest."
    user.choose("kind-1", 0)
    assert not user.find("face-1")


def test_children_at_the_table_reach_the_bots_and_are_remembered(user, monkeypatch):
    made = []
    monkeypatch.setattr(DixitBots, "prepare", lambda bots, progress: made.append(bots))
    user.window.show_setup("dixit")
    user.press("more")
    user.press("children")
    user.press("done")
    user.press("start")
    user.wait_for(lambda: made, "the bots")
    assert made[0].children
    assert opening_plan("dixit", user.window.settings, ENGLISH).options == {"children": True}
