"""Ways to put a position in the window, and to read it back."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

from gameshelf.games.catalogue import GAMES
from gameshelf.games.clue_diced.presenters.presenter import CluePresenter
from gameshelf.games.clue_diced.views.table import ClueTable
from gameshelf.selftest.play_game import wait_until_wanted
from gameshelf.storage.saves import Save
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.widgets import column
from gameshelf.views.play.page import TablePage
from tests.games.clue_diced.deals import PLAN, Notes, played


def sit_down(user, *moves, plan=PLAN, notes=None):
    """The real page at this position, with the curtain lifted by whoever is to move."""
    page = TablePage(user.window, GAMES[plan.game], Save(played(*moves, plan=plan), plan, notes))
    user.window.open(page)
    lift(user)
    return page


def lift(user):
    user.settle()
    if wait_until_wanted(user) == "gathered":
        user.press("gathered")
    assert wait_until_wanted(user) == "lift"
    user.press("lift")
    worked_out(user, user.window.page.table)


def bare_table(user):
    """A table with no host, which draws what the test gives it."""
    page, table = Page(user.window, "clue-diced"), ClueTable(CluePresenter(PLAN), Notes())
    page.setLayout(column(table, margin=20))
    page.left = table.close_down
    user.window.open(page)
    user.settle()
    return table


def worked_out(user, table):
    user.wait_for(lambda: not table.sheet.is_working, "the sheet")
    user.settle()


def point_at(user, table, cell):
    point = table.sheet.mapTo(user.window, table.sheet.place_of(cell).center().toPoint())
    QTest.mouseMove(user.window.windowHandle(), point)
    return point


def click_cell(user, table, cell, button=Qt.MouseButton.LeftButton):
    QTest.mouseClick(user.window.windowHandle(), button, pos=point_at(user, table, cell))


def all_words(root):
    """All that a screen reader or a tooltip could get from the widgets, hidden ones too."""
    texts = []
    for widget in root.findChildren(QWidget):
        texts += [widget.objectName(), widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        if isinstance(widget, QLabel):
            texts.append(widget.text())
        elif widget.inherits("QTextEdit"):
            texts.append(widget.toPlainText())
    return sorted(filter(None, texts))


def act_out(table, events, after):
    """Steps through the animation, and returns what the room could see and hear at each step."""
    film = []
    table.begin_playing(after)
    for event in events:
        film.append(table.presenter.narrate(event, after.view))
        for beat in table.choreograph(event, after):
            tweens = list(beat) if hasattr(beat, "__iter__") else [beat]
            film.append([(tween.duration, tween.delay, tween.sound) for tween in tweens])
            for progress in (0.4, 1.0):
                for tween in tweens:
                    if tween.step:
                        tween.step(progress)
                film.append({key: (sprite.look, sprite.pose) for key, sprite in table.stage.sprites.items()})
    table.draw(after)
    return film


def tab_to(user, widget):
    for _ in range(20):
        if not widget.hasFocus():
            user.key(Qt.Key.Key_Tab)
