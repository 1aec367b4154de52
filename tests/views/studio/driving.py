"""Drags, drops and decks for tests of the studio."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gameshelf.decks.deck import load_deck
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from tests.pictures.making import numbered

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
ACTIONS = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction


def make_deck(name, numbers):
    return import_pictures(name, [FileContent(f"{number}.png", numbered(number)) for number in numbers]).deck


def addresses(*places):
    data = QMimeData()
    data.setUrls([QUrl(place) if isinstance(place, str) else QUrl.fromLocalFile(place) for place in places])
    return data


def hold(user, data, over=None):
    """Drags into the window as the system does, so that Qt finds the widget underneath. True if it is welcome."""
    for kind in (QDragEnterEvent, QDragMoveEvent):
        event = kind(_point(user, over), ACTIONS, data, LEFT, PLAIN)
        QApplication.sendEvent(user.window.windowHandle(), event)
        if kind is QDragEnterEvent and not event.isAccepted():
            return False
    return True


def drop(user, data, over=None):
    assert hold(user, data, over)
    event = QDropEvent(QPointF(_point(user, over)), ACTIONS, data, LEFT, PLAIN)
    QApplication.sendEvent(user.window.windowHandle(), event)
    assert event.isAccepted()
    assert event.dropAction() == Qt.DropAction.CopyAction
    user.settle()


def rest(user):
    """Waits until the studio has done all that it was asked to, and returns the open deck as it is on disk."""
    studio, done = user.window.page.studio, []
    user.wait_for(lambda: not studio.importer.busy, "the import")
    studio.run(lambda: None, done.append)
    user.wait_for(lambda: done, "the changes")
    user.settle()
    return load_deck(studio.deck.id)


def click_card(user, place, modifier=PLAIN, *, on_tick=False):
    grid = user.find("cards")
    cell = grid.visualRect(grid.model().index(place))
    point = cell.topRight() + QPoint(-24, 23) if on_tick else cell.center()
    QTest.mouseClick(user.window.windowHandle(), LEFT, modifier, grid.viewport().mapTo(user.window, point))
    user.settle()


def _point(user, over):
    user.settle()
    widget = user.find(over) if over else user.window
    return widget.mapTo(user.window, widget.rect().center())
