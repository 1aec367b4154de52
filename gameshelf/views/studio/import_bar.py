"""How an import is going, and afterwards what it skipped and why."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QProgressBar, QWidget

from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.i18n import AnyText, Message, isolated
from gameshelf.importing.drops import SkipKind, SkippedFile
from gameshelf.views.kit.overlay import Dialog, DialogButton, ask, offer
from gameshelf.views.kit.translation import announce, joined, tr, tr_n, translated
from gameshelf.views.kit.widgets import ElidedLabel, Wide, button, column, row
from gameshelf.views.theme import MUTED, em, px


class ImportBar(QFrame):
    def __init__(self, studio: DeckStudio, cut: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("kind", "row")
        self._studio = studio
        self._importer = importer = studio.importer
        self._status = ElidedLabel("", "strong")
        self._status.setObjectName("import-status")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._skipped = button("", self._list_skipped, name="skipped")
        self._cut = button(tr("Cut it into cards"), cut, "primary", name="cut-added")
        self._cancel = button(tr("Cancel"), importer.cancel, name="cancel-import")
        self._close = button(tr("Close"), self.hide, "icon", glyph="close", name="close-import")
        state = column(self._status, self._bar, gap=2)
        self.setLayout(row(4, Wide(state), self._cut, self._skipped, self._cancel, self._close, margin=8))
        self.hide()
        importer.progressed.connect(self._show_progress)
        studio.changed.connect(self._show_status)

    def _show_progress(self) -> None:
        progress, busy = self._importer.progress, self._importer.busy
        self._show_status()
        self._bar.setRange(0, progress.total)
        self._bar.setValue(progress.done)
        count = len(progress.skipped) - progress.mended
        self._skipped.setText(
            tr_n("{count:,} skipped: see why", "{count:,} skipped: see why", count).format(count=count)
        )
        self._skipped.setAccessibleName(self._skipped.text())
        self._skipped.setVisible(bool(count))
        self._bar.setVisible(busy)
        self._cancel.setVisible(busy)
        self._close.setVisible(not busy)
        self.show()
        if not busy:
            announce(self, self._status.text())

    def _show_status(self) -> None:
        status, uncut = self._importer.progress.status(is_busy=self._importer.busy), self._studio.uncut_sheets
        text = "".join(_sentence(status)) if isinstance(status, SkippedFile) else translated(status)
        self._status.setText(joined(text, tr("That looks like a sheet of cards.")) if uncut else text)
        self._cut.setVisible(uncut is not None)

    def _list_skipped(self) -> None:
        _show_skipped(self.window(), self._importer.progress.skipped)


def ask_to_stop_importing(window: QWidget, stop: Callable[[], object]) -> Dialog:
    choices = [
        DialogButton(tr("Stop and go on"), stop, name="leave"),
        DialogButton(tr("Wait for the rest"), kind="primary", name="stay"),
    ]
    text = tr("If you go on now, the deck keeps the cards added so far.")
    return ask(window, tr("Pictures are still coming in"), text, choices)


def _show_skipped(window: QWidget, skipped: Sequence[SkippedFile]) -> None:
    """Duplicates come last, since they need nothing done."""
    ordered = sorted(skipped, key=lambda each: each.kind is SkipKind.DUPLICATE)
    report = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    name, reason = QTextCharFormat(), QTextCharFormat()
    name.setFontWeight(QFont.Weight.ExtraBold)
    reason.setForeground(QColor(MUTED))
    cursor = QTextCursor(report.document())
    cursor.beginEditBlock()
    for each in ordered:
        cursor.insertText("" if cursor.atStart() else "\n")
        for part, style in zip(_sentence(each), (reason, name, reason), strict=True):
            cursor.insertText(part, style)
    cursor.endEditBlock()
    report.moveCursor(QTextCursor.MoveOperation.Start)
    report.setObjectName("skipped-list")
    report.setAccessibleName(tr("Skipped files"))
    report.setFixedHeight(min(em(46 * len(ordered) + 30), px(380)))
    dialog = Dialog(window, tr("What was skipped"), width=760)
    dialog.body.addWidget(report)
    offer(dialog, [DialogButton(tr("OK"), kind="primary", name="ok")])
    dialog.present()


def _sentence(skipped: SkippedFile) -> tuple[str, str, str]:
    """What comes before the file's name, the name, and what comes after."""
    name = isolated(_short_name(skipped.source)) or tr("The picture")
    return translated(skipped.problem.about(name)).partition(name)


def _short_name(source: AnyText) -> str:
    """A file goes by its name and the folder or archive that holds it; a link, in full."""
    if isinstance(source, Message):  # Such as a page of a file.
        file = source.values.get("file")
        return translated(
            source.wording(**{**source.values, "file": _short_name(file)}) if isinstance(file, AnyText) else source
        )
    short = source if "://" in source else "/".join(re.split(r"[/\\]", source)[-2:])
    return " ".join(short.encode(errors="replace").decode().split())  # A file's name need not be valid text.
