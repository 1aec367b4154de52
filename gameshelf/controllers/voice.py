"""The one voice of the window. It says lines one after another."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from threading import Event

from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from gameshelf.controllers.system_speech import SystemSpeech, longest_wait
from gameshelf.controllers.worker import Worker
from gameshelf.i18n import Language
from gameshelf.presenters.speech import InLanguage, SpokenLine
from gameshelf.storage.settings import Settings

# Synthesisers take brackets for markup, and some name quotation marks and invisible characters.
_UNSPOKEN = re.compile(r"[<>\[\]“”„«»\x00-\x1f\u2068\u2069]")


class Voice(QObject):
    changed = Signal()  # It has begun or stopped speaking, or has nothing left to repeat.
    language_missing = Signal(str)  # Once for each language's code.

    def __init__(self, settings: Settings, language: Callable[[], Language], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings, self._language = settings, language
        self._system = SystemSpeech(QLocale.system().name().replace("_", "-"))
        self._worker, self._is_loaded = Worker(may_hang=True), False
        self._overdue = QTimer(self, singleShot=True)
        self._overdue.timeout.connect(self._give_up)
        self.is_needed = False  # By someone at the table, whatever Settings says.
        self._waiting: deque[InLanguage] = deque()
        self._last: list[InLanguage] = []
        self._missing: set[str] = set()
        self._reported: set[str] = set()
        self._stop: Event | None = None  # Ends the line that is being said.
        self._code = ""  # That line's language.

    @property
    def is_on(self) -> bool:
        return (self.is_needed or self._settings.read_aloud) and self._settings.volume > 0 and not self._settings.muted

    @property
    def is_speaking(self) -> bool:
        return self._stop is not None

    @property
    def can_repeat(self) -> bool:
        return self.is_on and any(line.code not in self._missing for line in self._last)

    def load(self) -> None:
        """Ahead of the first line, which would be late."""
        if not self._is_loaded:
            self._is_loaded = True
            self._worker.run(self._system.load)

    def say(self, lines: Sequence[SpokenLine]) -> None:
        """After what it is saying already."""
        if self.is_on and (worded := [each for each in map(self._worded, lines) if each.text]):
            self._last = worded
            self._waiting += worded
            if not self.is_speaking:
                self._next()

    def repeat(self) -> None:
        self.cut_short()
        self.say(self._last)

    def cut_short(self) -> None:
        if self._stop:
            self._stop.set()
            self._waiting.clear()
            self._next()

    def forget(self) -> None:
        """What it was talking about has left the screen."""
        self._last = []
        self.cut_short()
        self.changed.emit()

    def _worded(self, line: SpokenLine) -> InLanguage:
        if not isinstance(line, InLanguage):
            line = InLanguage(self._language().say(line), self._language().code)
        return InLanguage(_UNSPOKEN.sub("", " ".join(line.text.split())), line.code)

    def _next(self) -> None:
        self._waiting = deque(line for line in self._waiting if line.code not in self._missing)
        self._stop = stop = Event() if self._waiting else None
        self._overdue.stop()
        if stop:
            line = self._waiting.popleft()
            speak = partial(self._system.speak, line.text, line.code, self._settings.volume / 100, stop)
            self._worker.run(speak, partial(self._ended, line.code, stop))
            self._code = line.code
            self._overdue.start(round(1000 * longest_wait(line.text)))
        self.changed.emit()

    def _give_up(self) -> None:
        """Play must go on. If the system does answer later, the voice is back."""
        self._go_without(self._code)
        self.cut_short()

    def _ended(self, code: str, stop: Event, has_voice: bool) -> None:
        if has_voice:
            self._missing.discard(code)
        else:
            self._go_without(code)
        if stop is self._stop:
            self._next()

    def _go_without(self, code: str) -> None:
        self._missing.add(code)
        if code not in self._reported:
            self._reported.add(code)
            self.language_missing.emit(code)
