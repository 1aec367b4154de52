"""The button that has the voice repeat itself, and the clicks and keys that cut it short."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from gameshelf.controllers.voice import Voice
from gameshelf.storage.translations import language_names
from gameshelf.views.kit.input_guard import guard_of
from gameshelf.views.kit.overlay import Dialog, overlay_signals, top_overlay
from gameshelf.views.kit.translation import tooltip, tr
from gameshelf.views.kit.widgets import button
from gameshelf.views.theme import px

CORNER_WIDTH = 62  # What the button takes of the window's foot, at the largest text.
_CUTTING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


def missing_voice_text(code: str) -> str:
    text = tr("This computer has no voice that can read aloud in {language}. Play goes on without it.")
    return text.format(language=language_names()[code])


class VoiceButton(QObject):
    """It floats in the window's corner, so that it is in one place over the table, the curtain and the lesson."""

    def __init__(self, window: QWidget, voice: Voice) -> None:
        super().__init__(window)
        self._window, self._voice = window, voice
        self._button = button("", voice.repeat, "icon", glyph="speaker", name="say-again")
        self._button.setParent(window)
        self._button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        QShortcut(QKeySequence("F2"), window, voice.repeat)
        voice.changed.connect(self.refresh)
        overlay_signals().presented.connect(self.refresh)
        overlay_signals().dismissed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        above = top_overlay(self._window) if self._voice.can_repeat else None
        self._button.setVisible(self._voice.can_repeat and not (isinstance(above, Dialog) and above.pauses_play))
        if self._voice.can_repeat and (handle := self._window.windowHandle()):
            handle.installEventFilter(self)
            if guard := guard_of(self._window):  # The last filter goes first: a press that it drops must cut nothing.
                handle.installEventFilter(guard)
            self._button.setAccessibleName(tr("Say it again (F2)"))
            self._button.setToolTip(tooltip(self._button.accessibleName()))
            self._button.adjustSize()
            self._button.move(px(10), self._window.height() - self._button.height() - px(10))
            self._button.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_key = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _CUTTING_KEYS
        if is_key or event.type() == QEvent.Type.MouseButtonPress:
            self._voice.cut_short()
        elif event.type() == QEvent.Type.Resize:
            QTimer.singleShot(0, self, self.refresh)  # Once the window has its new size and zoom.
        return False
