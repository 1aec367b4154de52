"""The bar of buttons, and the line for typing, under a table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QElapsedTimer, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from gameshelf.presenters.panel import TextField
from gameshelf.views.kit.button_picture import set_picture
from gameshelf.views.kit.painting import draw_text, rounded, size_to_fit, smooth_painter, text_width
from gameshelf.views.kit.translation import announce, tooltip, translated, without_mnemonic
from gameshelf.views.kit.widgets import STRETCH, button, discard, keep_start_clear, limit_font_size, row
from gameshelf.views.theme import INK, PAPER, Size, Speed, Typeface, em, font, ms, px


@dataclass(frozen=True)
class Action:
    key: str
    text: str
    then: Callable[[], object]
    kind: str = ""  # primary, danger or quiet.
    blocked: str = ""  # Why it cannot be pressed yet.
    glyph: str = ""


class _Aside(QWidget):
    """Drawn, not a label, so that a long text shrinks to fit the bar. Its accessible name is its text."""

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with smooth_painter(self) as painter:
            painter.fillPath(rounded(rect, px(14)), QColor(PAPER))
            inside = rect.adjusted(px(14), px(3), -px(14), -px(3))
            draw_text(painter, inside, self.accessibleName(), Typeface.TEXT, px(Size.LEAD - 1), INK, wrap=True)


class Controls(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.entry = QLineEdit()
        self.entry.setObjectName("entry")
        self.entry.hide()
        self.entry.textEdited.connect(self.edited)
        self.entry.returnPressed.connect(self.press_primary)
        self._aside = _Aside()
        self.buttons: dict[str, QPushButton] = {}
        self._actions: dict[str, Action] = {}
        self._aside.hide()
        self.inset = 0  # Kept clear at the left end.
        self._row = row()
        self._asked_at = QElapsedTimer()
        self.setLayout(row(STRETCH, self._aside, self.entry, self._row, STRETCH, margin=2))
        self.fit()

    def fit(self) -> None:
        """A fixed height, so that the table never jumps as buttons come and go, or shrinks as text grows."""
        self.setFixedHeight(px(58))
        keep_start_clear(self, px(self.inset))
        self.entry.setFixedWidth(px(520 - self.inset))
        self._fit_words()
        self._fit_aside()

    @property
    def primary(self) -> QPushButton | None:
        return next((self.buttons[key] for key, action in self._actions.items() if action.kind == "primary"), None)

    @property
    def is_armed(self) -> bool:
        """Not at once: the second half of a double click must not land on the next question's button."""
        return not self._asked_at.isValid() or self._asked_at.elapsed() >= ms(Speed.DOUBLE_CLICK)

    @property
    def _taken(self) -> int:
        """The width that neither the buttons nor the aside can have."""
        return px(self.inset) + (0 if self.entry.isHidden() else self.entry.width())

    def new_question(self) -> None:
        self.entry.setText("")  # Unlike `clear`, this also forgets what Undo could bring back.
        self._asked_at.start()

    def set_aside(self, text: str) -> None:
        if text != self._aside.accessibleName():
            self._aside.setAccessibleName(text)
            self._aside.setToolTip(tooltip(text))
            announce(self._aside, text)
        self._fit_aside()

    def _fit_aside(self) -> None:
        text = self._aside.accessibleName()
        wanted = text_width(text, Typeface.TEXT, px(Size.LEAD)) + px(60)
        room = self.width() - em(260) - self._taken
        self._aside.setFixedSize(int(max(0, min(wanted, room))), self.height() - px(6))
        self._aside.setVisible(bool(text))
        self._aside.update()

    def offer(self, actions: Sequence[Action], entry: TextField | None = None) -> None:
        """Buttons that stay keep their focus."""
        wanted = {action.key: action for action in actions}
        if [(each.key, each.kind) for each in actions] != [(each.key, each.kind) for each in self._actions.values()]:
            self._rebuild(actions)
        self._actions = wanted
        for key, action in wanted.items():
            widget = self.buttons[key]
            widget.setAccessibleName(action.text)
            set_picture(widget, action.glyph)
            widget.setToolTip(tooltip(action.blocked))
            widget.setEnabled(not action.blocked)
        if entry:
            self.entry.setPlaceholderText(translated(entry.placeholder))
            self.entry.setAccessibleName(translated(entry.placeholder))
            self.entry.setMaxLength(entry.longest)
        elif self.entry.hasFocus():
            self._give_up_focus()
        self.entry.setVisible(entry is not None)
        self._fit_words()

    def _fit_words(self) -> None:
        """Large letters shrink, down to their usual size, before the longest words are cut."""
        hint = self.entry.placeholderText()
        limit_font_size(self.entry, size_to_fit(self.entry.width() - px(32), hint, Typeface.TEXT, px(Size.BODY)))
        actions = self._actions.values()
        room = max(px(1250), self.width() - px(30)) - self._taken
        room -= sum(px(64) + em(28) * bool(each.glyph) for each in actions)
        words = "".join(each.text for each in actions)
        size = size_to_fit(room, words, Typeface.BOLD, px(Size.BODY))
        is_full = text_width(words, Typeface.BOLD, size, grows=False) > room
        metrics = QFontMetrics(font(Typeface.BOLD, size))
        for action in actions:
            widget, widest = self.buttons[action.key], room // len(actions) if is_full else room
            limit_font_size(widget, size)
            widget.setText(without_mnemonic(metrics.elidedText(action.text, Qt.TextElideMode.ElideRight, widest)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The field passes on the Enter that it has used, which would then skip the move that it made."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _rebuild(self, actions: Sequence[Action]) -> None:
        for old in self.buttons.values():
            if old.hasFocus():
                self._give_up_focus()
            self._row.removeWidget(old)
            discard(old)
        self.buttons = {
            each.key: button("", partial(self._press, each.key), each.kind, name=each.key) for each in actions
        }
        for widget in self.buttons.values():
            self._row.addWidget(widget)
            widget.show()

    def _give_up_focus(self) -> None:
        if table := self.parentWidget():
            table.setFocus()

    def _press(self, key: str) -> None:
        if key in self._actions and self.is_armed:
            self._actions[key].then()

    def press_primary(self) -> None:
        if self.primary:
            self.primary.click()
