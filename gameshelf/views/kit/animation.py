"""Animation as data. A script is a series of beats, and a beat is tweens that run together."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from PySide6.QtCore import QAbstractAnimation, QObject

from gameshelf.views.kit import sound
from gameshelf.views.theme import LETTER_MS, ms, tuning


def ease(time: float) -> float:
    return time * time * (3 - 2 * time)


def ease_out(time: float) -> float:
    return 1 - (1 - time) ** 3


def linear(time: float) -> float:
    return time


def between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


@dataclass(frozen=True)
class Tween:
    """Calls `step` with progress from 0 to 1. Without a step it is a pause."""

    duration: float
    step: Callable[[float], object] | None = None
    delay: float = 0
    easing: Callable[[float], float] = ease
    sound: str = ""  # Played as it begins.

    def after(self, delay: float) -> "Tween":
        return replace(self, delay=self.delay + delay)


def time_to_read(text: str) -> Tween:
    """A pause that the setting for speed does not shorten, since nobody reads faster for it."""
    return Tween(len(text) * LETTER_MS / tuning.pace if tuning.pace else 0)


Beat: TypeAlias = Tween | Iterable[Tween]
Script: TypeAlias = Iterable[Beat]  # Usually a generator, so that each beat starts from where the last one ended.


class Animator(QAbstractAnimation):
    """Plays one script at a time, on Qt's animation clock."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._script: Iterator[Beat] = iter(())
        self._done: Callable[[], object] | None = None
        self._tweens: list[Tween] = []
        self._unheard: list[Tween] = []
        self._length = 0
        self.finished.connect(self._next_beat)

    def play(self, script: Script, done: Callable[[], object] = lambda: None) -> None:
        """Replaces any script that is playing, whose `done` is then never called."""
        self.cancel()
        self._script, self._done = iter(script), done
        self._next_beat()

    def skip(self) -> None:
        """Leaves the rest of the script out, and calls its `done`."""
        done = self._done
        self.cancel()
        if done:
            done()

    def cancel(self) -> None:
        self._script, self._done, self._tweens = iter(()), None, []
        self.stop()

    def duration(self) -> int:
        return self._length

    def updateCurrentTime(self, now: int) -> None:
        for tween in [each for each in self._unheard if now >= ms(each.delay)]:
            self._unheard.remove(tween)
            sound.play(tween.sound)
        unfinished = []
        for tween in self._tweens:
            elapsed, length = now - ms(tween.delay), 0 if tuning.reduced_motion else ms(tween.duration)
            if elapsed >= 0 and tween.step:
                tween.step(tween.easing(elapsed / length) if elapsed < length else 1.0)
            if elapsed < length:
                unfinished.append(tween)
        self._tweens = unfinished

    def _next_beat(self) -> None:
        for beat in self._script:
            self._tweens = [beat] if isinstance(beat, Tween) else list(beat)
            self._unheard = [tween for tween in self._tweens if tween.sound and tuning.pace]
            self._length = max((ms(tween.delay) + ms(tween.duration) for tween in self._tweens), default=0)
            if self._length:
                self.start()
                return
            self.updateCurrentTime(0)
        self.skip()
