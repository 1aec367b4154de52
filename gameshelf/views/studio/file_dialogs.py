"""The system's file dialogs. They have no parent, or Qt's stand-in for them would inherit the window's colours."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog

from gameshelf.importing.deck_file import SUFFIX
from gameshelf.pictures import formats
from gameshelf.views.kit.save_dialog import choose_file_to_save
from gameshelf.views.kit.translation import tr, tr_as

_PICTURES = (*formats.PICTURE_SUFFIXES, *formats.RAW_SUFFIXES, *formats.DOCUMENT_SUFFIXES)
_BRIEF = QFileDialog.Option.HideNameFilterDetails


def choose_pictures() -> list[Path]:
    kinds = _kinds(tr("Pictures, archives and decks"), (*_PICTURES, *formats.OFFICE_SUFFIXES, ".zip", SUFFIX))
    names, _ = QFileDialog.getOpenFileNames(None, tr_as("dialog title", "Add pictures"), _pictures(), kinds, "", _BRIEF)
    return [Path(name) for name in names]


def choose_picture(title: str) -> list[Path]:
    """One, or none."""
    name, _ = QFileDialog.getOpenFileName(None, title, _pictures(), _kinds(tr("Pictures"), _PICTURES), "", _BRIEF)
    return [Path(name)] if name else []


def choose_sheets() -> list[Path]:
    title, kinds = tr("Choose a sheet of cards"), _kinds(tr("Pictures"), _PICTURES)
    names, _ = QFileDialog.getOpenFileNames(None, title, _pictures(), kinds, "", _BRIEF)
    return [Path(name) for name in names]


def choose_folder() -> list[Path]:
    name = QFileDialog.getExistingDirectory(None, tr_as("dialog title", "Add a folder"), _pictures())
    return [Path(name)] if name else []


def choose_export(deck_name: str) -> Path | None:
    return choose_file_to_save(tr("Export the deck"), deck_name, tr("Gameshelf decks"), SUFFIX)


def _pictures() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)


def _kinds(name: str, suffixes: Sequence[str]) -> str:
    # Cameras write capitals, and some of Linux's dialogs mind the case.
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes)
    return f"{name} ({patterns});;{tr('All files')} (*)"
