"""The system's voices, with Prism's backends imposed."""

from threading import Event
from types import SimpleNamespace

import prism
import pytest

from gameshelf.controllers import system_speech
from gameshelf.controllers.system_speech import SystemSpeech, best_voice

TAGS = ["af", "en-029", "en-GB", "en-US", "en_US", "fr-BE", "fr-FR", "de"]


class Backend:
    voice, voices_count, get_voice_language = 0, len(TAGS), TAGS.__getitem__

    def __init__(self):
        self.features = SimpleNamespace(is_supported_at_runtime=True, supports_is_speaking=True)
        self.said, self.polls = [], [True, True, False]

    @property
    def speaking(self):
        return self.polls.pop(0)

    def speak(self, text):
        self.said.append((text, TAGS[self.voice]))


@pytest.fixture
def running(monkeypatch):
    backends = {}

    def create(key):
        if key.name not in backends:
            raise ValueError("Invalid or unsupported backend")
        return backends[key.name]

    monkeypatch.setattr(prism, "Context", lambda: SimpleNamespace(create=create))
    monkeypatch.setattr(system_speech, "_POLL_SECONDS", 0)
    monkeypatch.setattr(system_speech, "monotonic", lambda: 0)
    return backends


@pytest.mark.parametrize(
    ("language", "locale", "default", "best"),
    [
        ("fr", "en-US", 0, 6),
        ("fr", "fr-BE", 0, 5),
        ("en", "en-US", 4, 4),
        ("en", "de-DE", 0, 2),
        ("es", "es-ES", 0, None),
    ],
)
def test_the_voice_has_the_users_accent_or_the_usual_one(language, locale, default, best):
    assert best_voice(TAGS, language, locale, default) == best


def test_a_line_is_said_in_its_language_and_waited_for(running):
    running["SAPI"] = backend = Backend()
    assert SystemSpeech("en-US").speak("Hallo", "de", 1, Event())
    assert (backend.said, backend.polls) == ([("Hallo", "de")], [])


def test_there_may_be_no_voice_or_none_for_the_language(running):
    assert not SystemSpeech("en-US").speak("Hello", "en", 1, Event())
    running["SAPI"] = Backend()
    assert not SystemSpeech("en-US").speak("Hola", "es", 1, Event())


def test_it_keeps_quiet_beside_a_screen_reader(running):
    running.update(SAPI=Backend(), NVDA=Backend())
    assert SystemSpeech("en-US").speak("Hello", "en", 1, Event())
    assert running["SAPI"].said == running["NVDA"].said == []
