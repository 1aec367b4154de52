import pytest

from gameshelf.controllers.worker import Worker
from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import ENGLISH
from gameshelf.presenters.setup.house_rules import as_house_rules, named_in_use, rules_list, with_house_rules
from gameshelf.storage.house_rules import checked
from gameshelf.storage.plans import COLOURS
from gameshelf.views.kit import pawns_and_emblems
from gameshelf.views.kit.pictures import art
from tests.saving import saved_game
from tests.tables import DECK, EVERY_TABLE, plan_for


def test_set_up_introduces_each_bot_and_no_person(user):
    user.window.show_setup("dixit")
    user.settle()
    assert not user.find("face-0")
    assert user.find("face-1").accessibleName() == "The smallest and the keenest."
    user.choose("kind-1", 0)
    assert not user.find("face-1")


def test_levels_are_offered_only_where_a_bot_has_a_choice(user):
    def kinds():
        choice = user.find("kind-1")
        return [choice.itemText(index) for index in range(choice.count())], choice.currentText()

    user.window.show_setup("left-center-right")
    user.settle()
    assert kinds() == (["Person", "Bot"], "Bot")
    user.choose("house-rules", 3)
    assert user.find("rules-summary").text() == "Each die has two stars."
    assert kinds() == (["Person", "Easy bot", "Normal bot", "Expert bot"], "Normal bot")


@pytest.mark.parametrize("game", GAMES)
def test_ready_made_rules_are_sound_and_change_every_table_that_lists_them(game):
    for _, variant, count in (each for each in EVERY_TABLE if each[0] == game):
        plan = plan_for(game, "p" * count, variant)
        for named in rules_list([], plan, GAMES[game].box.named_rules).named:
            chosen = with_house_rules(plan, checked(as_house_rules(named, game, ENGLISH)))
            assert named_in_use(GAMES[game].box.named_rules, chosen) is named
            assert chosen.begin(DECK, 1).game.rules != plan.begin(DECK, 1).game.rules


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_is_never_drawn_as_an_animal(user, monkeypatch, game):
    drawn = set()
    monkeypatch.setattr(pawns_and_emblems, "art", lambda name: drawn.add(name) or art(name))
    record, _ = saved_game(game, "pbb", house_rules={"target_score": 3} if game == "dixit" else {})
    for show in (user.window.resume_game, user.window.show_replay, lambda _: user.window.show_memories()):
        show(record)
        user.wait_for(lambda: not Worker.unfinished, "the page")
        user.settle()
        user.window.grab()
    assert len({name for name in drawn if name.startswith("faces/")}) == 2
    assert {name.split("/")[1] for name in drawn if not name.startswith("faces/")} == {COLOURS[0]}
