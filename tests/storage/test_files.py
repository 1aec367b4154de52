import os
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from gameshelf.storage import files
from tests.source import called, calls


@pytest.fixture
def held(monkeypatch):
    """Windows, with a scanner that holds the target for the first `held.times` tries."""
    real = Path.replace

    def replace(source, target):
        replace.times -= 1
        if replace.times >= 0:
            raise PermissionError(13, "Access is denied")
        return real(source, target)

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)
    return replace


def test_a_file_held_for_a_moment_is_replaced(tmp_path, held):
    held.times = 4
    (tmp_path / "file").write_bytes(b"old")
    files.write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_file_held_for_good_is_reported_and_stays_whole(tmp_path, held):
    held.times = 1000
    (tmp_path / "file").write_bytes(b"old")
    with pytest.raises(PermissionError):
        files.write_atomically(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir() if path.is_file()] == [b"old"]


def test_a_folder_that_windows_refuses_is_tried_once(tmp_path, monkeypatch):
    """There `os.access` says yes of any folder, so before Python 3.14 `tempfile` goes on to try other names."""
    tried = []

    def refuse(path, *_, **__):
        tried.append(path)
        assert len(tried) < 50
        raise PermissionError(13, "Access is denied")

    with monkeypatch.context() as windows:
        windows.setattr(os, "open", refuse)
        windows.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
        with pytest.raises(PermissionError):
            files.write_atomically(tmp_path / "file", b"new")
    assert len(tried) == 1


def test_no_other_module_renames_a_file_without_that_patience():
    def renames(call):
        """`Path.replace` takes one argument, and `str.replace` two."""
        owner = getattr(getattr(call.func, "value", None), "id", "")
        is_of_a_path = hasattr(call.func, "attr") and len(call.args) == 1 and not call.keywords
        return (called(call) == "replace" and is_of_a_path) or (owner == "os" and called(call) in ("replace", "rename"))

    assert {module for module, call in calls() if renames(call)} == {"storage.files"}
