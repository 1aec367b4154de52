"""What every build shares: places, the version, running a tool, and handing the result over."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from gameshelf import __version__

VERSION = __version__
PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
STAGE = BUILD / "stage"
DIST = ROOT / "dist"
MAX_BYTES = 350_000_000


class BuildError(Exception):
    """The build cannot go on, for a reason that needs no traceback."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def call(*command: str | Path, env: Mapping[str, str] | None = None) -> None:
    if status := subprocess.call(command, stdin=subprocess.DEVNULL, env=env):
        # Not the whole command, which may hold a password.
        raise BuildError(f"{Path(command[0]).name} ended with status {status}")


def make_empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def require(programs: dict[str, tuple[str, str, str]]) -> None:
    """Installs Linux programs, given their packages for apt, pacman and dnf; or has run.py say how to."""
    from run import install_system_packages

    install_system_packages(programs)
    if missing := [program for program in programs if not shutil.which(program)]:
        raise BuildError(f"it needs these programs: {', '.join(missing)}")


def pyinstaller_arguments(work: str | Path, spec: str | Path = PACKAGING / "gameshelf.spec") -> list[str]:
    return ["-m", "PyInstaller", "--log-level=WARN", f"--distpath={work}", f"--workpath={work}/work", str(spec)]


def expose_licences(bundle: Path) -> None:
    """Puts the licences beside the program, where people will find them."""
    (bundle / "_internal" / "licences").rename(bundle / "licences")
    shutil.copy(ROOT / "LICENSE", bundle / "LICENSE.txt")
    shutil.copy(ROOT / "resources" / "NOTICES.txt", bundle)


def publish(downloads: Iterable[Path], folder: Path = DIST) -> list[Path]:
    """Moves tested files to dist/, each with a checksum that `sha256sum --check` reads."""
    downloads = list(downloads)
    for download in downloads:
        if (size := download.stat().st_size) > MAX_BYTES:
            raise BuildError(f"{download.name} is {size / 1e6:.1f} MB, and the limit is {MAX_BYTES / 1e6:.0f}")
    folder.mkdir(parents=True, exist_ok=True)
    for download in downloads:
        with download.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        shutil.move(download, folder / download.name)
        (folder / f"{download.name}.sha256").write_bytes(f"{digest}  {download.name}\n".encode())
    return [folder / download.name for download in downloads]
