"""The system's dialog for saving a file. It has no parent, or Qt's stand-in would inherit the window's colours."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog


def choose_file_to_save(title: str, name: str, kind: str, suffix: str) -> Path | None:
    """`name` is suggested for the file, and may be any text. `kind` describes files with this suffix."""
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    stem = " ".join(re.sub(r'[\\/:*?"<>|\x00-\x1f]', " ", name).split())[:50].strip(". ") or "Gameshelf"
    chosen, _ = QFileDialog.getSaveFileName(None, title, str(folder / f"{stem}{suffix}"), f"{kind} (*{suffix})")
    if not chosen:
        return None
    completed = Path(chosen + suffix)
    # The dialog asked about replacing the name as typed, and no other.
    return Path(chosen) if chosen.lower().endswith(suffix) or completed.exists() else completed
