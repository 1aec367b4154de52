"""A message that floats at the foot of the window for a while."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from gameshelf.views.kit.translation import announce
from gameshelf.views.kit.widgets import column, label
from gameshelf.views.theme import LETTER_MS, TOAST_MS, Space, em, px


class Toast(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setProperty("kind", "toast")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._label = label(wrap=True, centred=True)
        self._label.setObjectName("toast")
        self.setLayout(column(self._label, margin=Space.GAP))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def say(self, text: str) -> None:
        window = self.window()
        self._label.setText(text)
        self._label.ensurePolished()
        width = min(self._label.fontMetrics().horizontalAdvance(text) + px(50), em(720), window.width() - px(40))
        height = self.heightForWidth(width)
        self.setGeometry((window.width() - width) // 2, window.height() - height - em(76), width, height)
        self.show()
        self.raise_()
        if handle := window.windowHandle():
            handle.installEventFilter(self)
        self._timer.start(max(TOAST_MS, len(text) * LETTER_MS))
        announce(self, text)

    def unsay(self, text: str) -> None:
        if text == self._label.text():
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click on it puts it away, and still reaches what lies under it."""
        is_press = event.type() == QEvent.Type.MouseButtonPress
        if is_press and isinstance(event, QMouseEvent) and self.geometry().contains(event.position().toPoint()):
            self.hide()
        return False
