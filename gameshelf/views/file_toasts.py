"""Shows the player what `storage.file_warnings` reports."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gameshelf.i18n import AnyText
from gameshelf.storage import file_warnings
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import translated

_MOST_SHOWN = 3  # More would cover the page. The log has them all.


class _Relay(QObject):
    """It has no parent, so a worker may still emit after the window has gone."""

    warned = Signal(object)


class FileToasts(QObject):
    """Warnings that come together share one toast, since each toast replaces the last."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self._waiting: list[AnyText] = []
        relay = _Relay()
        relay.warned.connect(self._add, Qt.ConnectionType.QueuedConnection)
        file_warnings.set_listener(lambda message: relay.warned.emit(message))

    def _add(self, message: AnyText) -> None:
        self._waiting.append(message)
        if len(self._waiting) == 1:
            QTimer.singleShot(0, self, self._show)

    def _show(self) -> None:
        self._shell.say("\n\n".join(map(translated, self._waiting[:_MOST_SHOWN])))
        self._waiting.clear()
