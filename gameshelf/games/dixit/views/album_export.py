"""Saving an album, or one of its pages as a picture."""

import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QImage
from PySide6.QtWidgets import QFileDialog

from gameshelf.controllers.memories import PastGame
from gameshelf.controllers.worker import Worker
from gameshelf.decks.deck import cards_by_id
from gameshelf.errors import cause_of
from gameshelf.games.dixit.views.album import Album, encoded
from gameshelf.i18n import isolated, say
from gameshelf.storage.files import write_atomically
from gameshelf.views.game.memory_parts import documents_folder
from gameshelf.views.kit.overlay import DialogButton, ask
from gameshelf.views.kit.save_dialog import choose_file_to_save
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr, translated


def offer_album(shell: Shell, game: PastGame) -> None:
    suggested = documents_folder() / f"{_file_stem(game)}.html"
    name, _ = QFileDialog.getSaveFileName(None, tr("Save the album"), str(suggested), tr("Web page (*.html)"))
    if not name:
        return
    path = _as_web_page(Path(name))

    def saved() -> None:
        text = tr("It is in {file}, and opens in any browser.").format(file=isolated(path.name))
        choices = [
            DialogButton(tr("Done"), name="ok"),
            DialogButton(tr("Open"), partial(_open, shell, path), "primary", "open"),
        ]
        ask(shell, tr("The album is saved"), text, choices)

    _write(shell, path, lambda: Album(game, cards_by_id(game.plan.decks)).html(), saved, tr("The album was not saved"))


def offer_picture(shell: Shell, game: PastGame, page_name: str, picture: QImage) -> None:
    if path := choose_file_to_save(tr("Save picture"), f"{_file_stem(game)} {page_name}", "JPEG", ".jpg"):
        saved = partial(shell.say, tr("Saved as {file}.").format(file=isolated(path.name)))
        _write(shell, path, partial(encoded, picture, "jpeg", 92), saved, tr("The picture was not saved"))


def _file_stem(game: PastGame) -> str:
    """Nothing that a player typed goes into it."""
    return f"Dixit {game.last_played:%Y-%m-%d %H.%M}"


def _write(shell: Shell, path: Path, make: Callable[[], bytes], saved: Callable[[], object], failure: str) -> None:
    """On a worker of its own, so that leaving the page does not stop it."""
    worker = Worker()

    def write() -> OSError | None:
        try:
            write_atomically(path, make(), private=False)
        except OSError as error:
            return error
        return None

    def report(error: OSError | None) -> None:
        worker.close()
        if error:
            text = translated(say("{file} cannot be written: {cause}", file=str(path), cause=cause_of(error)))
            ask(shell, failure, text)
        else:
            saved()

    worker.run(write, report)


def _open(shell: Shell, path: Path) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        shell.say(tr("No browser could be started. The album is in {file}.").format(file=isolated(str(path))))


def _as_web_page(chosen: Path) -> Path:
    """The file dialog asked only about the name as it was typed, so an added ending must not replace anything."""
    if chosen.suffix.lower() in (".html", ".htm"):
        return chosen
    names = (f"{chosen.name}{f' ({number})' if number > 1 else ''}.html" for number in count(1))
    return next(path for path in map(chosen.with_name, names) if not os.path.lexists(path))
