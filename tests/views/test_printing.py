"""Pages come out at their true size, in a PDF and on a printer."""

import pypdfium2
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtPrintSupport import QPrinter

from gameshelf.errors import BadInput
from gameshelf.views.kit.printing import MM, Paper, Printout, print_on, save_pdf


def square(side):
    return lambda painter, size: painter.fillRect(QRectF(20 * MM, 30 * MM, side * MM, side * MM), Qt.GlobalColor.black)


def squares_in(file):
    """Left, top and width of what each page holds, in millimetres."""
    pages = [(page.get_height(), *next(page.get_objects()).get_bounds()) for page in pypdfium2.PdfDocument(file)]
    return [(round(x / MM), round((height - top) / MM), round((right - x) / MM)) for height, x, _, right, top in pages]


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_a_pdf_has_its_paper_and_true_sizes(qapp, tmp_path, paper, size):
    save_pdf(Printout("Squares", paper, [square(50), square(80)]), tmp_path / "a.pdf")
    document = pypdfium2.PdfDocument(tmp_path / "a.pdf")
    assert document[0].get_size() == size
    assert pypdfium2.raw.FPDF_DocumentHasValidCrossReferenceTable(document)
    assert squares_in(tmp_path / "a.pdf") == [(20, 30, 50), (20, 30, 80)]


def test_a_printer_gets_the_pages_that_were_asked_for(qapp, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "a.pdf"))
    printer.setFromTo(2, 3)
    print_on(printer, Printout("Squares", Paper.A4, [square(side) for side in (10, 20, 30, 40)]))
    assert squares_in(tmp_path / "a.pdf") == [(20, 30, 20), (20, 30, 30)]


def test_a_failure_leaves_the_old_file(qapp, tmp_path):
    def broken(painter, size):
        raise BadInput("no picture")

    (file := tmp_path / "out" / "a.pdf").parent.mkdir()
    file.write_bytes(b"old")
    with pytest.raises(BadInput, match="no picture"):
        save_pdf(Printout("Squares", Paper.A4, [square(10), broken]), file)
    assert [each.read_bytes() for each in file.parent.iterdir()] == [b"old"]
    with pytest.raises(BadInput, match="cannot be written"):
        save_pdf(Printout("Squares", Paper.A4, [square(10)]), tmp_path / "nowhere" / "a.pdf")
