"""The window's size and place on its screen, and the zoom of its contents."""

from PySide6.QtCore import QMargins, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

DESIGN_SIZE = QSize(1280, 720)
_MINIMUM_SIZE = DESIGN_SIZE * 0.75
# On a small screen the minimum shrinks, to leave room for any title bar and for panels that Wayland does not report.
_MINIMUM_SHARE_OF_SCREEN = 0.8
# The real frame is not known until some time after the window is shown. This allows for a title bar on any system.
_LIKELY_FRAME = QMargins(2, 36, 2, 2)


def zoom_for(size: QSize) -> float:
    """In steps, since restyling is slow."""
    fit = min(size.width() / DESIGN_SIZE.width(), size.height() / DESIGN_SIZE.height())
    return max(0.5, int(fit * 8 + 0.2) / 8)


def fit_to_screen(window: QWidget, available: QRect) -> None:
    """Shrinks a window that is too large, and moves it onto the screen. One that is not shown yet opens maximised."""
    window.setMinimumSize(_MINIMUM_SIZE.boundedTo(available.size() * _MINIMUM_SHARE_OF_SCREEN))
    frame = window.windowHandle().frameMargins() if window.isVisible() else QMargins()
    room = available.marginsRemoved(frame | _LIKELY_FRAME)
    size = window.size().boundedTo(room.size())
    if size == window.size() or window.isFullScreen() or window.isMaximized():
        return
    left = max(room.left(), min(window.geometry().left(), room.right() + 1 - size.width()))
    top = max(room.top(), min(window.geometry().top(), room.bottom() + 1 - size.height()))
    window.setGeometry(QRect(QPoint(left, top), size))
    if not window.isVisible():
        window.setWindowState(Qt.WindowState.WindowMaximized)
