import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the user's own data, or another test's."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GAMESHELF_HOME", str(folder))
    return folder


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
