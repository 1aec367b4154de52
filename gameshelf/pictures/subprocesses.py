"""Runs a decoder in a child process, so that a crash, a stall or a memory bomb costs one picture and not the app."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

from gameshelf.i18n import Wording, wording
from gameshelf.pictures.bad_file import BadFile

_CHECK_SECONDS = 0.03


def run_decoder(
    script: str, flag: str, *arguments: Path, stdin: bytes = b"", max_seconds: float, max_memory: int, failure: Wording
) -> bytes:
    """Returns the script's output. A package has no scripts, so `packaging/start.py` knows each by its `flag`."""
    start = [flag] if getattr(sys, "frozen", False) else ["-P", script]
    finished = threading.Event()
    with (
        subprocess.Popen(
            [sys.executable, *start, *arguments],
            env={**os.environ, "PYINSTALLER_RESET_ENVIRONMENT": "1"},  # A package then finds its libraries anew.
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ) as child,
        ThreadPoolExecutor(1, "decoder-memory") as watcher,
    ):
        used_too_much = watcher.submit(_enforce_memory_limit, child, max_memory, finished)
        try:
            output, _ = child.communicate(stdin, max_seconds)
        except subprocess.TimeoutExpired as error:
            too_slow = wording("{file} took longer to draw than the limit of {time:g} seconds.")
            raise BadFile(too_slow, time=max_seconds) from error
        finally:
            finished.set()
            child.kill()
    if used_too_much.result():
        too_large = wording("{file} needs more memory to draw than the limit of {size} MB.")
        raise BadFile(too_large, size=max_memory // 10**6)
    if child.returncode:
        raise BadFile(failure)
    return output


def _enforce_memory_limit(child: subprocess.Popen[bytes], limit: int, finished: threading.Event) -> bool:
    """Returns whether it killed the child. It polls, since macOS ignores `setrlimit` and Windows has none."""
    while not finished.wait(_CHECK_SECONDS):
        with suppress(psutil.Error):  # It has just ended.
            process = psutil.Process(child.pid)
            # In a virtual environment on Windows, `python.exe` is a launcher. The real Python is its child, and ends
            # with it.
            if sum(each.memory_info().rss for each in (process, *process.children())) > limit:
                child.kill()
                return True
    return False
