"""A page of the window."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from PySide6.QtCore import QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from gameshelf.views.kit.animation import Animator, Tween
from gameshelf.views.kit.focus import scroll_by_key
from gameshelf.views.kit.image_cache import ImageCache
from gameshelf.views.kit.pictures import art, render
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.widgets import ElidedLabel, Part, button, discard, row
from gameshelf.views.theme import NIGHT, Speed, tint

# The launcher's and one game's, whose set-up and table share theirs.
_backdrops: ImageCache[QPixmap] = ImageCache(megabytes=16)


def backdrop_for(widget: QWidget, name: str, shade: float = 0) -> QPixmap:
    """One of the table pictures, at the widget's size."""
    picture, density = art(f"tables/{name}"), widget.devicePixelRatio()
    size = widget.size() * density

    def make() -> QPixmap:
        image = render(picture, size)
        if shade and not image.isNull():
            with QPainter(image) as painter:
                painter.fillRect(image.rect(), tint(NIGHT, shade))
        image.setDevicePixelRatio(density)
        return QPixmap.fromImage(image)

    return _backdrops.get((picture, size.width(), size.height(), density, shade), make)


class Backdrop(QWidget):
    """A widget filled with one of the table pictures."""

    shade = 0.0  # Dims the picture, for pages whose text may lie on any part of it.

    def __init__(self, picture: str) -> None:
        super().__init__()
        self.picture = picture
        self._pixmap = QPixmap()
        # While the window is being dragged to size, the old pixmap is stretched.
        self._rescale = QTimer(self, singleShot=True, interval=120)
        self._rescale.timeout.connect(self._drop_pixmap)

    def backdrop(self) -> QPixmap:
        if self._pixmap.isNull() or self._pixmap.devicePixelRatio() != self.devicePixelRatio():
            self._pixmap = backdrop_for(self, self.picture, self.shade)
        return self._pixmap

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.backdrop().isNull():
                painter.fillRect(self.rect(), QColor(NIGHT))
            painter.drawPixmap(self.rect(), self.backdrop())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._pixmap.isNull():
            self._rescale.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._drop_pixmap()  # A page that has gone may wait long for the garbage collector.

    def _drop_pixmap(self) -> None:
        self._pixmap = QPixmap()
        self.update()


class Fade(QWidget):
    """A picture of the page that has just gone, fading out over the new one."""

    ended = Signal()

    def __init__(self, window: QWidget, gone: QPixmap) -> None:
        super().__init__(window)
        self._gone = gone
        self._opacity = 1.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # At first, so that Qt paints nothing under it.
        self.setGeometry(window.rect())
        self.show()
        Animator(self).play([Tween(Speed.FADE, self._thin)], self._end)

    def _end(self) -> None:
        discard(self)
        self._gone = QPixmap()
        self.ended.emit()

    def _thin(self, progress: float) -> None:
        self._opacity = 1 - progress
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, progress == 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(self._opacity)
            painter.drawPixmap(0, 0, self._gone)


def fade_over(widget: QWidget) -> Fade | None:
    """The fade that is still hiding the widget's page, if one is."""
    fades = widget.window().findChildren(Fade, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return next((fade for fade in reversed(fades) if fade.isVisible()), None)


class Page(Backdrop):
    is_a_game = False  # A game in play, which a dropped file must not take off the screen.

    def __init__(self, shell: Shell, picture: str = "launcher") -> None:
        super().__init__(picture)
        self.shell = shell
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def header(self, title: str, *parts: Part) -> QHBoxLayout:
        return row(
            button(tr("Back"), self.back, "icon", glyph="back", name="back"), ElidedLabel(title, "title"), *parts
        )

    def entered(self) -> None:
        """Called once the page is on screen."""

    def preload_steps(self) -> Iterator[None]:
        """Gets ready for the pages that this one leads to, in short steps. It yields after each."""
        yield from ()

    def may_leave(self, leave: Callable[[], object]) -> bool:
        """A page with something unsaved says no, asks the player, and calls `leave` if they still want to go."""
        return True

    def left(self) -> None:
        """Called before the page is deleted: the time to stop workers and servers, and to let go of files."""

    def back(self) -> None:
        """What Escape does."""
        self.shell.show_launcher()

    def show_help(self) -> None:
        """What F1 does."""

    def may_reopen(self, reopen: Callable[[], object]) -> bool:
        """Like `may_leave`, when `way_back` is to follow at once."""
        return self.may_leave(reopen)

    def way_back(self) -> Callable[[], object]:
        """What opens this page anew once it has been left, as after a change of language."""
        return self.shell.show_launcher

    def refreshed(self) -> None:
        """Called when the theme or a setting has changed."""

    def take_house_rules(self, rules: Mapping[str, Any]) -> bool:
        """Offers the page a rules file that was dropped on it. True if it has used it."""
        return False

    def drop_handler(self, data: QMimeData) -> Callable[[], object] | None:
        """What to do with this drop or paste, or None to refuse it. Records and rules files never come here."""
        return None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back()
        elif event.key() == Qt.Key.Key_F1:
            self.show_help()
        elif not scroll_by_key(self, event):
            super().keyPressEvent(event)
