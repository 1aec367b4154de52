import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from gameshelf.app import report_fault
from gameshelf.cli import main, selftest
from gameshelf.games.catalogue import GAMES
from gameshelf.selftest.play_game import step, table_page, wait_until_wanted
from gameshelf.storage.household import Household
from gameshelf.storage.plans import Driver, Level
from gameshelf.storage.records import read_match
from gameshelf.storage.rulebooks import rulebook
from gameshelf.storage.settings import Settings
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.open_files import open_file
from tests.english import english
from tests.tables import finished_match, plan_for


def test_the_self_test_plays_every_game_and_pictures_every_screen(tmp_path, home):
    command = [sys.executable, "-m", "gameshelf", "selftest", "--screenshots", tmp_path / "shots"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("played to the end") == len(GAMES) + 2  # Dixit in three ways.
    assert len({shot.read_bytes() for shot in (tmp_path / "shots").glob("*.png")}) >= 12
    assert list(home.iterdir()) == []


def test_the_self_test_can_have_large_text(monkeypatch, home):
    monkeypatch.setenv("GAMESHELF_HOME", str(home))  # So that it is put back.
    monkeypatch.setattr(selftest, "_tour", lambda *_: Settings.load().text_size)
    assert main(["selftest", "--text-size", "150"]) == 150


def test_the_launcher_loads_nothing_heavy():
    script = (
        "import sys; from gameshelf.app import application; from gameshelf.views.window import Window;"
        "from gameshelf.games.catalogue import GAMES; app = application(); window = Window(GAMES);"
        "window.show_launcher(); window.show(); app.processEvents(); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "gameshelf.views.launcher.page" in loaded
    assert not {"numpy", "PIL", "aiohttp", "onnxruntime", "yaml", "gameshelf.engine"} & set(loaded)


def test_a_box_says_what_its_rules_file_says(qapp):
    for game, box in ((game, entry.box) for game, entry in GAMES.items()):
        book = rulebook(game)
        least = 1 if game == "dixit" else book.player_counts()[0]  # Together, with a bot as partner.
        assert english(box.players).startswith(f"{least}–{book.player_counts()[-1]}")
        assert english((box.title, tuple(box.variants))) == (book.resolve("")["title"], book.variants)


def test_a_first_game_is_two_clicks_away(user):
    user.press("box-clue-diced")
    user.press("start")
    assert [player.driver for player in table_page(user).host.plan.players] == [
        Driver.AT_COMPUTER,
        Driver.BOT,
        Driver.BOT,
    ]


@pytest.mark.parametrize(("name", "words"), [("  ", "Player 1 needs a name."), (" pip", "Two players are called Pip")])
def test_empty_and_equal_names_are_caught(user, name, words):
    user.press("box-dixit")
    user.type("name-0", name)
    assert words in user.find("problem").text()
    assert not user.find("start")


def test_set_up_starts_the_table_described_and_remembers_it(user):
    user.press("box-clue-diced")
    user.press("add-player")
    assert not user.find("add-player")
    user.type("name-0", "Ann")
    user.press("colour-0")
    user.press("pawn-purple")
    user.choose("kind-3", 3)
    user.choose("first", 4)
    user.press("remove-1")
    user.press("variant-master")
    user.press("more")
    user.press("routine_moves")
    user.press("done")
    user.press("start")
    plan = table_page(user).host.plan
    assert (plan.variant, plan.first, plan.routine_moves, plan.players[2].level) == ("master", 2, False, Level.EXPERT)
    assert (plan.players[0].name, plan.players[0].colour) == ("Ann", "purple")
    user.window.settings = Settings.load()
    user.window.show_setup("clue-diced")
    assert user.window.page.draft.plan == replace(plan, options={})


def test_a_seat_goes_to_a_bot_and_back_and_bots_alone_can_skip_to_the_end(user):
    user.window.start_game(plan_for("clue-diced", "pbb", first=0), seed=1)
    page = table_page(user)
    wait_until_wanted(user)
    assert not user.find("skip-to-end")
    user.press("menu")
    user.press("driver-0")
    assert page.table.snapshot.view.seat is None
    user.press("driver-0")
    assert page.table.snapshot.view.prompt
    user.press("driver-0")
    page.session.scheduler.thinking_ms = 600_000
    user.press("resume")
    user.press("skip-to-end")
    user.press("rematch")
    assert read_match(page.host.record_path).outcome
    assert table_page(user).host.plan.seats(Driver.AT_COMPUTER) == (0,)
    assert table_page(user).host.plan.first == 1


def test_players_text_stays_text(user):
    name = "<h1>A & B</h1>"
    user.window.start_game(plan_for("dixit", first=0).with_player(0, name=name), seed=1)
    assert wait_until_wanted(user) == "lift"
    assert "<h1>A && B</h1>" in user.find("lift").text()
    user.key(Qt.Key.Key_Escape)
    labels = [each for each in user.window.findChildren(QLabel) if name in each.text()]
    assert len(labels) >= 2
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}


def test_a_tip_shows_until_its_step_is_done_or_it_is_dismissed(user):
    user.window.start_game(plan_for("dixit", "pbb"), seed=1)
    wait_until_wanted(user)
    assert "Race to 30 points" in user.find("tip").accessibleName()
    user.press("tip")
    user.press("tip")
    assert not user.find("tip")
    step(user)
    wait_until_wanted(user)
    assert user.find("tip")
    step(user)
    user.window.show_launcher()
    assert Household.load().find("Ann").tips_read == ["dixit.goal", "dixit.claim", "dixit.tell"]


def test_whoever_waits_for_bots_is_told_how_to_skip_until_they_have(user):
    user.window.instant = False
    user.window.settings_changed()
    user.window.start_game(plan_for("clue-diced", "pbb", first=1), seed=1)
    user.press("go-on")  # The case file.
    user.wait_for(lambda: table_page(user).director.skip() and user.find("tip"), "the tip")
    assert "A click skips" in user.find("tip").accessibleName()
    user.wait_for(table_page(user).director.skip, "an animation")
    assert not user.find("tip")
    user.wait_for(lambda: Household.load().find("Ann").tips_read == ["skipping"], "the tip to be stored")


def test_a_fault_is_logged_and_told_and_the_game_is_kept(user, home, logbook):
    user.window.start_game(plan_for("clue-diced", "ppp"), seed=1)
    step(user)
    before = table_page(user).host.view(None)
    report_fault(user.window, ValueError, ValueError("the cause"), None)
    assert "ValueError: the cause" in (home / "gameshelf.log").read_text()
    assert "Every finished move is saved" in top_overlay(user.window).accessibleName()
    user.key(Qt.Key.Key_Return)
    user.press("continue")
    assert table_page(user).host.view(None) == before


def test_opening_records(user, tmp_path):
    lines = finished_match(plan_for("clue-diced")).record().splitlines(keepends=True)
    path = tmp_path / "game.gameshelf"
    path.write_bytes(b"".join([*lines[:2], b"oops\n"]))
    user.window.attempt(lambda: open_file(user.window, path))
    assert "line 3: the record is damaged" in top_overlay(user.window).accessibleName()
    user.press("ok")
    path.write_bytes(b"".join(lines[:3]))
    open_file(user.window, path)
    user.press("play-on")
    assert wait_until_wanted(user) == "lift"
