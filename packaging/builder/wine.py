"""A Windows to build on, made of Wine, conda-forge's Python and a screen that nobody sees."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from builder import checks
from builder.project import BUILD, ROOT, BuildError, call, make_empty_folder, require, say
from builder.windows import Windows

HOME = BUILD / "wine"
PYTHON_VERSION = "3.11"  # With 3.12, PyInstaller calls a function that Wine 8 lacks.
ICU_VERSION = 78
# Wine's own lack the complex numbers that NumPy needs, and the vector lengths that Qt does.
_MICROSOFTS_OWN = ("ucrtbase", "msvcp140_2")
TOOLS = {
    "wine": ("wine", "wine", "wine"),
    "makensis": ("nsis", "nsis", "mingw64-nsis"),
    "Xvfb": ("xvfb", "xorg-server-xvfb", "xorg-x11-server-Xvfb"),
    "x86_64-w64-mingw32-ld": ("binutils-mingw-w64-x86-64", "mingw-w64-binutils", "mingw64-binutils"),
}


class Wine(Windows):
    def __init__(self, display: str) -> None:
        self.python = HOME / "python" / "python.exe"
        self.runner = ["wine"]
        # Wine hands no program the PATH of Linux, so that can stay.
        self.environment = checks.bare_environment() | {
            "PATH": os.environ["PATH"],
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(HOME / "prefix"),
            "WINEDEBUG": "-all",
            # No offers to fetch Mono or Gecko, no debugger's dialog, and no entries in the builder's own menus.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=;winemenubuilder.exe=",
        }
        for name in ("WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
            self.environment.pop(name, None)
        # Where PyInstaller finds the libraries of conda's Python.
        folders = (self.python.parent, self.python.parent / "Library" / "bin")
        self.build_environment = self.environment | {"WINEPATH": ";".join(map(self.spelling, folders))}

    def spelling(self, path: Path) -> str:
        return "Z:" + str(path).replace("/", "\\")

    def boot(self) -> None:
        """Wine's services are started apart, or they would hold the first program's pipes open."""
        for command in (["wineserver", "--persistent"], ["wine", "wineboot"], ["wine", "winecfg", "-v", "win10"]):
            subprocess.run(
                command, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True
            )

    def add_licences(self, folder: Path) -> None:
        bundled = {file.name.lower() for file in (folder.parent / "_internal").glob("*.dll")}
        for record in (self.python.parent / "conda-meta").glob("*.json"):
            package = json.loads(record.read_bytes())
            if bundled & {Path(file).name.lower() for file in package["files"]}:
                texts = sorted(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
                if content := b"\n\n".join(text.read_bytes() for text in texts if text.is_file()):
                    (folder / f"conda-{package['name']}.txt").write_bytes(content)


@contextmanager
def started() -> Iterator[Wine]:
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        raise BuildError("--windows works on Windows, and under Wine on x86-64 Linux")
    if not shutil.which("micromamba"):
        raise BuildError("--windows needs micromamba, to fetch a Python for Windows: see https://mamba.readthedocs.io")
    require(TOOLS)
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        assert xvfb.stdout
        number = xvfb.stdout.readline().strip()
        if not number:
            raise BuildError("Xvfb did not start")
        wine = Wine(f":{number}")
        try:
            _set_up(wine)
            yield wine
        finally:
            subprocess.call(["wineserver", "--kill"], env=wine.environment)  # Only the server of this prefix.
            xvfb.terminate()


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    # pip judges markers by the system that it runs on, so what PyInstaller needs on Windows is named here.
    return [*project["dependencies"], *project["optional-dependencies"]["package"], "pefile", "pywin32-ctypes"]


def _set_up(wine: Wine) -> None:
    stamp, recipe = HOME / "done", "\n".join([str(HOME), PYTHON_VERSION, *_MICROSOFTS_OWN, *requirements()])
    if stamp.exists() and stamp.read_text(encoding="utf-8") == recipe:
        wine.boot()
        return
    say("Setting up Wine and a Python for Windows. This happens once.")
    stamp.unlink(missing_ok=True)
    python = _conda("python", f"python={PYTHON_VERSION}")
    for leftover in ("lib", "bin"):  # Laid out for Linux, and lib would hide Lib.
        shutil.rmtree(python / leftover, ignore_errors=True)
    target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", f"--target={python}/Lib/site-packages"]
    call(sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--only-binary=:all:", *target, *requirements())
    make_empty_folder(HOME / "prefix")
    wine.boot()
    _fill_gaps(wine, python)
    stamp.write_text(recipe, encoding="utf-8")


def _fill_gaps(wine: Wine, python: Path) -> None:
    """Stand-ins for parts of Windows 10 that Wine 8 lacks. They stay in the prefix, and are never shipped."""
    system = HOME / "prefix" / "drive_c" / "windows" / "system32"
    icu = _conda("icu", "--no-deps", f"icu={ICU_VERSION}")
    for part in ("uc", "dt"):
        shutil.copy(icu / "Library" / "bin" / f"icu{part}{ICU_VERSION}.dll", system)
    qt = (python / "Lib" / "site-packages" / "PySide6" / "Qt6Core.dll").read_bytes()
    converters = {name.decode() for name in re.findall(rb"ucnv_\w+", qt)}
    _forward(system / "icuuc.dll", {name: f"icuuc{ICU_VERSION}.{name}_{ICU_VERSION}" for name in converters})
    _forward(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})  # For Rust's libraries.
    shutil.copy(python / "ucrtbase.dll", system)
    for program, library in product(("python.exe", "Gameshelf.exe", "Gameshelf.com"), _MICROSOFTS_OWN):
        key = rf"HKCU\Software\Wine\AppDefaults\{program}\DllOverrides"
        wine.output_of("reg", "add", key, "/v", library, "/d", "native,builtin", "/f")


def _forward(library: Path, functions: dict[str, str]) -> None:
    if library.exists():
        return
    definition, nothing = HOME / f"{library.stem}.def", HOME / "nothing.o"
    exports = [f"{name} = {target}" for name, target in sorted(functions.items())]
    definition.write_text("\n".join([f"LIBRARY {library.name}", "EXPORTS", *exports, ""]))
    call("x86_64-w64-mingw32-as", "-o", nothing, os.devnull)
    call("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", library, nothing, definition)


def _conda(name: str, *arguments: str) -> Path:
    folder = HOME / name
    shutil.rmtree(folder, ignore_errors=True)
    source = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
    call("micromamba", "create", "-y", "-q", "-r", HOME / "mamba", "-p", folder, *source, *arguments)
    return folder
