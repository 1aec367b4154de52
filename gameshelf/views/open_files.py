"""Files that are opened with the app, or dropped on its window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData

from gameshelf.i18n import isolated
from gameshelf.views.kit.overlay import DialogButton, ask
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import listed, tr

_RULES_SUFFIXES = (".yaml", ".yml")


def open_file(shell: Shell, path: Path) -> None:
    """A record, a rules file, or anything that the deck studio takes. Raises `BadInput`."""
    if opener := _opener(path):
        opener(shell, path)
    else:
        from gameshelf.views.studio.drop_contents import import_paths

        import_paths(shell, [path])


def drop_handler(shell: Shell, data: QMimeData) -> Callable[[], object] | None:
    assert isinstance(shell.page, Page)
    files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]

    def open_all() -> None:
        for path in files:
            open_file(shell, path)

    return open_all if files and all(map(_opener, files)) else shell.page.drop_handler(data)


def _opener(path: Path) -> Callable[[Shell, Path], None] | None:
    suffixes = [suffix.lower() for suffix in path.suffixes if suffix.lower() != ".txt"]  # Editors add that one.
    if suffixes[-1:] == [".gameshelf"]:
        return _open_record
    return _open_rules if suffixes and suffixes[-1] in _RULES_SUFFIXES else None


def _open_record(shell: Shell, path: Path) -> None:
    from gameshelf.storage.records import read_match

    match = read_match(path)
    if match.outcome:
        shell.show_replay(path)
        return
    choices = [
        DialogButton(tr("Not now")),
        DialogButton(tr("Look at it"), partial(shell.show_replay, path), name="look"),
        DialogButton(tr("Play on"), partial(shell.resume_game, path), "primary", "play-on"),
    ]
    players = listed([isolated(name) for name in match.header.players])
    ask(shell, tr("An unfinished game"), tr("{players} have not finished this game.").format(players=players), choices)


def _open_rules(shell: Shell, path: Path) -> None:
    from gameshelf.views.open_rules_file import adopt_rules_file

    adopt_rules_file(shell, path)
