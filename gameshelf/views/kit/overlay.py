"""Dialogs that lie over a page, inside the one window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLayout, QPushButton, QSizePolicy, QWidget
from shiboken6 import isValid

from gameshelf.views.kit.button_picture import set_picture
from gameshelf.views.kit.focus import cycle_focus, focus_within, scroll_by_key
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.translation import announce, tr
from gameshelf.views.kit.widgets import STRETCH, Wide, add, button, column, discard, label, panel, row, scrolling
from gameshelf.views.theme import Space, em, px, tint

_MOST_IN_A_ROW = 5
_WRAPPED = 3  # Buttons in each further row.


class OverlaySignals(QObject):
    presented = Signal(object)
    dismissed = Signal()


@cache
def overlay_signals() -> OverlaySignals:
    """Lets a page hear of every overlay, whoever opens it."""
    return OverlaySignals()


class Overlay(QWidget):
    """Covers its parent, and keeps the mouse and the keyboard to itself until it is dismissed."""

    dismissed = Signal()

    pauses_play = True  # False only for what is itself a part of play, such as the curtain.

    def __init__(self, parent: QWidget, *, dim: float = 0.72) -> None:
        super().__init__(parent)
        self.dismissable = True  # By Escape.
        self._dim = dim
        self._covered = parent
        self._focus_before = QApplication.focusWidget()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setGeometry(parent.rect())
        parent.installEventFilter(self)

    def present(self, focus: QWidget | None = None) -> None:
        self.show()
        self.raise_()
        screen_changed(self)
        focus_within(self, focus)
        announce(self, self.accessibleName())
        overlay_signals().presented.emit(self)

    def dismiss(self) -> None:
        if self.isHidden():
            return
        self._covered.removeEventFilter(self)
        screen_changed(self)
        discard(self)
        if above := top_overlay(self._covered.window()):
            focus_within(above)
        elif self._focus_before and isValid(self._focus_before) and self._focus_before.isVisible():
            self._focus_before.setFocus()
        else:
            focus_within(self._covered)
        self.dismissed.emit()
        overlay_signals().dismissed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), tint("#080916", self._dim))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.dismissable:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.hasFocus():
            self._press_primary()
        elif event.key() in (Qt.Key.Key_F1, Qt.Key.Key_F11):
            event.ignore()
        else:
            scroll_by_key(self, event)

    def focusNextPrevChild(self, next: bool) -> bool:
        cycle_focus(self, next)
        return True

    def _press_primary(self) -> None:
        for each in self.findChildren(QPushButton):
            if each.property("kind") == "primary" and each.isVisible():
                each.click()
                return


class Dialog(Overlay):
    """A titled panel in the middle. `body` scrolls if it must; `footer` always shows."""

    def __init__(self, parent: QWidget, title: str = "", *, width: int = 520, dim: float = 0.72) -> None:
        super().__init__(parent, dim=dim)
        self.setAccessibleName(title)
        self.title = label(title, "heading", wrap=True, centred=True)
        self.body = column()
        self.footer = row()
        self._width = width
        self._scroller = scrolling(self.body)
        self._scroller.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # `_fit` finds its size.
        self._panel = panel(
            column(self.title, Wide(self._scroller), self.footer, gap=16, margin=Space.WIDE + 4), "dialog"
        )
        self._panel.setParent(self)
        for changing in (self._panel, self._scroller.viewport()):
            changing.installEventFilter(self)

    def set_title(self, title: str, kind: str = "heading") -> None:
        self.setAccessibleName(title)
        self.title.setText(title)
        self.title.setProperty("kind", kind)

    def present(self, focus: QWidget | None = None) -> None:
        self.show()
        self._fit()
        super().present(focus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._covered:
            super().eventFilter(watched, event)
        if event.type() == (QEvent.Type.Resize if watched is self._covered else QEvent.Type.LayoutRequest):
            self._fit()
        return False

    def _fit(self) -> None:
        margin = 2 * px(Space.WIDE + 4) + 4
        width = min(max(em(self._width), self.footer.minimumSize().width() + margin), self.width() - px(24))
        inner = width - margin
        parts = [self.title.heightForWidth(inner), _height(self.body, inner), _height(self.footer, inner)]
        self._scroller.setVisible(bool(parts[1]))
        height = min(sum(parts) + px(16) * (sum(map(bool, parts)) - 1) + margin + 4, self.height() - px(24))
        self._panel.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)
        # A bar that is showing narrows the text, which may then need the bar. So the body is measured without one.
        if height < self.height() - px(24) and self._scroller.verticalScrollBar().isVisible():
            self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)


def _height(layout: QLayout, width: int) -> int:
    return layout.heightForWidth(width) if layout.hasHeightForWidth() else layout.sizeHint().height()


def top_overlay(root: QWidget) -> Overlay | None:
    """Children are in stacking order, so the last that shows is on top."""
    showing = [each for each in root.findChildren(Overlay) if each.isVisible()]
    return next((each for each in reversed(showing) if each.parent() is root), showing[-1] if showing else None)


@dataclass(frozen=True)
class DialogButton:
    text: str
    then: Callable[[], object] = lambda: None
    kind: str = ""
    name: str = ""
    glyph: str = ""  # For those who cannot read.

    def widget(self, on_click: Callable[[], object]) -> QPushButton:
        widget = button(self.text, on_click, self.kind, name=self.name)
        if self.glyph:
            set_picture(widget, self.glyph)
        return widget


def ask(
    parent: QWidget,
    title: str,
    text: str,
    choices: Sequence[DialogButton] = (),
    *,
    name: str = "",
    pauses_play: bool = True,
    dim: float = 0.72,
) -> Dialog:
    """A question, or with no choices a message. Escape chooses nothing."""
    dialog = Dialog(parent, title, dim=dim)
    dialog.pauses_play = pauses_play
    dialog.setObjectName(name)
    dialog.body.addWidget(label(text, wrap=True, centred=True))
    dialog.setAccessibleName(f"{title}. {text}")
    offer(dialog, choices or [DialogButton(tr("OK"), kind="primary", name="ok", glyph="check")])
    dialog.present()
    return dialog


def offer(dialog: Dialog, choices: Sequence[DialogButton]) -> None:
    """Fills the footer with buttons that each close the dialog."""

    def choose(choice: DialogButton) -> None:
        dialog.dismiss()
        choice.then()

    buttons = [each.widget(partial(choose, each)) for each in choices]
    while len(buttons) > _MOST_IN_A_ROW:
        add(dialog.body, row(STRETCH, *buttons[:_WRAPPED], STRETCH))
        del buttons[:_WRAPPED]
    add(dialog.footer, STRETCH, *buttons, STRETCH)
