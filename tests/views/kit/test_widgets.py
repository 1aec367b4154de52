from PySide6.QtGui import qGray
from PySide6.QtWidgets import QWidget

from gameshelf.views.kit.widgets import button, column, reveal, row, scrolling
from gameshelf.views.stylesheet import stylesheet


def test_an_icon_button_is_dim_while_it_is_disabled(qapp):
    def brightest():
        image = panel.grab().toImage()
        return max(qGray(image.pixel(x, y)) for x in range(image.width()) for y in range(image.height()))

    panel, printer = QWidget(), button("Print", lambda: None, "icon", glyph="printer")
    panel.setStyleSheet("* { background: black; }" + stylesheet())
    panel.setLayout(row(printer))
    printer.setEnabled(False)
    assert 50 < brightest() < 130
    printer.setEnabled(True)
    assert brightest() > 200


def test_a_widget_is_revealed_before_qt_has_laid_it_out(qapp):
    rows = column()
    area = scrolling(column(rows))
    area.resize(200, 100)
    area.show()
    for _ in range(8):
        rows.addWidget(newest := button("A deck", lambda: None))
        reveal(newest)
        assert newest.visibleRegion().boundingRect() == newest.rect()
    assert area.verticalScrollBar().value() > 0
