"""The computer's own voices, through Prism. Use it on one thread, and not the window's: its calls block."""

import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from threading import Event
from time import monotonic
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prism import Backend, Context

_log = logging.getLogger(__name__)

_SYNTHESISERS = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER")
_SCREEN_READERS = ("NVDA", "JAWS", "ZOOM_TEXT", "VOICE_OVER", "ORCA")
_USUAL_ACCENTS = ("en-us", "en-gb", "fr-fr", "de-de", "es-es")
_POLL_SECONDS = 0.15


def seconds_to_say(text: str) -> float:
    """A generous estimate. A digit is a word, and punctuation is a pause."""
    return 0.5 + 0.065 * len(text) + 0.3 * len(re.findall(r"[\d,.:;!?…]", text))


def longest_wait(text: str) -> float:
    """In seconds, with time to load the voices. A system that takes longer over a line has hung."""
    return 5 + 3 * seconds_to_say(text)


def best_voice(tags: Sequence[str], language: str, locale: str, default: int | None) -> int | None:
    """Of voices with these language tags: in the user's own accent, or else the usual one; their default wins a tie."""
    tags = [tag.lower().replace("_", "-") for tag in tags]
    return min(
        (index for index, tag in enumerate(tags) if tag.partition("-")[0] == language),
        key=lambda at: (tags[at] != locale.lower(), tags[at] not in (language, *_USUAL_ACCENTS), at != default),
        default=None,
    )


class SystemSpeech:
    def __init__(self, locale: str) -> None:
        """`locale` is the user's own, such as "fr-CA"."""
        self._locale = locale
        self._voices: dict[str, int | None] = {}

    def load(self) -> bool:
        """Whether there is a synthesiser. Finding it takes seconds where it lists thousands of voices."""
        with suppress(RuntimeError):  # `speak` will report it.
            return self._synthesiser is not None
        return False

    def speak(self, text: str, language: str, volume: float, stop: Event) -> bool:
        """Returns when the line has ended, or `stop` is set. False if no voice can say it."""
        from prism import PrismError

        try:
            if any(each.features.is_supported_at_runtime for each in self._open(_SCREEN_READERS)):
                return True  # It reads the table's announcements already.
            if not (backend := self._synthesiser) or (voice := self._voice_for(backend, language)) is None:
                return False
            if not stop.is_set():
                backend.voice, backend.volume = voice, volume
                backend.speak(text)
                _wait_for_end(backend, seconds_to_say(text), stop)
        except (PrismError, RuntimeError) as error:
            _log.warning("The voice failed: %r", error)
            return False
        return True

    @cached_property
    def _context(self) -> "Context":
        from prism import Context

        return Context()

    @cached_property
    def _synthesiser(self) -> "Backend | None":
        return next(self._open(_SYNTHESISERS), None)

    @cached_property
    def _default_voice(self) -> int | None:
        from prism import PrismError

        with suppress(PrismError):
            return self._synthesiser.voice if self._synthesiser else None
        return None

    def _open(self, names: Sequence[str]) -> "Iterator[Backend]":
        """Those that this system has, and that are running."""
        from prism import BackendId, PrismError

        for name in names:
            with suppress(PrismError, ValueError):
                yield self._context.create(BackendId[name])

    def _voice_for(self, backend: "Backend", language: str) -> int | None:
        if language not in self._voices:
            tags = [backend.get_voice_language(index) for index in range(backend.voices_count)]
            self._voices[language] = best_voice(tags, language, self._locale, self._default_voice)
        return self._voices[language]


def _wait_for_end(backend: "Backend", estimate: float, stop: Event) -> None:
    if backend.features.supports_is_speaking:
        deadline = monotonic() + 3 * estimate  # A voice that hangs must not hold the table for ever.
        while not stop.wait(_POLL_SECONDS) and backend.speaking and monotonic() < deadline:
            pass
    else:  # Speech Dispatcher.
        stop.wait(estimate)
    if stop.is_set():
        from prism import PrismError

        with suppress(PrismError):  # The line may have just ended.
            backend.stop()
