"""Opens the launcher, or a file."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from gameshelf.cli.output import BadUsage
from gameshelf.errors import BadInput
from gameshelf.views import garbage_collection

if TYPE_CHECKING:
    from gameshelf.views.window import Window


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a record, rules, a deck file or pictures")


def run(arguments: Namespace) -> int:
    path: Path | None = arguments.file
    if path and not os.path.lexists(path):
        if str(path).isalpha():
            raise BadUsage(f"there is no command, and no file, called {path}")
        raise BadInput("there is no such file", file=path)
    garbage_collection.disable_automatic()
    from gameshelf.app import run_app

    def first_page(window: "Window") -> None:
        window.show_launcher()
        if path:
            from gameshelf.views.open_files import open_file

            window.attempt(lambda: open_file(window, path.absolute()))

    return run_app(first_page, at_launcher=True)
