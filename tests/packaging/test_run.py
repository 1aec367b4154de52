"""run.py says what it can do and is doing, and names the true cause when a library cannot be installed."""

import sys
from subprocess import CompletedProcess

import pytest

import run


@pytest.fixture
def index(monkeypatch):
    """Stands in for pip. It lacks the library `index.lacks`, and keeps what was installed in `index.installed`."""

    def pip(*arguments):
        wanted = [word for word in arguments if not word.startswith("-")]
        is_whole_project = "-e" in arguments and "--no-deps" not in arguments
        if not pip.online or (pip.lacks and (is_whole_project or any(each.startswith(pip.lacks) for each in wanted))):
            return CompletedProcess([], 1, f"ERROR: No matching distribution found for {pip.lacks}>=1.20")
        if "--dry-run" not in arguments:
            pip.installed += wanted
        return CompletedProcess([], 0, "")

    pip.online, pip.lacks, pip.installed = True, "onnxruntime", []
    monkeypatch.setattr(run, "pip", pip)
    monkeypatch.setattr(run, "quietly", lambda *_, **__: True)
    return pip


def test_it_starts_without_an_optional_library(index, capsys):
    run.install_python_packages("")
    assert "There is no build of onnxruntime for Python 3." in capsys.readouterr().err
    assert (index.installed[0].startswith("PySide6"), index.installed[-1]) == (True, ".")


@pytest.mark.parametrize(("lacks", "extra"), [("PySide6-Essentials", ""), ("onnxruntime", "package")])
def test_a_library_that_is_needed_is_named(index, lacks, extra):
    index.lacks = lacks
    with pytest.raises(SystemExit, match=f"no build of {lacks} for Python"):
        run.install_python_packages(extra)


def test_the_network_is_blamed_only_when_it_is_down(index):
    index.online = False
    with pytest.raises(SystemExit, match="Is this computer online"):
        run.install_python_packages("")


def test_a_later_set_up_says_which_command_it_is_for(index, capsys):
    index.lacks = ""
    run.install_python_packages("messages")
    assert "what `run.py messages` needs" in capsys.readouterr().err


def test_help_lists_the_commands_that_only_a_checkout_has(monkeypatch, capsys):
    monkeypatch.setattr(run, "set_up", sys.exit)
    with pytest.raises(SystemExit):
        run.main(["--help"])
    assert "run.py messages" in capsys.readouterr().err
