"""HEIC is decoded in a child process."""

import io
import subprocess
import sys

import pytest

from gameshelf.errors import BadInput
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from gameshelf.pictures import heic, heic_decoder
from gameshelf.pictures.reading import read_picture
from tests.pictures.making import CORNERS, SAMPLES, corners, near, numbered, quarters, saved

PHOTO = SAMPLES / "turned.heic"


@pytest.fixture
def decoder(tmp_path, monkeypatch):
    """The script that stands in for the real one."""
    script = tmp_path / "decoder.py"
    monkeypatch.setattr(heic_decoder, "__file__", str(script))
    return script


def test_the_app_never_loads_the_decoder():
    script = "import sys; from gameshelf.pictures.reading import read_picture as r; r(open(sys.argv[1], 'rb'))"
    command = [sys.executable, "-c", f"{script}; print(*sys.modules)", PHOTO]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "gameshelf.pictures.heic" in loaded
    assert "pillow_heif" not in loaded


@pytest.mark.parametrize(
    ("script", "seconds", "reason"),
    [("import os; os.kill(os.getpid(), 9)", 60, "damaged"), ("import time; time.sleep(99)", 0.1, "limit of 0.1 sec")],
    ids=["crash", "stall"],
)
def test_a_decoder_that_fails_costs_one_picture(decoder, monkeypatch, script, seconds, reason):
    decoder.write_text(script)
    monkeypatch.setattr(heic, "MAX_SECONDS", seconds)
    report = import_pictures("Test", [FileContent("phone", PHOTO.read_bytes()), FileContent("other", numbered(1))])
    assert [each.source for each in report.added] == ["other"]
    assert reason in report.skipped[0].reason


@pytest.mark.parametrize("through_a_launcher", [False, True])
def test_a_decoder_gets_only_the_memory_that_the_declared_size_needs(decoder, monkeypatch, through_a_launcher):
    """A virtual environment on Windows starts Python through a launcher."""
    greedy = "import os, time\nup, held = os.getppid(), b'x' * 10**8\nwhile os.getppid() == up: time.sleep(0.01)"
    launcher = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {greedy!r}])"
    decoder.write_text(launcher if through_a_launcher else greedy)
    monkeypatch.setattr(heic, "BASE_MEMORY", 60 * 10**6)
    with pytest.raises(BadInput, match="more memory to draw than the limit of 60 MB"):
        read_picture(io.BytesIO(PHOTO.read_bytes()))


def test_a_huge_one_is_refused_without_being_decoded(decoder):
    data = PHOTO.read_bytes()
    size = data.index(b"ispe") + 8
    with pytest.raises(BadInput, match="250 megapixels"):
        read_picture(io.BytesIO(data[:size] + (20_000).to_bytes(4) * 2 + data[size + 8 :]))


def test_an_avif_under_the_general_brand_is_not_taken_for_one():
    data = saved(quarters(), "AVIF").replace(b"ftypavif", b"ftypmif1")
    assert near(corners(read_picture(io.BytesIO(data))), CORNERS, 12)
