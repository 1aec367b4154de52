import os
import subprocess
import sys
import threading
import time
import wave
from contextlib import contextmanager

import numpy as np
import pytest
from miniaudio import Backend

from card_art import sounds
from gameshelf.paths import resource
from gameshelf.views.kit.sound import NAMES, SoundPlayer
from gameshelf.views.kit.sound_mixer import MOST_VOICES, RATE, Mixer, samples_of, sound_card


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.mark.parametrize("name", NAMES)
def test_each_file_is_what_its_source_makes_and_is_quiet_and_clean(name):
    with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
    samples = samples_of(name)
    np.testing.assert_allclose(samples * 2**15, sounds.render(name), atol=1)
    assert 0.2 < abs(samples).max() < 0.5
    assert abs(samples[[0, 1, -2, -1]]).max() < 0.005
    assert abs(samples.mean()) < 0.002


def test_sounds_overlap_and_end():
    mixer = Mixer(lambda: 1)
    mixer.add("turn")
    start = mixer.pull(3000)
    mixer.add("hop")
    heard = np.concatenate([start, *(mixer.pull(1103) for _ in range(100))])
    expected = np.zeros_like(heard)
    expected[: len(samples_of("turn"))] += samples_of("turn")
    expected[3000 : 3000 + len(samples_of("hop"))] += samples_of("hop")
    np.testing.assert_allclose(heard, expected, atol=1e-6)


def test_cards_dealt_at_one_instant_are_no_louder_than_one():
    mixer = Mixer(lambda: 1)
    for _ in range(6):
        mixer.add("card")
    np.testing.assert_allclose(mixer.pull(5000), samples_of("card")[:5000], atol=1e-6)


def test_a_crowd_of_sounds_never_clips():
    mixer, peak = Mixer(lambda: 1), 0
    for _ in range(3 * MOST_VOICES):
        for name in ("dice", "token", "win"):
            mixer.add(name)
        peak = max(peak, abs(mixer.pull(1200)).max())
    assert 0.7 < peak <= 1


def test_volume_scales_and_mute_fades_what_is_playing():
    volume = 0.5
    mixer = Mixer(lambda: volume)
    mixer.add("win")
    np.testing.assert_allclose(mixer.pull(2000), samples_of("win")[:2000] / 4, atol=1e-6)
    volume = 0
    assert mixer.pull(1000).any()
    assert not mixer.pull(1000).any()


def test_a_real_device_gets_every_sample_off_this_thread_and_is_let_go_when_quiet():
    heard, events = [], []

    @contextmanager
    def output(mixer):
        pull = mixer.pull
        mixer.pull = lambda frames: heard.append(pull(frames)) or heard[-1]
        with sound_card(mixer, [Backend.NULL]):
            events.append(threading.current_thread())
            yield
        events.append("closed")

    speaker = SoundPlayer(output, linger=0.6)
    speaker.volume = 1
    for closings in (1, 2):
        speaker.play("hop")
        wait_for(lambda closings=closings: events.count("closed") == closings)
    pulls = len(heard)
    time.sleep(0.1)
    assert len(heard) == pulls
    assert events[0] is not threading.current_thread()
    assert np.square(np.concatenate(heard)).sum() == pytest.approx(2 * np.square(samples_of("hop")).sum(), rel=1e-3)
    speaker.close()
    assert not events[0].is_alive()


def test_silence_opens_nothing_and_a_failing_device_is_not_tried_for_every_card(capfd):
    tries = []

    def output(mixer):
        tries.append(mixer)
        raise OSError("unplugged")

    speaker = SoundPlayer(output)
    speaker.play("card")
    speaker.close()
    assert tries == []
    speaker.volume = 1
    for _ in range(20):
        speaker.play("card")
    speaker.close()
    assert len(tries) == 1
    assert capfd.readouterr() == ("", "")


def test_a_misspelt_sound_is_a_fault_even_in_silence():
    with pytest.raises(ValueError, match="crad"):
        SoundPlayer().play("crad")


def test_nothing_loads_until_a_sound_plays_and_leaving_in_mid_sound_is_clean():
    program = """
import sys, threading
from contextlib import contextmanager
from gameshelf.views.kit.sound import SoundPlayer
playing = threading.Event()
@contextmanager
def output(mixer):
    from gameshelf.views.kit.sound_mixer import Backend, sound_card
    with sound_card(mixer, [Backend.NULL]):
        playing.set()
        yield
speaker = SoundPlayer(output)
speaker.volume = 1
assert not {"numpy", "miniaudio"} & set(sys.modules)
speaker.play("win")
assert playing.wait(30)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, cwd=resource().parent, timeout=60)
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_linux_without_a_device_prints_nothing(tmp_path):
    (tmp_path / "empty.conf").touch()
    program = """
import miniaudio
from gameshelf.views.kit.sound_mixer import Mixer, sound_card
try:
    with sound_card(Mixer(lambda: 0)):
        pass
except miniaudio.MiniaudioError:
    print("no device")
"""
    environment = os.environ | {
        "ALSA_CONFIG_PATH": str(tmp_path / "empty.conf"),
        "PULSE_SERVER": f"unix:{tmp_path}/none",
    }
    result = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, cwd=resource().parent, env=environment, timeout=60
    )
    assert (result.stdout, result.stderr) == (b"no device\n", b"")
