"""Quiet effects from `resources/sounds`. The window's thread only queues their names, and never waits."""

import atexit
import logging
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gameshelf.views.kit.sound_mixer import Mixer

NAMES = ("card", "flip", "shuffle", "token", "hop", "dice", "turn", "win", "clink", "slide", "drumroll", "chime")
_RETRY_SECONDS = 20  # Someone may plug headphones in.
_log = logging.getLogger(__name__)


def _default_output(mixer: "Mixer") -> AbstractContextManager[object]:
    from gameshelf.views.kit.sound_mixer import sound_card

    return sound_card(mixer)


class SoundPlayer:
    """Holds the sound device only while something plays, and `linger` seconds more for what may follow."""

    def __init__(
        self, output: Callable[["Mixer"], AbstractContextManager[object]] = _default_output, linger: float = 1.5
    ) -> None:
        self.volume = 0.0
        self._output = output
        self._linger = linger
        self._wanted: SimpleQueue[str | None] = SimpleQueue()  # None ends the thread.
        self._thread: Thread | None = None
        self._retry_at = 0.0

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"there is no sound called {name!r}")
        if self.volume <= 0:
            return
        if self._thread is None:
            self._thread = Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()
            atexit.register(self.close)  # The device must not call into an interpreter that is being taken down.
        self._wanted.put(name)

    def close(self) -> None:
        if thread := self._thread:
            self._wanted.put(None)
            thread.join(timeout=2)
            self._thread = None

    def _serve(self) -> None:
        while name := self._wanted.get():
            if time.monotonic() < self._retry_at:
                continue
            try:
                self._play_until_quiet(name)
            except Exception as error:  # No library, no device or a broken one: the game goes on in silence.
                _log.debug("There is no sound: %s", error)
                self._retry_at = time.monotonic() + _RETRY_SECONDS

    def _play_until_quiet(self, first: str) -> None:
        from gameshelf.views.kit.sound_mixer import Mixer

        mixer = Mixer(lambda: self.volume)
        name: str | None = first
        quiet_at = 0.0  # By the clock, since a device that has been unplugged never drains the mixer.
        with self._output(mixer):
            while name:
                quiet_at = max(quiet_at, time.monotonic() + mixer.add(name) + self._linger)
                try:
                    name = self._wanted.get(timeout=max(0, quiet_at - time.monotonic()))
                except Empty:
                    return
            self._wanted.put(None)  # Meant for `_serve`.


_speaker = SoundPlayer()


def play(name: str) -> None:
    """`name` is one of `NAMES`."""
    _speaker.play(name)


def set_volume(volume: float) -> None:
    """From 0, which is silence, to 1."""
    _speaker.volume = volume
