import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from gameshelf.views.kit.painting import draw_text, smooth_painter
from gameshelf.views.theme import Typeface, tuning


def inked(text, **options):
    """The width and height of the text, drawn in a box of 130 by 50."""
    image = QImage(400, 100, QImage.Format.Format_Alpha8)
    image.fill(0)
    with smooth_painter(image) as painter:
        draw_text(painter, QRectF(100, 25, 130, 50), text, Typeface.BOLD, 21, **options)
    rows, columns = np.nonzero(np.frombuffer(image.constBits(), np.uint8).reshape(100, 400) > 128)
    return np.ptp(columns) + 1, np.ptp(rows) + 1


def test_a_line_that_is_cut_short_still_grows_with_the_text_size(window, monkeypatch):
    _, usual = inked("H" * 40)
    monkeypatch.setattr(tuning, "text", 1.5)
    width, large = inked("H" * 40)
    assert large >= 1.4 * usual
    assert width <= 130


def test_a_line_is_never_broken_at_a_no_break_space(window):
    """French has one before a colon."""
    text = "HHHH\N{NO-BREAK SPACE}HHHH"
    assert inked(text, wrap=True)[1] < 21 < inked("HHHH HHHH", wrap=True)[1]
