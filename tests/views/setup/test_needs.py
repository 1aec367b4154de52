"""“A child” and “Can’t read yet”: ticked in set-up, and felt at the table."""

import pytest
from PySide6.QtWidgets import QPushButton

from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.games.catalogue import GAMES
from gameshelf.games.clue_diced.murders import allows_murders
from gameshelf.selftest.play_game import step, table_page, wait_until_wanted
from gameshelf.storage.household import Household
from gameshelf.storage.household_file import Need
from gameshelf.views.kit.overlay import top_overlay
from tests.phones.conftest import isolated, network
from tests.phones.phoning import open_table
from tests.tables import legal_moves, plan_for

__all__ = ["isolated", "network"]


def tick(user, plan, name):
    user.window.show_setup(plan.game, plan)
    user.press("more")
    user.press(name)


def test_a_child_leaves_out_the_murders_wherever_she_sits(user):
    tick(user, plan_for("clue-diced", "ppb"), "child-1")
    assert not user.find("murders").isChecked()
    user.press("done")
    assert user.find("more-summary").text() == "A child: Ben"
    assert Household.load().find("Ben").needs == ["child"]
    assert not allows_murders(plan_for("clue-diced", "ppp"))
    assert allows_murders(plan_for("clue-diced", "pbb"))  # Ben is a bot here.


def test_set_up_says_where_the_needs_are_until_it_has_a_choice_to_sum_up(user):
    user.window.show_setup("dixit", plan_for("dixit", "ppb"))
    assert user.find("more-summary").text() == "Children, large print, reading aloud…"


def test_a_child_reaches_the_bots(user, monkeypatch):
    made = []
    monkeypatch.setattr(DixitBots, "prepare", lambda bots, progress: made.append(bots))
    tick(user, plan_for("dixit", "pbbb"), "child-0")
    assert not user.find("children")
    user.press("done")
    user.press("start")
    user.wait_for(lambda: made, "the bots")
    assert made[0].children


def test_the_bots_are_told_of_a_child_and_read_no_household(window):
    plan = plan_for("dixit", "pbbb")
    window.household.set_need("Ann", Need.CHILD, True)
    window.household.save()
    assert not GAMES["dixit"].bots(plan, remember=True).children
    assert GAMES["dixit"].bots(plan, seats_a_child=True).children


def test_a_stored_tick_for_children_is_honoured_and_can_be_taken_off(user):
    plan = plan_for("dixit", "pbbb").with_options(children=True)
    assert GAMES["dixit"].bots(plan, remember=True).children
    tick(user, plan, "children")
    assert not GAMES["dixit"].bots(user.window.page.draft.plan, remember=True).children


def test_whoever_cannot_read_gets_the_voice_and_has_her_clue_typed(user, monkeypatch):
    said = []
    monkeypatch.setattr(
        "gameshelf.controllers.system_speech.SystemSpeech.speak", lambda _, text, *rest: said.append(text) or True
    )
    monkeypatch.setattr(DixitBots, "prepare", lambda *_: None)
    tick(user, plan_for("dixit", "ppb", first=0), "cannot-read-0")
    user.press("done")
    user.press("start")
    user.wait_for(lambda: "Pass to Ann" in said, "the voice")
    user.press("lift")
    wait_until_wanted(user)
    assert not user.find("entry")
    user.press(user.find_all("hand:")[0])
    assert not user.find("dictate").icon().isNull()
    user.press("dictate")
    user.type("entry", "a cat")
    user.press("confirm")
    assert table_page(user).host.view(None).clue == "a cat"
    user.window.show_launcher()
    assert not user.window.voice.is_on


@pytest.mark.parametrize("cannot_read", [False, True])
def test_only_whoever_can_read_types_a_vote(headless, cannot_read):
    table = headless(plan_for("dixit", "pppb", first=3))
    table.evening.household.set_need("Ann", Need.CANNOT_READ, cannot_read)
    for prompt in table.host.prompts:
        table.host.submit(legal_moves(table.host.view(prompt.seat))[0], prompt.id)
    table.settle()
    table.screen.ask_first(0)
    assert (table.window.curtain, table.window.typing) == ((0, None) if cannot_read else (None, 0))
    table.screen.ask_first(1)
    assert table.settle().window.typing == 1


def test_the_need_follows_her_to_her_phone(user, network, monkeypatch):
    monkeypatch.setattr("gameshelf.controllers.system_speech.SystemSpeech.speak", lambda *_: True)
    user.window.evening.household.set_need("Ann", Need.CANNOT_READ, True)
    (ann,) = network.seat_everyone(open_table(user, people=1, bots=3))
    ann.play()
    user.wait_for(lambda: len(ann.table["screen"]["steps"]) == 2, "her turn to tell")
    buttons = ann.table["screen"]["steps"][0]["buttons"]
    assert [(each["key"], each["kind"], each["icon"]) for each in buttons] == [("dictate", "primary", "pencil")]


def test_the_dialogs_of_her_turn_have_a_picture_on_every_button(user, monkeypatch):
    def pictures():
        buttons = [each for each in top_overlay(user.window).findChildren(QPushButton) if each.isVisible()]
        return {each.objectName(): not each.icon().isNull() for each in buttons}

    monkeypatch.setattr("gameshelf.controllers.system_speech.SystemSpeech.speak", lambda *_: True)
    user.window.evening.household.set_need("Ann", Need.CANNOT_READ, True)
    user.window.start_game(plan_for("clue-diced", "ppb", first=0), 3)
    table, met = table_page(user).table, {}
    while not any(each.last_word for each in table.panel.steps):
        wait_until_wanted(user)
        met |= pictures() if top_overlay(user.window) else {}
        step(user)
    table.press(
        next(each for part in table.panel.steps for each in part.buttons if table.panel.step(each.goes_to).last_word)
    )
    assert top_overlay(user.window).objectName() == "last-word"
    met |= pictures()
    assert len(met) > 4
    assert [name for name, has_picture in met.items() if not has_picture] == []
