"""Puts pages on paper or into a PDF. A page is drawn once, in points, and comes out at that size on either."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QSizeF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from gameshelf.errors import BadInput
from gameshelf.i18n import say
from gameshelf.pictures.bad_file import unwritable
from gameshelf.storage.files import atomic_writer

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

MM = 72 / 25.4  # In points.

# Given a painter whose origin is the paper's corner, and the paper's size. A font's pixel size is its size in points.
PagePainter = Callable[[QPainter, QSizeF], object]
OnProgress = Callable[[int, int], object]  # Given the pages done and their total. It may raise, to stop.

_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_Country = QLocale.Country
_LETTER_COUNTRIES = (
    *(_Country.UnitedStates, _Country.Canada, _Country.Mexico, _Country.PuertoRico, _Country.Philippines),
    *(_Country.Belize, _Country.Chile, _Country.Colombia, _Country.CostaRica, _Country.ElSalvador),
    *(_Country.Guatemala, _Country.Nicaragua, _Country.Panama, _Country.Venezuela),
)


class Paper(Enum):
    A4 = QPageSize.PageSizeId.A4
    LETTER = QPageSize.PageSizeId.Letter

    @classmethod
    def usual(cls) -> "Paper":
        """What is sold in this computer's country."""
        return cls.LETTER if QLocale.system().territory() in _LETTER_COUNTRIES else cls.A4


@dataclass(frozen=True)
class Printout:
    title: str
    paper: Paper
    pages: Sequence[PagePainter]  # Upright. They may be called on a worker, so they draw no QPixmap.
    two_sided: bool = False  # Turned on the long edge.
    creator: str = "Gameshelf"


def save_pdf(printout: Printout, file: Path, on_progress: OnProgress = lambda done, total: None) -> None:
    """Writes the whole file or, on any failure, leaves what was there. Safe on a worker."""
    try:
        with atomic_writer(file, private=False) as stream:
            buffer = QBuffer()
            buffer.open(QBuffer.OpenModeFlag.WriteOnly)
            writer = QPdfWriter(buffer)
            writer.setTitle(printout.title)
            writer.setCreator(printout.creator)
            writer.setPageSize(QPageSize(printout.paper.value))
            writer.setPageMargins(QMarginsF())

            def drain() -> None:  # Qt counts its own offsets, so only a page at a time need be in memory.
                stream.write(buffer.data().data())
                buffer.buffer().clear()
                buffer.seek(0)

            def after_page(done: int, total: int) -> None:
                drain()
                on_progress(done, total)

            _paint(printout.pages, writer, after_page)
            drain()
    except OSError as error:
        raise unwritable(error, file) from error


def page_image(page: PagePainter, paper: Paper, height: int) -> QImage:
    """A page as it will look. Safe on a worker."""
    size = QSizeF(QPageSize(paper.value).sizePoints())
    scale = height / size.height()
    image = QImage((size * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHints(_SMOOTH)
        painter.scale(scale, scale)
        page(painter, size)
    return image


def choose_printer(printout: Printout) -> "QPrinter | None":
    """Shows the system's print dialog. It has no parent, or it would inherit the window's colours."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(printout.title)
    printer.setCreator(printout.creator)
    printer.setPageSize(QPageSize(printout.paper.value))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide if printout.two_sided else QPrinter.DuplexMode.DuplexNone)
    dialog = QPrintDialog(printer)
    dialog.setMinMax(1, len(printout.pages))
    return printer if dialog.exec() else None


def print_on(printer: "QPrinter", printout: Printout, on_progress: OnProgress = lambda done, total: None) -> None:
    """Prints the pages and copies that were asked for in the dialog. Safe on a worker."""
    printer.setFullPage(True)
    wanted = printer.pageRanges()
    pages = [page for number, page in enumerate(printout.pages, 1) if wanted.isEmpty() or wanted.contains(number)]

    def after_page(done: int, total: int) -> None:
        try:
            on_progress(done, total)
        except BaseException:
            printer.abort()  # Or the pages so far would be printed. Not every system can stop them.
            raise

    if pages:
        _paint(pages * (1 if printer.supportsMultipleCopies() else printer.copyCount()), printer, after_page)


def _paint(pages: Sequence[PagePainter], device: QPagedPaintDevice, after_page: OnProgress) -> None:
    refused = BadInput(say("the printer did not take the pages"))
    painter = QPainter()
    if not painter.begin(device):
        raise refused
    with painter:
        painter.setRenderHints(_SMOOTH)
        painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
        for index, page in enumerate(pages):
            if index and not device.newPage():
                raise refused
            painter.save()
            try:
                page(painter, QSizeF(device.pageLayout().fullRectPoints().size()))
            finally:
                painter.restore()
            after_page(index + 1, len(pages))
