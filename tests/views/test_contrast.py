"""WCAG 2 level AA: 4.5 to 1 for text, and 3 to 1 for large text."""

import re
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageColor
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel, QScrollArea

from gameshelf.games.clue_diced.views.pieces.cards_and_boards import BLUE_PENCIL, RED_PENCIL, WALNUT
from gameshelf.paths import resource
from gameshelf.views import theme
from gameshelf.views.stylesheet import stylesheet
from gameshelf.views.theme import ALARM, CREAM, DEEP_GOLD, GOLD, GOOD, INK, MUTED, NIGHT, PANEL, PAPER, PENCIL, RAISED
from tests.views.walking import front, showing, walk

AA = 4.5
AA_LARGE = 3
COLOUR = re.compile(r"#[0-9a-f]{6}|rgba\([^)]*\)|\bwhite\b")
PAGES = ("tables/launcher", "tables/dixit", "tables/clue-diced")
WIDGETS_WITH_TEXT = ("QPushButton", "QLineEdit", "QPlainTextEdit", "QSpinBox", "QComboBox", "QMenu", "QToolTip")


def luminance(rgb):
    channel = np.asarray(rgb) / 255
    return np.where(channel <= 0.04045, channel / 12.92, ((channel + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)


def over(colour, below=(0, 0, 0)):
    *rgb, alpha = ImageColor.getcolor(colour, "RGBA")
    return np.asarray(rgb) * alpha / 255 + np.asarray(below) * (1 - alpha / 255)


def contrast(text, background):
    """The worst, if the background is many pixels."""
    ink, ground = luminance(over(text)) + 0.05, luminance(background) + 0.05
    return float(np.min(np.maximum(ink / ground, ground / ink)))


@cache
def patches(picture, top=0, bottom=1, left=0, right=1):
    """Part of a picture in patches about the size of a letter, so that a star of two pixels does not decide."""
    with Image.open(resource("art", f"{picture}.webp")) as image:
        grid = np.asarray(image.convert("RGB").resize((80, 45), Image.Resampling.BOX))
    return grid[round(45 * top) : round(45 * bottom), round(80 * left) : round(80 * right)].reshape(-1, 3)


@cache
def styles():
    """By selector, each property's value."""
    found = {}
    for selectors, body in re.findall(r"([^{}]+)\{([^{}]*)\}", stylesheet()):
        for selector in selectors.split(","):
            found.setdefault(selector.strip(), {}).update(re.findall(r"([\w-]+): ([^;]+);", body))
    return found


def colours(selector, name):
    """A property's colours, several for a gradient, from the selector or else from a plainer one."""
    stateless = re.sub(r"(?<!:):\w+$", "", selector)
    for each in (selector, stateless, re.match(r"\w*", selector)[0], "*"):
        if name in styles().get(each, {}):
            return COLOUR.findall(styles()[each][name])
    return []


def pages():
    return np.concatenate([patches(page) for page in PAGES])


def surfaces():
    """What a label may lie on."""
    frames = {
        kind: over(colours(f"QFrame[kind={kind}]", "background")[0], pages()) for kind in ("panel", "dialog", "toast")
    }
    row = colours("QFrame[kind=row]", "background")[0]
    return frames | {f"row on {kind}": over(row, frames[kind]) for kind in ("panel", "dialog")}


def failures(pairs, least=AA):
    ratios = {(where, text): contrast(text, background) for where, text, background in pairs}
    assert ratios
    return {pair: ratio for pair, ratio in ratios.items() if ratio < least}


def test_the_measure_agrees_with_wcags_own_figures():
    assert contrast("#000000", over("white")) == pytest.approx(21)
    assert contrast("#777777", over("white")) == pytest.approx(4.48, abs=0.005)


def test_labels_on_every_panel():
    selectors = [each for each in styles() if each.startswith("QLabel") and ":disabled" not in each]
    texts = {colour for selector in selectors for colour in colours(selector, "color")}
    assert {CREAM, GOLD, MUTED, ALARM} <= texts
    assert failures((kind, text, ground) for kind, ground in surfaces().items() for text in texts) == {}


def test_a_disabled_button_at_the_foot_of_a_table():
    """WCAG excuses what is disabled, but this button says why it is, so it must be legible."""
    selector = "QPushButton[kind=primary]:disabled"
    (text,), (background,) = colours(selector, "color"), colours(selector, "background")
    assert failures((page, text, over(background, patches(page, 0.88))) for page in PAGES) == {}


def test_controls_in_every_state():
    selectors = [each for each in styles() if each.startswith(WIDGETS_WITH_TEXT) and ":disabled" not in each]
    pairs = [
        (selector, text, over(background, pages()))
        for selector in selectors
        for text in colours(selector, "color") + colours(selector, "placeholder-text-color")
        for background in colours(selector, "background")
    ]
    field = styles()["QLineEdit"]
    pairs.append(("selection", field["selection-color"], over(field["selection-background-color"])))
    assert len(pairs) > 20
    assert failures(pairs) == {}


def test_every_icon_shows_on_a_dark_button():
    icons = [each for each in resource("icons").iterdir() if each.name != "checkbox-tick.svg"]
    inks = [(each.name, ink) for each in icons for ink in COLOUR.findall(each.read_text(encoding="utf-8"))]
    assert failures(((name, ink, over(RAISED)) for name, ink in inks), AA_LARGE) == {}


def test_painted_text():
    on = {
        **dict.fromkeys((NIGHT, PANEL, RAISED, WALNUT), (CREAM, MUTED, GOLD, ALARM, GOOD)),
        **dict.fromkeys((PAPER, CREAM), (INK, PENCIL, RED_PENCIL, BLUE_PENCIL)),
        **dict.fromkeys((GOLD, DEEP_GOLD), (INK,)),
        **dict.fromkeys(theme.COLOURS.values(), (NIGHT,)),
    }
    assert failures((ground, text, over(ground)) for ground, texts in on.items() for text in texts) == {}


@pytest.mark.parametrize(
    ("picture", "part", "texts", "least"),
    [
        # A part is from top to bottom, then from left to right, in shares of the picture.
        pytest.param("tables/dixit", (0, 0.64), (CREAM, GOLD, MUTED), AA, id="headline, clue and explanation"),
        pytest.param("tables/dixit", (0.88, 1), (CREAM, GOLD, MUTED), AA, id="Dixit's controls"),
        pytest.param("tables/clue-diced", (), (CREAM,), AA, id="words on the baize"),
        pytest.param("tables/clue-diced", (), (GOLD,), AA_LARGE, id="titles on the baize"),
        pytest.param("tables/clue-diced", (0.88, 1), (GOLD, MUTED), AA, id="Clue Diced's controls"),
        pytest.param("tables/launcher", (0.14, 1, 0.1, 1), (CREAM, GOLD, MUTED), AA, id="pages, beside the plant"),
        pytest.param("tables/launcher", (0, 0.14), (CREAM,), AA_LARGE, id="page titles, among the lights"),
        pytest.param("tables/launcher", (0.07, 0.14), (GOLD,), AA_LARGE, id="the app's name"),
        pytest.param("textures/walnut", (), (CREAM, GOLD), AA, id="boards"),
        pytest.param("textures/paper", (), (INK, PENCIL, RED_PENCIL, BLUE_PENCIL), AA, id="the sheet"),
    ],
)
def test_text_straight_on_a_picture(picture, part, texts, least):
    assert failures(((picture, text, patches(picture, *part)) for text in texts), least) == {}


def lies_on_the_backdrop(widget, page):
    while (widget := widget.parentWidget()) is not page:
        if widget.property("kind"):
            return False
    return True


def backdrop_under(widget, page):
    """In patches, and at every height to which it can be scrolled."""
    place = QRect(widget.mapTo(page, QPoint()), widget.size())
    if area := next((each for each in showing(page, QScrollArea) if each.isAncestorOf(widget)), None):
        place.moveTop(area.mapTo(page, QPoint()).y())
        place.setHeight(area.height())
    image = page.backdrop().toImage().copy(place).convertToFormat(QImage.Format.Format_RGBX8888)
    whole = Image.frombytes("RGBX", image.size().toTuple(), bytes(image.constBits())).convert("RGB")
    return np.asarray(whole.reduce(16)).reshape(-1, 3)


def test_every_label_that_lies_straight_on_a_page(user):
    small, large = [], []
    for screen in walk(user):
        user.settle()
        if (page := front(user.window)) is user.window.page:
            for each in showing(page, QLabel):
                if each.text() and lies_on_the_backdrop(each, page):
                    ink = each.palette().color(each.foregroundRole()).name()
                    pair = ((screen, each.text()), ink, backdrop_under(each, page))
                    (large if each.font().pixelSize() >= 24 else small).append(pair)
    assert failures(small) | failures(large, AA_LARGE) == {}
