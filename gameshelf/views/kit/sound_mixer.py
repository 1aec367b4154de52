"""Adds sounds together, and feeds them to the sound device. Imported only by the sound thread."""

import ctypes
import sys
import wave
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from threading import Lock

import miniaudio  # type: ignore[import-untyped]
import numpy as np
from miniaudio import Backend
from numpy.typing import NDArray

from gameshelf.paths import resource

Samples = NDArray[np.float32]
RATE = 44100
MOST_VOICES = 12
_TOO_SOON = RATE // 40  # Copies of a sound that start closer than this would only be one loud sound.
_KNEE = 0.7  # Above this, a sum is bent rather than clipped.
# JACK is left out, because it would try to start a server and print warnings.
_BACKENDS = (Backend.WASAPI, Backend.DSOUND, Backend.WINMM, Backend.COREAUDIO, Backend.PULSEAUDIO, Backend.ALSA)


@cache
def samples_of(name: str) -> Samples:
    with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(np.float32) / np.float32(2**15)


class Mixer:
    def __init__(self, volume: Callable[[], float]) -> None:
        self._volume = volume
        self._gain = volume() ** 2  # Squared, so that the slider feels even.
        self._voices: list[tuple[str, int]] = []  # A sound, and how many of its frames have been played.
        self._lock = Lock()

    def add(self, name: str) -> float:
        """Starts a sound over those that are playing, and returns its length in seconds."""
        seconds = len(samples_of(name)) / RATE
        with self._lock:
            just_begun = any(other == name and played < _TOO_SOON for other, played in self._voices)
            if not just_begun and len(self._voices) < MOST_VOICES:
                self._voices.append((name, 0))
        return seconds

    def pull(self, frames: int) -> Samples:
        with self._lock:
            voices = self._voices
            self._voices = [(name, at + frames) for name, at in voices if at + frames < len(samples_of(name))]
        mix = np.zeros(frames, np.float32)
        for name, at in voices:
            part = samples_of(name)[at : at + frames]
            mix[: len(part)] += part
        before, self._gain = self._gain, self._volume() ** 2
        mix *= np.linspace(before, self._gain, frames, dtype=np.float32)  # A sudden change would click.
        over = np.maximum(np.abs(mix) - _KNEE, 0)
        mix -= np.sign(mix) * (over - (1 - _KNEE) * np.tanh(over / (1 - _KNEE)))
        return mix

    def stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.pull(frames).tobytes()


@contextmanager
def sound_card(mixer: Mixer, backends: Sequence[Backend] = _BACKENDS) -> Iterator[None]:
    """Plays the mixer on the system's default device. Raises if there is none."""
    if sys.platform == "linux":
        _hush_alsa()
    with miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32, 1, RATE, buffersize_msec=25, backends=list(backends), app_name="Gameshelf"
    ) as device:
        stream = mixer.stream()
        next(stream)
        device.start(stream)
        yield


@cache
def _hush_alsa() -> object:
    """ALSA prints a line for every device that it fails to find. The cache keeps the handler and library alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError, AttributeError):
        alsa = ctypes.CDLL("libasound.so.2")
        alsa.snd_lib_error_set_handler(handler)
        return alsa, handler
    return None
