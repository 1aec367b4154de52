"""Shows the first sheet of a printout, and prints it or saves it as a PDF."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QProgressBar, QWidget

from gameshelf.controllers.worker import Worker
from gameshelf.errors import BadInput
from gameshelf.i18n import isolated
from gameshelf.views.kit import printing
from gameshelf.views.kit.overlay import Dialog
from gameshelf.views.kit.printing import OnProgress, Paper, Printout
from gameshelf.views.kit.save_dialog import choose_file_to_save
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, problem_text, tr, tr_n
from gameshelf.views.kit.widgets import STRETCH, Drawing, Wide, add, button, column, dropdown, label, row

_PREVIEW = 400, 280
_PREVIEW_PIXELS = 900  # A page's height.


class _Cancelled(Exception):
    pass


class PrintDialog(Dialog):
    def __init__(
        self, shell: Shell, title: str, make: Callable[[Paper], Printout], note: str, options: Sequence[QWidget] = ()
    ) -> None:
        """`options` are widgets that change what `make` gives. They call `refresh` when they do."""
        super().__init__(shell, title, width=780)
        self._shell, self._make = shell, make
        self._worker, self._closed = Worker(), threading.Event()
        self._sheets: list[QImage] = []
        self._preview = Drawing(*_PREVIEW, self._draw_preview)
        papers = {Paper.A4: "A4", Paper.LETTER: tr("US Letter")}
        self._papers = list(papers)
        self._paper = dropdown(
            tr("Paper"), papers.values(), self._papers.index(Paper.usual()), lambda _: self.refresh()
        )
        self._paper.setObjectName("paper")
        self._count, self._problem = label("", "strong", wrap=True), label("", "alarm", wrap=True)
        self._count.setObjectName("page-count")
        self._problem.setObjectName("problem")
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(tr("Progress"))
        save = button(tr("Save as PDF"), self._save, name="save-pdf")
        send = button(tr("Print"), self._print, "primary", name="send-to-printer")
        self._controls = [self._paper, *options, save, send]
        form = column(self._paper, *options, self._count, label(note, "muted", wrap=True), STRETCH, gap=10)
        add(self.body, row(self._preview, Wide(form), gap=20), self._progress, self._problem)
        add(self.footer, STRETCH, button(tr("Cancel"), self.dismiss, name="cancel"), save, send, STRETCH)
        self.dismissed.connect(self._stop)
        self._set_working(False)
        self.refresh()
        self.present(send)

    def refresh(self) -> None:
        self._printout = printout = self._make(self._papers[self._paper.currentIndex()])
        count = len(printout.pages) // (2 if printout.two_sided else 1)
        if printout.two_sided:
            text = tr_n(
                "{count:,} sheet, on both sides. Turn it on the long edge.",
                "{count:,} sheets, on both sides. Turn them on the long edge.",
                count,
            )
        else:
            text = tr_n("{count:,} sheet of paper.", "{count:,} sheets of paper.", count)
        self._count.setText(text.format(count=count))
        self._worker.run(partial(_first_sheet, printout), self._show_preview)

    def _show_preview(self, sheets: list[QImage]) -> None:
        self._sheets = sheets
        self._preview.update()

    def _draw_preview(self, painter: QPainter, room: QRectF) -> None:
        gap = room.width() / 40
        for index, page in enumerate(self._sheets):
            size = QSizeF(page.size()) * min(room.height() / page.height(), (room.width() - gap) / 2 / page.width())
            left = room.center().x() + (index - len(self._sheets) / 2) * (size.width() + gap) + gap / 2
            painter.drawImage(QRectF(left, room.top(), size.width(), size.height()), page)

    def _save(self) -> None:
        if file := choose_file_to_save(tr("Save as PDF"), self._printout.title, "PDF", ".pdf"):
            done = tr("Saved as {file}.").format(file=isolated(file.name))
            self._run(partial(printing.save_pdf, self._printout, file), done)

    def _print(self) -> None:
        if printer := printing.choose_printer(self._printout):
            self._run(partial(printing.print_on, printer, self._printout), tr("Sent to the printer."))

    def _run(self, job: Callable[[OnProgress], None], done_text: str) -> None:
        worker, closed = self._worker, self._closed

        def on_progress(done: int, total: int) -> None:
            if closed.is_set():
                raise _Cancelled
            worker.post(lambda: self._progress.setValue(100 * done // total))

        def attempt() -> BadInput | None:
            try:
                with suppress(_Cancelled):
                    job(on_progress)
            except BadInput as problem:
                return problem
            return None

        self._set_working(True)
        worker.run(attempt, partial(self._finish, done_text))

    def _finish(self, done_text: str, problem: BadInput | None) -> None:
        if problem:
            self._set_working(False)
            self._problem.setText(problem_text(problem))
            self._problem.show()
            announce(self, self._problem.text())
        else:
            self.dismiss()
            self._shell.say(done_text)

    def _set_working(self, working: bool) -> None:
        self._problem.hide()
        self._progress.setValue(0)
        self._progress.setVisible(working)
        for control in self._controls:
            control.setEnabled(not working)

    def _stop(self) -> None:
        self._closed.set()
        self._worker.close()


def _first_sheet(printout: Printout) -> list[QImage]:
    with suppress(BadInput):  # Printing or saving tells the cause.
        pages = printout.pages[: 2 if printout.two_sided else 1]
        return [printing.page_image(page, printout.paper, _PREVIEW_PIXELS) for page in pages]
    return []
