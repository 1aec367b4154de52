#!/usr/bin/env python3
"""Sets Gameshelf up, if it is not yet, and runs it. Needs nothing but Python.

python3 run.py                play; any other arguments go to `gameshelf`
python3 run.py test [ARGS]    linters, mypy and the tests; with arguments, only pytest
python3 run.py benchmark      measure speed, memory and the bots
python3 run.py art [NAME...]  render the pictures from their sources
python3 run.py messages       extract every sentence, and compile the translations
python3 run.py package        build an installer for this system
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Programs = dict[str, tuple[str, str, str]]

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# What Qt loads on Linux that its wheel does not bring: the library, and its package for apt and for pacman.
QT_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    **{f"libxcb-{part}.so.0": (f"libxcb-{part}0", "libxcb") for part in ("randr", "shape", "shm", "xfixes")},
    **{f"libxcb-{part}.so.1": (f"libxcb-{part}1", "libxcb") for part in ("sync", "xkb")},
}
# Libraries that Gameshelf plays without. They are the last to appear for a new Python, and too hard to compile.
OPTIONAL_LIBRARIES = ("onnxruntime", "tokenizers")
# Programs, by their name on the PATH: the package for apt, for pacman and for dnf.
TEST_PROGRAMS = {
    "chromium": ("chromium", "chromium", "chromium"),
    "openbox": ("openbox", "openbox", "openbox"),
    "Xvfb": ("xvfb", "xorg-server-xvfb", "xorg-x11-server-Xvfb"),
}
BENCHMARK_PROGRAMS = {
    "kpat": ("kpat", "kpat", "kpat"),
    "dbus-daemon": ("dbus", "dbus", "dbus-daemon"),
}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file must get as far as saying so
        sys.exit(f"Gameshelf needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    task, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    if task == "test":
        set_up("test", TEST_PROGRAMS)
        return test(rest)
    if task == "benchmark":
        set_up("test", {**TEST_PROGRAMS, **BENCHMARK_PROGRAMS})
        return python("-m", "tests.benchmarks", *rest)
    if task == "art":
        set_up("art")
        return python("-m", "card_art.render", *rest)
    if task == "messages":
        set_up("messages")
        return python("-m", "tools.translating", *rest)
    if task == "package":
        set_up("package")
        return python(str(ROOT / "packaging" / "build.py"), *rest)

    if task in ("-h", "--help"):
        say(__doc__)  # The app's own help follows, and knows none of these.
    set_up()
    command = [str(PYTHON), "-m", "gameshelf", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)  # So that signals and the exit status are the app's own.
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    if arguments:
        return python("-m", "pytest", *arguments)
    os.environ["DENO_NO_UPDATE_CHECK"] = "1"
    checks = (
        ("ruff", "check"),
        ("ruff", "format", "--check"),
        ("deno", "lint", "--quiet"),  # The phone's scripts.
        ("deno", "fmt", "--check", "--quiet"),
        ("mypy",),
        ("pytest", "-q", "-n", "auto", "--dist", "worksteal"),
    )
    return max([python("-m", *check) for check in checks], key=bool)


def python(*arguments: str) -> int:
    return subprocess.call([str(PYTHON), *arguments], cwd=ROOT)


def set_up(extra: str = "", programs: Programs | None = None) -> None:
    """Each step leaves a stamp, so that a second start runs no program and needs no network."""
    if not is_done(f"packages-{extra}"):
        install_python_packages(extra)
        mark_done(f"packages-{extra}", "packages-")
    if sys.platform == "linux" and (programs or not is_done("libraries")) and install_system_packages(programs or {}):
        mark_done("libraries")
    if extra in ("test", "package") or not is_done("model"):
        # Tried once for a player: without it the app still plays, and fetches it when a bot first needs it.
        quietly([str(PYTHON), "-m", "gameshelf.bots.dixit.model"])
        mark_done("model")


def install_python_packages(extra: str) -> None:
    work = f"Installing what `run.py {extra}` needs" if extra else "Setting Gameshelf up"
    say(f"{work}. This takes a minute or two, and happens once.")
    if not PYTHON.exists() or not quietly([str(PYTHON), "-m", "pip", "--version"], silent=True):
        create = [sys.executable, "-m", "venv", "--clear", str(VENV)]
        # Debian and Ubuntu ship Python without the part that makes environments.
        if not quietly(create) and not (shutil.which("apt-get") and install(["python3-venv"]) and quietly(create)):
            sys.exit(f"The virtual environment could not be made in {VENV}.")
    missing = pip_install("-e", f".[{extra}]" if extra else ".")
    if missing in OPTIONAL_LIBRARIES and not extra:
        say(f"{no_build_of(missing)} Gameshelf will start without it, and Dixit's bots will only match words.")
        say(f"For better bots, delete {VENV} and start again with an older Python, such as 3.13.")
        missing = pip_install(*essential_libraries()) or pip_install("--no-deps", "-e", ".")
    if missing:
        sys.exit(f"{no_build_of(missing)} Delete {VENV} and try another Python, such as 3.13.")
    quietly([str(PYTHON), "-m", "compileall", "-q", "gameshelf"], silent=True)


def pip_install(*arguments: str) -> str:
    """Returns the name of a library that has no build for this computer, if one has none. Any other failure ends it."""
    done = pip("--prefer-binary", f"--only-binary={','.join(OPTIONAL_LIBRARIES)}", *arguments)
    if done.returncode == 0:
        return ""
    # pip uses the same words for a library that does not exist as for an index that it cannot reach.
    is_online = pip("--dry-run", "--ignore-installed", "--no-deps", "--retries=1", "pip").returncode == 0
    missing = re.search(r"No matching distribution found for ([\w.-]+)", done.stdout)
    if missing and is_online:
        return missing[1]
    say(done.stdout)
    advice = "The lines above say why." if is_online else "Is this computer online?"
    sys.exit(f"The libraries that Gameshelf needs could not be installed. {advice}")


def pip(*arguments: str) -> subprocess.CompletedProcess[str]:
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments]
    return subprocess.run(
        command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )


def essential_libraries() -> list[str]:
    import tomllib  # Not at the top, where an old Python would stop before it is told what is wrong.

    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    return [library for library in wanted if not library.startswith(OPTIONAL_LIBRARIES)]


def no_build_of(library: str) -> str:
    python = "Python {}.{}".format(*sys.version_info)
    return f"There is no build of {library} for {python} on {platform.system()} ({platform.machine()})."


def install_system_packages(programs: Programs) -> bool:
    wanted = [(*names, f"{library}()(64bit)") for library, names in QT_LIBRARIES.items() if not can_load(library)]
    search_path = f"{os.environ.get('PATH', '')}:/usr/games"
    wanted += [names for program, names in programs.items() if not shutil.which(program, path=search_path)]
    if not wanted:
        return True
    for column, manager in enumerate(("apt-get", "pacman", "dnf")):
        if shutil.which(manager):
            return install(sorted({names[column] for names in wanted}))
    say(f"Please install your system's packages for: {', '.join(names[0] for names in wanted)}")
    return False


def install(packages: list[str]) -> bool:
    """As root, or through sudo if that needs no password. Otherwise it prints the one command to run."""
    if shutil.which("apt-get"):
        command = f"apt-get update -qq; apt-get install -y -qq --no-install-recommends {' '.join(packages)}"
    elif shutil.which("pacman"):
        command = f"pacman -S --needed --noconfirm {' '.join(packages)}"
    else:
        command = "dnf install -y " + " ".join(f'"{package}"' for package in packages)
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root or quietly(["sudo", "-n", "true"], silent=True):
        say(f"Installing system packages: {' '.join(packages)}")
        if quietly([*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", command]):
            return True
    say(
        f"Gameshelf needs some system packages. Please run this, and then start it again:\n\n  sudo sh -c '{command}'\n"
    )
    return False


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def quietly(command: list[str], *, silent: bool = False) -> bool:
    """Keeps standard output clear for the app, whose JSON someone may be reading."""
    output = subprocess.DEVNULL if silent else sys.stderr
    try:
        return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0
    except OSError:
        return False


def fingerprint() -> str:
    """Changes when the dependencies do, or the checkout moves."""
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()


def is_done(step: str) -> bool:
    stamp = VENV / f"{step}.done"
    return PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint()


def mark_done(*steps: str) -> None:
    for step in steps:
        (VENV / f"{step}.done").write_text(fingerprint())


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
