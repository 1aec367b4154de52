"""What every page and dialog owes to people who use a keyboard, a screen reader, large text or a long name."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QComboBox, QLabel, QLineEdit, QScrollArea, QScrollBar

from gameshelf.i18n import shortened
from gameshelf.selftest.app_tour import tour
from gameshelf.storage.translations import language_names
from gameshelf.views.kit.overlay import ask
from gameshelf.views.kit.widgets import Headline
from gameshelf.views.language import use_language
from gameshelf.views.table.spot import Spot
from tests.views.walking import front, is_cut_short, showing, walk

FAMILY = "👨‍👩‍👧"
CONTROLS = (QAbstractButton, QAbstractSlider, QComboBox, QLineEdit)


def controls(root):
    found = (each for each in showing(root) if isinstance(each, CONTROLS) and not isinstance(each, QScrollBar))
    return [each.focusProxy() or each for each in found if each.isEnabled() and not is_only_a_label(each)]


def is_only_a_label(widget):
    """A piece that has a name for screen readers, and does nothing."""
    return isinstance(widget, Spot) and not (widget.piece.tab_stop or widget.piece.on_click)


def spoken_name(widget):
    return widget.accessibleName() or QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def described(widget):
    return f"{type(widget).__name__} {widget.objectName() or spoken_name(widget)!r}"


def tabbed_through(user):
    """Each widget that Tab reaches, and whether it looks any different for having the focus."""
    reached = {}
    user.key(Qt.Key.Key_Tab)
    while (focused := user.window.focusWidget()) not in reached:
        with_focus = focused.grab().toImage()
        user.key(Qt.Key.Key_Tab)
        is_alone = user.window.focusWidget() is focused
        reached[focused] = is_alone or focused.grab().toImage() != with_focus
    return reached


def test_tab_reaches_every_control_which_has_a_name_and_shows_the_focus(user):
    user.by_keyboard, faults, screens = True, [], 0
    for screen in walk(user):
        screens += 1
        root, reached = front(user.window), tabbed_through(user)
        faults += [(screen, "out of reach", described(each)) for each in controls(root) if each not in reached]
        faults += [(screen, "under the dialog", described(each)) for each in reached if not root.isAncestorOf(each)]
        faults += [(screen, "no name", described(each)) for each in reached if not spoken_name(each)]
        faults += [(screen, "focus unseen", described(each)) for each, shows in reached.items() if not shows]
    assert not faults, "\n".join(map(str, faults))
    assert screens > 40


def is_out_of_sight(widget, root):
    """Outside the window, or beside the part of a list that can be scrolled to."""
    area = next((each for each in showing(root, QScrollArea) if each.widget().isAncestorOf(widget)), None)
    frame = area.viewport() if area else widget.window()
    place = QRect(widget.mapTo(frame, widget.rect().topLeft()), widget.size())
    return place.right() > frame.width() or place.left() < 0 or not (area or frame.rect().contains(place))


def misfits(window):
    root = front(window)
    worded = (*showing(root, QLabel), *showing(root, QAbstractButton))
    return [(described(each), each.text()) for each in worded if is_cut_short(each) or is_out_of_sight(each, root)]


@pytest.fixture(params=[("en", 100), *((code, 150) for code in language_names())], ids="{0[0]}-{0[1]}".format)
def reader(request, user, monkeypatch):
    """The user, with each language at the largest text."""
    settings = user.window.settings
    with monkeypatch.context() as patch:
        patch.delenv("GAMESHELF_LANGUAGE")
        settings.language, settings.text_size = request.param
        user.window.settings_changed()
        user.window.show_launcher()
        yield user
    use_language()


def test_long_names_and_large_text_fit(reader):
    faults = []
    for screen in walk(reader):
        reader.settle()
        faults += [(screen, each) for each in misfits(reader.window)]
    assert not faults, "\n".join(map(str, faults))


def test_large_text_fits_at_every_table(reader, monkeypatch):
    faults = []

    def see(screen):
        reader.settle()
        if screen not in reader.seen:
            faults.extend((screen, each) for each in misfits(reader.window))
        reader.seen.add(screen)

    monkeypatch.setattr(reader, "see", see)
    reader.window.seed = 1
    tour(reader, lambda line: None)
    assert not faults, "\n".join(map(str, faults))
    assert len(reader.seen) > 50


def test_a_headline_shrinks_before_it_is_cut(window):
    headline, text = Headline(), "Ann, pick a card and give a clue."
    headline.setParent(window)
    headline.setText(text)
    headline.ensurePolished()
    needed = headline.fontMetrics().horizontalAdvance(text)
    for share, is_smaller, is_whole in ((1.1, False, True), (0.85, True, True), (0.5, True, False)):
        headline.resize(round(needed * share), 28)
        letters, shown = headline.fitted()
        assert (letters.pixelSize() < headline.font().pixelSize(), shown == text) == (is_smaller, is_whole)


def test_keys_scroll_a_dialog_that_is_too_long(user):
    ask(user.window, "Long", "line\n" * 80)
    user.settle()
    bar = front(user.window).findChild(QScrollArea).verticalScrollBar()
    user.key(Qt.Key.Key_PageDown)
    assert bar.value() == bar.pageStep() > 0
    user.key(Qt.Key.Key_PageUp)
    assert bar.value() == 0


@pytest.mark.parametrize(
    ("name", "short"),
    [("Anna", "Anna"), ("Li Wei", "Li…"), ("Zoe\u0308 B", "Zoe\u0308…"), (FAMILY * 5, FAMILY * 3 + "…")],
)
def test_a_name_is_cut_between_whole_characters(name, short):
    assert shortened(name, 4).strip("\u2068\u2069") == short
