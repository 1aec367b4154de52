"""Sheets on paper in the window, and what a turn costs the people at one screen, on paper and off it."""

from dataclasses import dataclass, replace
from functools import partial

import pypdfium2
import pytest
from PySide6.QtCore import QAbstractAnimation, QPoint, Qt

from gameshelf.engine.clue_diced.moves import Accuse, Eye, Show
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.games.catalogue import GAMES
from gameshelf.games.clue_diced.presenters.sheet.paper import sheet_owners
from gameshelf.games.clue_diced.views.scene_overlay import SceneOverlay
from gameshelf.games.clue_diced.views.sheet.on_paper import printout
from gameshelf.selftest.play_game import play_to_the_end, wait_until_wanted
from gameshelf.storage.saves import Save
from gameshelf.views.kit.animation import Animator
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.kit.printing import Paper, save_pdf
from gameshelf.views.play.page import TablePage
from gameshelf.views.theme import tuning
from tests.games.clue_diced.deals import ASKING, DEAL, PLAN, played
from tests.games.clue_diced.views.staging import all_words, click_cell, worked_out
from tests.games.clue_diced.views.test_secrecy import OTHER_DEAL
from tests.tables import plan_for

ON_PAPER = replace(PLAN, on_paper=True, routine_moves=True)


def open_table(user, *moves, plan=ON_PAPER):
    page = TablePage(user.window, GAMES[plan.game], Save(played(*moves, plan=plan), plan))
    user.window.open(page)
    user.settle()
    return page


def test_the_room_cannot_tell_two_hands_apart_at_any_press_of_an_open_turn(user):
    """Ann holds the cards that she names in one deal, and not in the other."""
    user.window.settings.show_tips = False  # The first turn would use them up.

    def film(deal):
        page, seen = open_table(user, deal, ASKING[0]), []
        presses = ["die:0", "socket:brains", "die:1", "confirm", "lift", "got-it", "confirm", "lift", "got-it"]
        for name in [*presses, "accuse", "suspect:brains:green", "suspect:brawn:white", "confirm"]:
            user.press(name)
            wait_until_wanted(user)
            if page.table.snapshot.view.seat is None:
                assert not user.find("hint")
                seen.append((name, all_words(page), page.grab().toImage()))
        return seen

    one, other = film(DEAL), film(OTHER_DEAL)
    assert len(one) == 11
    for mine, theirs in zip(one, other, strict=True):
        assert mine == theirs, mine[0]


def test_the_warning_of_an_accusation_is_behind_its_curtain(user):
    page = open_table(user, DEAL, *ASKING, Show(1, "brains:red"), Eye(0))
    for name in ("accuse", "suspect:brains:green", "suspect:brawn:purple", "confirm"):
        user.press(name)
    assert top_overlay(user.window) is page.director.curtain
    user.press("lift")
    assert "You hold" in top_overlay(user.window).accessibleDescription()
    user.press("accuse-finally")
    assert page.host._save.match.moves[-1] == Accuse(0, ("brains:green", "brawn:purple"))
    assert page.table.snapshot.view.seat is None


@pytest.mark.parametrize(("moves", "presses"), [(ASKING, ()), (ASKING[:1], ("see-cards", "visit-1"))])
def test_the_open_table_asks_nothing_while_a_curtain_waits(user, moves, presses):
    """Its button would lie under the curtain's own, and whoever pressed it would show the room a secret."""
    page = open_table(user, DEAL, *moves)
    for name in (*presses, "peek"):
        user.press(name)
    assert not page.table.controls.buttons


def test_enter_still_throws_the_dice_after_a_click_on_the_top_bar(user):
    page = open_table(user, DEAL)
    user.press("see-cards")
    user.key(Qt.Key.Key_Escape)
    user.wait_for(lambda: page.table.controls.is_armed, "the buttons")
    user.key(Qt.Key.Key_Return)
    assert page.host.view(None).dice


def test_the_sheet_is_one_press_from_a_secret_and_a_move_made_there_is_played_in_the_open(user):
    page = open_table(user, DEAL, *ASKING)
    user.press("lift")
    user.press("see-sheet")
    assert user.find("hint")
    assert page.table.sheet.isVisible()
    user.press("skip")
    assert page.table.snapshot.view.seat is None
    assert not page.table.sheet.isVisible()


def test_on_the_screen_a_shown_card_stays_once_its_reader_starts_marking(user, monkeypatch):
    page = open_table(user, DEAL, *ASKING, plan=replace(ON_PAPER, on_paper=False))
    user.wait_for(lambda: page.host.view(None).phase is Phase.BONUS and user.find("lift"), "the curtain")
    monkeypatch.setattr(tuning, "pace", 100)
    user.press("lift")
    scene = user.window.findChild(SceneOverlay, "secret")
    assert scene._clock.isActive()
    worked_out(user, page.table)
    click_cell(user, page.table, ("brains:blue", 2))
    assert not scene._clock.isActive()


def test_set_up_offers_paper_only_to_people_who_share_the_computer(user):
    user.window.show_setup("clue-diced", plan_for("clue-diced", "pbb"))
    user.settle()
    assert not user.find("on-paper")
    user.window.page.draft.make_person(1)
    for name in ("on-paper", "paper-sheets", "print-sheets"):
        user.press(name)
    assert user.find("save-pdf")
    user.press("cancel")
    user.press("start")
    assert user.window.page.host.plan.paper_seats == (0, 1)


def test_a_game_begun_on_the_screen_is_finished_on_paper(user):
    page = open_table(user, DEAL, ASKING[0], plan=replace(ON_PAPER, on_paper=False))
    for name in ("curtain-menu", "on-paper", "resume"):
        user.press(name)
    assert wait_until_wanted(user) == "answer"
    assert page.table.snapshot.view.seat is None
    user.by_keyboard = True
    play_to_the_end(user)
    assert page.host.view(None).outcome.winners


@pytest.mark.parametrize(
    ("seats", "owners"), [("ppb", ("Ann", "Ben", "Ann", "Ben")), ("pbpp", ("Ann", "Cy", "Di", ""))]
)
def test_a_page_has_sheets_for_as_many_whole_games_as_fit(seats, owners):
    assert sheet_owners(plan_for("clue-diced", seats)) == owners


@pytest.mark.parametrize(("paper", "width"), [(Paper.A4, 595), (Paper.LETTER, 612)])
def test_the_printed_page_has_the_tables_players_suspects_and_roles(window, tmp_path, paper, width):
    plan = plan_for("clue-diced", "pppp", "master", house_rules={"characters": {"red": "Aunt Vi"}})
    save_pdf(printout(plan, paper), tmp_path / "sheets.pdf")
    [page] = pypdfium2.PdfDocument(tmp_path / "sheets.pdf")
    text = " ".join(page.get_textpage().get_text_range().split())
    assert page.get_width() == width
    assert [text.count(each) for each in ("Ben", "Aunt Vi", "Brawn", "Driver")] == [5, 12, 4, 4]


@dataclass
class Cost:
    presses: int = 0
    curtains: int = 0
    presses_unseen: int = 0  # Made while the room looks away.
    unseen_ms: float = 0  # Of motion meanwhile, at normal speed.
    recap_ms: float = 0  # From her last press until the next player may throw.


def cost_of_a_turn(user, monkeypatch, plan):
    """Ann throws, asks, is shown a card, peeks into the envelope and ends her turn. She presses only what she must."""
    page, cost = open_table(user, DEAL, plan=plan), Cost()
    monkeypatch.setattr(page.host._save.match, "automatic_move", partial(loaded_dice, page.host._save.match))
    monkeypatch.setattr(tuning, "pace", 0.05)

    def is_unseen():
        return bool(page.director.curtain or page.table.snapshot.view.seat is not None)

    def start(animator):
        cost.unseen_ms += is_unseen() * animator.duration() / tuning.pace
        cost.recap_ms += (not hers) * animator.duration() / tuning.pace
        QAbstractAnimation.start(animator)

    def is_at_rest():
        moving = (each for each in user.window.findChildren(Animator) if each.state() is Animator.State.Running)
        leaving = (each for each in user.window.findChildren(SceneOverlay) if each._clock.isActive())
        return not any(moving) and not any(leaving)

    monkeypatch.setattr(Animator, "start", start)
    hers = ["dice", "die:0", "socket:brains", "die:1", "confirm", "confirm", "confirm"]
    while True:
        user.wait_for(lambda: wait_until_wanted(user) and is_at_rest(), "a rest")
        if (wanted := wait_until_wanted(user)) == "answer" and not hers:
            return cost
        cost.presses += 1
        cost.curtains += wanted == "lift"
        cost.presses_unseen += is_unseen()
        user.press(hers.pop(0) if wanted == "answer" else wanted)


def loaded_dice(match):
    return ASKING[0] if match.view(None).phase is Phase.ROLL else None


def test_on_paper_the_room_looks_away_only_for_two_presses_a_secret(user, monkeypatch):
    cost = cost_of_a_turn(user, monkeypatch, ON_PAPER)
    assert (cost.presses, cost.curtains, cost.presses_unseen) == (11, 2, 4)
    assert cost.recap_ms < 500
    assert 0 < cost.unseen_ms < 5000


def test_on_the_screen_a_turn_takes_eight_presses_and_its_recap_less_than_five_seconds(user, monkeypatch):
    cost = cost_of_a_turn(user, monkeypatch, replace(ON_PAPER, on_paper=False))
    assert (cost.presses, cost.curtains) == (8, 1)
    assert 3000 < cost.recap_ms < 5000


@pytest.mark.parametrize(("on_paper", "text_size"), [(True, 100), (True, 150), (False, 100)])
def test_the_curtain_leaves_the_public_log_in_sight_for_those_who_mark_paper(user, on_paper, text_size):
    user.window.settings.text_size = text_size
    user.window.settings_changed()
    page = open_table(user, DEAL, ASKING[0], plan=replace(ON_PAPER, on_paper=on_paper))
    page.shared_screen.pass_to(1)
    user.settle()
    log = page.table.log.rect().translated(page.table.log.mapTo(page, QPoint()))
    under_curtain = page.grab(log).toImage()
    user.press("peek")
    assert page.table.log.view.seat is None
    assert (page.grab(log).toImage() == under_curtain) == on_paper
