"""Runs a decoder in a child process, so that its crash or its endless work costs one picture and not the app."""

import os
import subprocess
import sys
from pathlib import Path

from gameshelf.i18n import Wording, wording
from gameshelf.pictures.bad_file import BadFile


def run_apart(script: str, flag: str, *arguments: Path, given: bytes = b"", seconds: float, failure: Wording) -> bytes:
    """What the script printed. A package has no scripts, and `packaging/start.py` knows each by its `flag`."""
    start = [flag] if getattr(sys, "frozen", False) else ["-P", script]
    try:
        return subprocess.run(
            [sys.executable, *start, *arguments],
            env={**os.environ, "PYINSTALLER_RESET_ENVIRONMENT": "1"},  # A package then finds its libraries anew.
            input=given,
            capture_output=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            timeout=seconds,
            check=True,
        ).stdout
    except subprocess.TimeoutExpired as error:
        too_slow = wording("{file} took longer to draw than the limit of {time:g} seconds.")
        raise BadFile(too_slow, time=seconds) from error
    except subprocess.CalledProcessError as error:
        raise BadFile(failure) from error
