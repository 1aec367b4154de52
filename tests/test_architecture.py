"""The rules of docs/architecture.md. Each check is also shown a fault, to prove that it can find one."""

import ast
import re
import shutil
import subprocess
import sys
from collections import defaultdict

import pytest

from gameshelf.engine.catalogue import GAMES
from tests.source import ROOT, called, calls, modules

# Besides a game's own folders, only the two lists of games and the commands name one.
MAY_NAME_A_GAME = ("engine.catalogue", "games.catalogue", "cli.")


def broken_import_rules(folder):
    """Runs import-linter, with the rules in pyproject.toml, on the package in this folder."""
    lint = "from importlinter.cli import lint_imports_command as lint; lint()"
    command = [sys.executable, "-c", lint, "--no-cache", "--config", ROOT / "pyproject.toml"]
    report = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8").stdout
    assert "Contracts:" in report
    return re.findall(r"(?m)^(.*) BROKEN$", report), report


def test_the_import_rules_hold():
    broken, report = broken_import_rules(ROOT)
    assert broken == [], report


@pytest.mark.parametrize(
    ("module", "line", "rule"),
    [
        ("presenters/game_box.py", "def f():\n    from ..views import theme", "Imports point down"),
        ("views/launcher/box_button.py", "import gameshelf.games.catalogue", "Imports point down"),
        ("views/kit/translation.py", "import gameshelf.views.kit.toast", "No circle, at any depth"),
        ("games/dixit/options.py", "import gameshelf.games.dixit.entry", "Imports point down inside a game"),
        ("games/dixit/presenters/summary.py", "import PySide6.QtCore", "No Qt in presenters or below"),
        ("engine/luck.py", "import time", "The engine has no files and no clock"),
    ],
)
def test_a_planted_import_breaks_a_rule(tmp_path, module, line, rule):
    shutil.copytree(ROOT / "gameshelf", tmp_path / "gameshelf", ignore=shutil.ignore_patterns("__pycache__"))
    with (tmp_path / "gameshelf" / module).open("a", encoding="utf-8") as file:
        file.write(f"{line}\n")
    assert rule in broken_import_rules(tmp_path)[0]


def spellings(game):
    """Matches clue-diced, clue_diced, ClueDiced and Clue Diced."""
    return re.compile("[-_ ]?".join(game.split("-")), re.IGNORECASE)


def words_in_code(tree):
    """Names and strings. A comment or a docstring may give a game as an example."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if node not in docstrings:
            yield from (value for _, value in ast.iter_fields(node) if isinstance(value, str))


def games_out_of_place(source):
    return sorted(
        {
            (module, word[:80])
            for module, tree in source.items()
            if not module.startswith(MAY_NAME_A_GAME)
            for words in [set(words_in_code(tree))]
            for name in map(spellings, GAMES)
            if not name.search(module)
            for word in words
            if name.search(word)
        }
    )


def test_shared_python_names_no_game():
    assert games_out_of_place(modules()) == []


@pytest.mark.parametrize(
    "fault", ["import gameshelf.engine.dixit.view", "if game == 'clue-diced': pass", "isinstance(view, DixitView)"]
)
def test_a_game_is_found_by_import_by_id_and_by_class(fault):
    assert len(games_out_of_place({"views.shared": ast.parse(fault)})) == 1


def test_labels_come_only_from_the_kit_which_keeps_them_plain():
    makers = {module for module, call in calls() if called(call) in ("QLabel", "QMessageBox")}
    assert makers == {"views.kit.widgets"}


def test_no_class_name_is_used_twice_outside_the_engine():
    """Each game's rules have their own `Phase` and `Deal`. Elsewhere a search for a name finds one class."""
    homes = defaultdict(list)
    for module, tree in modules().items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(module)
    repeated = {name: places for name, places in homes.items() if len(places) > 1}
    assert "Phase" in repeated
    assert {name: places for name, places in repeated.items() if any("engine." not in each for each in places)} == {}
