import gc
import logging
import os
import threading
from functools import cache
from tempfile import TemporaryDirectory

import pytest

from gameshelf.bots.dixit.vote_remarks import said_this_evening
from gameshelf.storage import file_warnings
from gameshelf.views import garbage_collection

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# A worker may outlive its test, and must not find the real home then.
_SPARE_HOME = TemporaryDirectory(ignore_cleanup_errors=True)
os.environ["GAMESHELF_HOME"] = _SPARE_HOME.name
os.environ["GAMESHELF_LANGUAGE"] = "en"  # Whatever the system's is.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # No test asks the real system to stay awake.


def pytest_collection_finish():
    # As in the app. Otherwise a worker thread may collect an earlier test's Qt objects, which crashes the process.
    garbage_collection.disable_automatic()
    # Leaving a table collects all garbage. Going through pytest's own objects each time took a tenth of the run.
    gc.collect()
    gc.freeze()


def pytest_runtest_logfinish():
    garbage_collection.collect_if_due()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the user's own data, or another test's."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GAMESHELF_HOME", str(folder))
    file_warnings.set_listener(None)  # Which also drops another test's warnings.
    said_this_evening.clear()
    return folder


@pytest.fixture(autouse=True)
def large_models(request, home, monkeypatch):
    """No test fetches one. Only a test marked `real_model(MODEL)` finds one, and it is skipped if that is not here."""
    from gameshelf.errors import BadInput
    from gameshelf.models import install, store
    from gameshelf.models.manifest import MULTILINGUAL, PICTURES

    hidden = {PICTURES, MULTILINGUAL}
    for (model,) in (mark.args for mark in request.node.iter_markers("real_model")):
        hidden.remove(model)
        if not store.is_present(model):
            pytest.skip(f"needs the real {model.repository}: python -m gameshelf.bots.dixit.model --all")
    folders, fetch = store._folders, install._fetch_and_shrink

    def refuse_the_real_ones(model, *rest):
        if model in (PICTURES, MULTILINGUAL):
            raise BadInput("tests fetch no large model")
        fetch(model, *rest)

    monkeypatch.setattr(store, "_folders", lambda model: () if model in hidden else folders(model))
    monkeypatch.setattr(install, "_fetch_and_shrink", refuse_the_real_ones)


@pytest.fixture
def told():
    """The warnings about stored files that the player would be shown."""
    messages = []
    file_warnings.set_listener(messages.append)
    return messages


@pytest.fixture
def toy_eyes(large_models, monkeypatch):
    from tests.bots.toy_eyes import ToyEyes

    return ToyEyes(monkeypatch)


@pytest.fixture
def cli(capsys):
    """Runs a command in this process, and returns its status, output and error output."""
    from gameshelf.cli import main

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def decoded_once():
    """Shipped pictures never change, and decoding them anew for each window took a fifth of the tests' time."""
    from PySide6.QtGui import QImage

    from gameshelf.decks import thumbnails
    from gameshelf.paths import shipped
    from gameshelf.views.kit import image_decoding

    read, kept, folders = image_decoding._read, {}, (shipped("resources"), shipped("card_art"))

    def read_once(path):
        if not any(map(path.is_relative_to, folders)):
            return read(path)
        if path not in kept:
            kept[path] = read(path)
        return QImage(kept[path])

    draw, draw_once = thumbnails._draw, cache(thumbnails._draw)

    def draw_shipped_once(card, *size):
        return (draw_once if any(map(card.image.is_relative_to, folders)) else draw)(card, *size)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(thumbnails, "_draw", draw_shipped_once)
        patch.setattr(image_decoding, "_read", read_once)
        yield


@pytest.fixture
def window(qtbot, decoded_once):
    """The real window at the launcher, with animations and bots' pauses turned off."""
    from gameshelf.app import application
    from gameshelf.games.catalogue import GAMES
    from gameshelf.views.theme import tuning
    from gameshelf.views.window import Window

    application()
    tuning.keyboard = False
    window = Window(GAMES, instant=True)
    window.settings.bots_look = "no"  # Or a table with wordless cards would begin with a question.
    qtbot.addWidget(window)
    window.resize(1280, 720)
    window.show_launcher()
    window.present()
    return window


@pytest.fixture
def user(window):
    from gameshelf.selftest.simulated_user import SimulatedUser

    user = SimulatedUser(window)
    user.arrive()
    return user


@pytest.fixture
def logbook(monkeypatch):
    """Logging as the app sets it up. It is the path of the log."""
    from gameshelf.views.logging_setup import log_file, start_logging

    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    monkeypatch.setattr(logging, "raiseExceptions", True)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    start_logging()
    return log_file()


@pytest.fixture
def headless(qapp, monkeypatch):
    """Opens a `HeadlessTable`, and runs it on until people must move."""
    from tests.headless import HeadlessTable, go_headless

    go_headless(monkeypatch)
    tables = []

    def open_table(plan, **options):
        tables.append(HeadlessTable(plan, **options).start())
        return tables[-1].settle()

    yield open_table
    for table in tables:
        table.close()
