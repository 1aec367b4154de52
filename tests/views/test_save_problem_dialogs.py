"""Nobody leaves an unsaved game, or plays on with part of one, without being told."""

import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLabel, QPushButton

from gameshelf.engine.left_center_right.moves import Throw
from gameshelf.games.catalogue import GAMES
from gameshelf.storage.game_list import table_file
from gameshelf.storage.plans import Driver
from gameshelf.storage.saves import read_saved
from gameshelf.storage.settings import Settings
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.language import use_language
from gameshelf.views.launcher.page import Launcher
from gameshelf.views.window import Window
from tests.saving import saved_game
from tests.tables import plan_for


@pytest.fixture
def disk(monkeypatch):
    """Full while `disk.full` is true."""
    real = os.fsync

    def fsync(descriptor):
        if fsync.full:
            raise OSError(28, "No space left on device")
        real(descriptor)

    fsync.full = False
    monkeypatch.setattr(os, "fsync", fsync)
    yield fsync
    fsync.full = False


@pytest.fixture
def page(user, disk):
    """A table with a note that the disk had no room for."""
    user.window.start_game(plan_for("clue-diced", "ppb", first=0), seed=1)
    page = user.window.page
    user.wait_for(lambda: page.host.prompts, "the first question")
    disk.full = True
    page.session.autosave.set_note("late", 1)
    yield page
    disk.full = False
    user.window.close()


def test_every_way_of_leaving_asks_first(user, window, page, disk):
    disk.full = False
    other, _ = saved_game("clue-diced", moves=3)
    disk.full = True
    ways = [
        window.close,
        window.may_close,
        window.show_launcher,
        window.show_memories,
        window.show_studio,
        lambda: window.show_setup("dixit"),
        lambda: window.start_game(page.host.plan),
        lambda: window.resume_game(other),
        lambda: window.show_replay(other),
        lambda: window.make_deck([]),
    ]
    for leave in ways:
        leave()
        leave()
        assert "No space left on device" in user.find("unsaved").text()
        user.key(Qt.Key.Key_Escape)
        assert (window.page, window.isVisible(), user.find("unsaved")) == (page, True, None)


def test_trying_again_leaves_once_there_is_room(user, window, page, disk):
    record = page.host.record_path
    window.show_launcher()
    user.press("try-again")
    assert "still cannot be saved" in user.find("unsaved").text()
    disk.full = False
    user.press("try-again")
    assert (type(window.page), read_saved(record)[2]["late"]) == (Launcher, 1)


def test_another_place_gets_the_whole_game(user, window, page, disk, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    room = page.host.view(None)
    window.show_launcher()
    user.press("save-elsewhere")
    assert ("there either" in user.find("unsaved").text(), list(tmp_path.iterdir())) == (True, [])
    disk.full = False
    user.press("save-elsewhere")
    [record] = tmp_path.glob("*.gameshelf")
    assert record.name in user.find("unsaved").text()
    user.press("ok")
    match, plan, notes = read_saved(record)
    assert (type(window.page), match.view(None), plan.seats(Driver.BOT), notes["late"]) == (Launcher, room, (2,), 1)


@pytest.mark.parametrize("way_out", ["save-elsewhere", "try-again", "the next move"])
def test_the_warning_goes_once_the_game_is_saved(user, window, page, disk, tmp_path, monkeypatch, way_out):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    toast = window.findChild(QLabel, "toast")
    assert (toast.isVisible(), "cannot be saved" in toast.text()) == (True, True)
    if way_out != "the next move":
        window.show_launcher()
    disk.full = False
    page.session.autosave.write() if way_out == "the next move" else user.press(way_out)
    assert not toast.isVisible()


def test_a_change_of_language_on_a_full_disk_loses_no_move(user, window, disk):
    window.start_game(plan_for("left-center-right", "ppp", first=0), seed=1)
    user.wait_for(lambda: window.page.host.prompts, "the first throw")
    record, before = window.page.host.record_path, window.page
    stale = record.read_bytes()
    disk.full = True
    before.host.submit(Throw(0), before.host.prompts[0].id)
    before.session.autosave.set_note("late", 1)
    user.wait_for(lambda: before.host.prompts, "the second throw")
    record.write_bytes(stale)  # This disk takes the bytes, and only then fails.
    room = before.host.view(None)
    window.settings.language = "fr"
    try:
        window.settings_changed()
        host = window.page.host
        assert (window.page is before, user.find("unsaved")) == (False, None)
        assert (host.view(None), window.page.session.autosave.note("late")) == (room, 1)
    finally:
        use_language("en")
        disk.full = False
    window.show_launcher()
    assert read_saved(record)[0].view(None) == room


def test_leaving_anyway_closes_the_window(user, window, page):
    window.close()
    abandon = window.findChild(QPushButton, "leave-unsaved")
    abandon.click()  # As the second half of a double click would.
    assert window.isVisible()
    user.wait_for(abandon.isEnabled, "the button")
    abandon.click()
    assert not window.isVisible()


def test_a_table_file_that_is_still_arriving_can_be_waited_for_or_done_without(user, window):
    record, _ = saved_game("clue-diced", "ppb", moves=3, first=0)
    whole = table_file(record).read_bytes()
    table_file(record).write_bytes(whole[:40])
    window.resume_game(record)
    assert "is damaged" in top_overlay(window).accessibleName()
    table_file(record).write_bytes(whole)
    user.press("try-again")
    assert window.page.host.plan.seats(Driver.BOT) == (2,)
    window.show_launcher()
    table_file(record).write_bytes(whole[:40])
    window.resume_game(record)
    user.press("play-regardless")
    assert window.page.host.record_path == record
    assert [path.read_bytes() for path in record.parent.glob("*.kept-*")] == [whole[:40]]


def test_settings_that_cannot_be_saved_are_told_and_tried_again_on_closing(user, window, disk):
    disk.full, window.settings.volume = True, 5
    window.settings_changed()
    assert "The settings cannot be saved" in user.find("toast").text()
    disk.full = False
    window.close()
    assert Settings.load().volume == 5


def test_damaged_settings_are_told(window, qtbot, home):
    (home / "settings.json").write_text("{")
    qtbot.addWidget(second := Window(GAMES, instant=True))
    second.present()
    qtbot.waitUntil(lambda: second.findChild(QLabel, "toast") is not None)
    assert "back to their defaults" in second.findChild(QLabel, "toast").text()
