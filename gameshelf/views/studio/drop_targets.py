"""Widgets that accept drops, and that show where one will land. The launcher may import this, so it stays light."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QMimeData, QObject, QRectF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gameshelf.views.kit.page import Page
from gameshelf.views.kit.painting import draw_glyph, draw_text, grown, pen, rounded, smooth_painter, square
from gameshelf.views.theme import GOLD, NIGHT, Size, Typeface, px, tint


@dataclass(frozen=True)
class DropHandler:
    """A drop handler that can say beforehand what it will do."""

    caption: str
    accept: Callable[[], object]

    def __call__(self) -> None:
        self.accept()


def draw_drop_zone(painter: QPainter, rect: QRectF, caption: str, size: float) -> None:
    outline = rounded(grown(rect, -px(2)), px(16))
    painter.fillPath(outline, tint(NIGHT, 0.86))
    painter.strokePath(outline, pen(GOLD, px(3), Qt.PenStyle.DashLine))
    glyph = square(rect.center(), px(size * 2.6)).translated(0, -px(size * 1.2))
    draw_glyph(painter, glyph, "picture", GOLD)
    words = QRectF(rect.left() + px(12), glyph.bottom(), rect.width() - px(24), px(size * 3))
    draw_text(painter, words, caption, Typeface.DISPLAY, px(size), wrap=True)


class DropHighlight(QWidget):
    """Covers a page while pictures that it would take are held over the window."""

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._page = page
        self.setObjectName("drop-highlight")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        page.shell.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QDragEnterEvent):
            shell = self._page.shell
            handler = shell.page is self._page and shell.drop_handler(event.mimeData())
            if isinstance(handler, DropHandler) and handler.caption:
                self.setAccessibleName(handler.caption)
                self.setGeometry(self._page.rect())
                self.show()
                self.raise_()
        elif event.type() in (QEvent.Type.DragLeave, QEvent.Type.Drop):
            self.hide()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), tint(NIGHT, 0.5))
            draw_drop_zone(painter, grown(QRectF(self.rect()), -px(18)), self.accessibleName(), Size.TITLE)


class DropTarget(QWidget):
    """A part of a page that takes drops of its own. `awaited` is the caption to paint while one is held over it."""

    def __init__(self, handler_for: Callable[[QMimeData], DropHandler | None]) -> None:
        super().__init__()
        self.handler_for = handler_for
        self.drop_caption = ""
        self.setAcceptDrops(True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if handler := self.handler_for(event.mimeData()):
            _accept_as_copy(event)
            self._set_caption(handler.caption)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._set_caption("")

    def dropEvent(self, event: QDropEvent) -> None:
        self._set_caption("")
        if handler := self.handler_for(event.mimeData()):
            _accept_as_copy(event)
            handler()

    def _set_caption(self, caption: str) -> None:
        self.drop_caption = caption
        self.update()


def _accept_as_copy(event: QDropEvent) -> None:
    event.setDropAction(Qt.DropAction.CopyAction)  # Never a move: originals stay where they are.
    event.accept()
