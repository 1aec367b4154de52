import gc
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gameshelf.games.catalogue import GAMES
from gameshelf.views.kit import image_decoding, pictures
from gameshelf.views.kit.page import fade_over
from gameshelf.views.preloading import Preloader, load_pages
from gameshelf.views.table.look import forget_looks
from gameshelf.views.theme import tuning
from tests.tables import plan_for


@pytest.fixture(autouse=True)
def nothing_frozen(monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: None)


@pytest.fixture
def decoded(window, monkeypatch):
    files, read = [], image_decoding._read
    monkeypatch.setattr(image_decoding, "_read", lambda path: files.append(path) or read(path))
    return files


def test_nothing_is_preloaded_until_someone_uses_the_window(user):
    taken, preloader = [], Preloader(user.window)
    user.window.windowHandle().installEventFilter(preloader)
    preloader.add(taken.append(step) for step in "cd")
    preloader.add(taken.append(step) for step in "ab")
    for _ in range(5):
        user.settle()
    assert not taken
    QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Shift)
    user.wait_for(lambda: len(taken) == 4, "the steps")
    assert taken == list("abcd")


def test_every_module_that_is_named_for_preloading_exists(window):
    list(load_pages(GAMES.values()))
    assert all(module in sys.modules for entry in GAMES.values() for module in entry.slow_modules)


def test_a_table_decodes_nothing_that_its_set_up_had_ready(user, decoded):
    user.press("box-clue-diced")
    user.wait_for(lambda: user.find("illustration").is_ready, "the preview")
    user.window.page.repaint()
    list(user.window.page.preload_steps())
    decoded.clear()
    forget_looks()
    pictures._scaled.clear()
    user.press("start")
    user.window.repaint()
    assert not [file for file in decoded if file.parent.name in ("tables", "textures")]


def test_a_table_that_fades_in_gets_all_of_its_pieces_afterwards(user, monkeypatch):
    monkeypatch.setattr(tuning, "pace", 1)
    forget_looks()
    user.window.start_game(plan_for("left-center-right", "ppp"), 1)
    sprites = user.window.page.table.stage.sprites.values()
    assert fade_over(user.window)
    assert all(sprite.pixmap().isNull() for sprite in sprites)
    user.wait_for(lambda: not any(sprite.pixmap().isNull() for sprite in sprites), "the pieces")
