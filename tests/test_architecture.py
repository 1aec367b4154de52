"""The four rules of docs/architecture.md. Each check is also shown a fault, to prove that it can find one."""

import ast
import re

import pytest

from gameshelf.games.catalogue import GAMES
from tests.source import called, calls, modules

# From the bottom up. A module may import its own part of the package, and any part on an earlier line.
LAYERS = [
    {"__init__", "i18n"},
    {"errors", "safe_json"},
    {"engine"},
    {"catalogue", "network", "paths"},
    {"storage"},
    {"models"},
    {"pictures"},
    {"decks"},
    {"importing"},
    {"bots"},
    {"presenters"},
    {"controllers"},
    {"phones"},
    {"views"},
    {"selftest"},
    {"games"},
    {"app"},
    {"cli"},
    {"__main__"},
]
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}
# Besides a game's own folders, only these may name one. The last is kept for scripts, and the app does not use it.
MAY_NAME_A_GAME = ("catalogue", "cli.", "engine.catalogue")


def part_of(module):
    return module.split(".")[0]


def imported_names(module, nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = ["gameshelf", *module.split(".")][: -node.level] if node.level else []
            yield from (".".join(filter(None, [*package, node.module, alias.name])) for alias in node.names)


def imports(source):
    """For each module, the package's modules that it imports: at the top, inside a function, or only for typing."""

    def module_with(name):
        path = name.split(".")[1:]
        starts = (path[:length] for length in range(len(path), -1, -1))
        return next(
            each for start in starts for each in (".".join(start), ".".join([*start, "__init__"])) if each in source
        )

    return {
        module: {
            module_with(name)
            # The catalogue's loaders, and their types, are the one way up.
            for name in imported_names(module, tree.body if module == "catalogue" else ast.walk(tree))
            if part_of(name) == "gameshelf"
        }
        - {module}
        for module, tree in source.items()
    }


def upward_imports(source):
    return [
        (module, other)
        for module, others in imports(source).items()
        for other in sorted(others)
        if part_of(other) != part_of(module) and HEIGHT[part_of(other)] >= HEIGHT[part_of(module)]
    ]


def users_of(libraries, parts, source):
    return [
        module
        for module, tree in source.items()
        if part_of(module) in parts
        and any(part_of(name) in libraries for name in imported_names(module, ast.walk(tree)))
    ]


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


def written(**texts):
    return {name.replace("_", ".", 1): ast.parse(text) for name, text in texts.items()}


def test_imports_point_one_way():
    assert {part_of(module) for module in modules()} == set(HEIGHT)
    assert upward_imports(modules()) == []
    fault = written(presenters_a="def f():\n from ..views import b", views_b="from gameshelf.presenters.a import f")
    assert upward_imports(fault) == [("presenters.a", "views.b")]


def test_shared_python_names_no_game():
    assert games_out_of_place(modules()) == []
    assert not any("engine.catalogue" in others for others in imports(modules()).values())


@pytest.mark.parametrize(
    "fault", ["import gameshelf.engine.dixit.view", "if game == 'clue-diced': pass", "isinstance(view, DixitView)"]
)
def test_a_game_is_found_by_import_by_id_and_by_class(fault):
    assert len(games_out_of_place(written(views_shared=fault))) == 1


def test_there_is_no_qt_in_presenters_or_below():
    below = {part for part, height in HEIGHT.items() if height <= HEIGHT["presenters"]}
    assert users_of({"PySide6", "shiboken6"}, below, modules()) == []
    assert users_of({"PySide6"}, below, written(presenters_a="from PySide6.QtCore import Qt")) == ["presenters.a"]


def test_the_engine_has_no_files_and_no_clock():
    assert users_of({"os", "pathlib", "io", "time", "datetime"}, {"engine"}, modules()) == []


def test_labels_come_only_from_the_kit_which_keeps_them_plain():
    makers = {module for module, call in calls() if called(call) in ("QLabel", "QMessageBox")}
    assert makers == {"views.kit.widgets"}
