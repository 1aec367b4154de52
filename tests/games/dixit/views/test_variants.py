"""The three ways to play at one screen: what a round costs, and what the screen gives away."""

from collections import Counter
from datetime import datetime
from itertools import groupby, pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from gameshelf.controllers.memories import PastGame
from gameshelf.engine.dixit.state import Phase
from gameshelf.games.dixit.views.album import Album
from gameshelf.selftest.play_game import play_to_the_end, step, table_page, wait_until_wanted
from tests.tables import deal, plan_for


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    monkeypatch.setenv("GAMESHELF_OFFLINE", "1")
    monkeypatch.setattr("gameshelf.models.store.installed", lambda model: None)


def start(user, seats, variant, **options):
    user.window.start_game(plan_for("dixit", seats, variant, **{"first": 0} | options), seed=1)
    wait_until_wanted(user)
    return table_page(user)


def headline(user):
    return user.find("headline").text()


def play_a_round(user, page):
    """With the fewest presses, and clues said aloud. It counts what was wanted, and all clicks and keys."""
    counts, click, key = Counter(), user.click, user.key
    user.click = lambda *given: (counts.update(["presses"]), click(*given))
    user.key = lambda *given: (counts.update(["presses"]), key(*given))
    while wait_until_wanted(user) and page.host.view(None).turn == 1:
        counts[wanted := wait_until_wanted(user)] += 1
        if wanted == "ballot":
            view = page.host.view(page.table.ballot.seat)
            user.type_blind(str(view.open_slots[0]))
            if view.phase is Phase.TELL:
                user.key(Qt.Key.Key_Return)
        elif wanted == "answer":
            for option in page.table.step.options[:1]:
                user.press(option.key)
            user.press("confirm")
        else:
            user.press(wanted)
    return counts


@pytest.mark.parametrize(
    ("variant", "seats", "presses", "hand_overs"),
    [("standard", "pppp", 19, 4), ("open", "pppp", 10, 0), ("together", "pp", 11, 2)],
)
def test_the_presses_and_hand_overs_of_a_round(user, variant, seats, presses, hand_overs):
    counts = play_a_round(user, start(user, seats, variant))
    assert (counts["presses"], counts["lift"]) == (presses, hand_overs)


def test_the_screen_is_the_same_whichever_card_the_storyteller_types(user):
    page = start(user, "ppp", "open")
    assert not user.find("see-cards")
    screens = []
    for number in "27":
        user.type_blind(number)
        screens.append((dict(page.table.stage.pieces), headline(user), user.window.focusWidget()))
        user.press("ballot-again")
    assert screens[0] == screens[1]
    user.type_blind("9")
    assert headline(user).startswith("No card has that number")
    user.type_blind("3")
    user.type("ballot-text", "far away")
    user.press("ballot-confirm")
    view = page.host.view(0)
    assert (view.played, view.clue) == ((view.table[2],), "far away")


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_what_is_typed_after_a_visit_to_the_menu_is_not_lost(user, by_keyboard):
    page, user.by_keyboard = start(user, "ppp", "open"), by_keyboard
    user.press("menu")
    assert not user.find_all("visit-")  # Nobody has cards to see.
    user.key(Qt.Key.Key_Escape)
    user.settle()
    assert by_keyboard or user.window.focusWidget() is page.table.ballot.field
    user.type_blind("3")
    user.press("ballot-confirm")
    view = page.host.view(0)
    assert view.played == (view.table[2],)


def test_a_refused_vote_is_not_held_against_the_next_voter(user):
    start(user, "ppp", "open")
    user.type_blind("1")
    user.press("ballot-confirm")
    wait_until_wanted(user)
    user.type_blind("0")
    assert "cannot count" in headline(user)
    user.type_blind("1")
    wait_until_wanted(user)
    assert ("cannot count" in headline(user), user.find("toast")) == (False, None)


@pytest.mark.parametrize(("seats", "wanted"), [("ppb", "answer"), ("ppp", "ballot")])
def test_a_vote_is_typed_only_if_another_person_could_use_it(user, seats, wanted):
    page = start(user, seats, "open")
    user.type_blind("1")
    user.type("ballot-text", "far away")
    user.press("ballot-confirm")
    assert wait_until_wanted(user) == wanted
    assert page.table.snapshot.view.seat is None


def test_the_room_is_called_back_for_a_lone_voter_after_the_storyteller_used_the_curtain(user):
    page = start(user, "ppb", "open")
    for name in ("use-curtain", "lift", "slot:3"):
        user.press(name)
    user.type("entry", "far away")
    user.press("confirm")
    user.press("gathered")
    assert wait_until_wanted(user) == "answer"
    assert {piece.look.ring for key, piece in page.table.stage.pieces.items() if key.startswith("slot:")} == {""}


@pytest.mark.parametrize(("variant", "seats"), [("open", "p" * 7), ("together", "pb")])
def test_a_game_by_keyboard_ends_with_an_album(user, variant, seats):
    user.by_keyboard = True
    page = start(user, seats, variant, first=None, house_rules={"extends": variant, "target_score": 2})
    play_to_the_end(user)
    room = page.host.view(None)
    album = Album(PastGame(page.host.record_path, datetime.now(), page.entry, page.host.plan, room), {}).html()
    assert album.count(b"<h2>") == len(room.rounds)
    assert (b"In tune in" in album) == (variant == "together")


def test_set_up_follows_the_players_and_remembers_the_scoring(user):
    user.press("box-dixit")
    draft = user.window.page.draft
    tile = user.find("variant-open").parentWidget()
    parts = [each.geometry() for each in tile.findChildren(QLabel)]
    assert [first.bottom() <= second.top() for first, second in pairwise(parts)] == [True, True]
    user.press("variant-publisher")
    for name, variant, count in [
        ("remove-3", "publisher", 3),
        ("remove-2", "together", 2),
        ("add-bot", "publisher", 3),
        ("variant-open", "open", 3),
        ("variant-together", "together", 2),
        ("variant-standard", "publisher", 3),
        ("variant-publisher", "standard", 3),
    ]:
        user.press(name)
        assert (draft.plan.variant, len(draft.plan.players), draft.problem()) == (variant, count, None), name


@pytest.mark.parametrize(
    ("seats", "variant", "phones", "is_picked"),
    [
        ("ppb", "standard", False, True),
        ("pp", "together", False, True),
        ("pbb", "standard", False, False),
        ("ppb", "standard", True, False),
        ("ppb", "open", False, False),
    ],
)
def test_a_storyteller_is_picked_among_people_who_cannot_see_their_cards(seats, variant, phones, is_picked):
    firsts = {
        deal(plan_for("dixit", seats, variant, phones=phones), seed).match.header.extras.get("first")
        for seed in range(8)
    }
    assert firsts == ({0, 1} if is_picked else {None})


def test_the_tip_on_skipping_comes_once(user):
    page, shown = start(user, "pbbb", "standard"), []
    tip = page.findChild(QWidget, "tip")
    page.table.drawn.connect(lambda: shown.append("In a hurry" in tip.accessibleName()))
    while page.host.view(None).turn < 3:
        step(user)
    assert [is_shown for is_shown, _ in groupby(shown)].count(True) == 1


@pytest.mark.parametrize(("variant", "rules"), [("open", {}), ("standard", {"play": "open", "table_size": 8})])
def test_nothing_speaks_of_my_cards_where_nobody_has_any(user, variant, rules):
    page = start(user, "ppb", variant, house_rules=rules)
    page.shared_screen.pass_to(0)
    assert user.find("lift").text() == "I am Ann: show me"
    user.press("lift")
    user.wait_for(lambda: user.find("hide-cards"), "her own view")
    buttons = [each.accessibleName() for each in page.findChildren(QPushButton) if each.isVisible()]
    buttons += [str(each.text) for step in page.table.panel.steps for each in step.buttons]
    assert ("Hide my choice" in buttons, [text for text in buttons if "my cards" in text.lower()]) == (True, [])
    assert "first" not in deal(plan_for("dixit", "ppb", variant, house_rules=rules), 1).match.header.extras
