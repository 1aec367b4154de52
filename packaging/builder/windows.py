"""The Windows downloads: an installer and a portable zip."""

import os
import re
import shutil
import sys
import time
import zipfile
from pathlib import Path

from builder import checks, metadata
from builder.project import (
    BUILD,
    PACKAGING,
    STAGE,
    VERSION,
    BuildError,
    call,
    expose_licences,
    make_empty_folder,
    pyinstaller_arguments,
    say,
)

UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Gameshelf"


class Windows:
    """The computer on which Windows programs run: this one, unless Wine stands in for it."""

    def __init__(self) -> None:
        self.python = Path(sys.executable)
        self.runner: list[str] = []
        self.environment = checks.bare_environment() | {"PATH": os.path.expandvars(r"%SystemRoot%\System32")}
        self.build_environment = dict(os.environ)

    def spelling(self, path: Path) -> str:
        return str(path)

    def add_licences(self, folder: Path) -> None:
        """Those of the libraries that come with Python. The usual Python has them in its own licence."""

    def output_of(self, *command: str | Path) -> str:
        return checks.output_of([*self.runner, *command], BUILD, self.environment)[0]

    def has_key(self, key: str) -> bool:
        try:
            self.output_of("reg", "query", key)
        except BuildError:
            return False
        return True


def build(machine: Windows) -> list[Path]:
    makensis = _find_makensis()
    work = make_empty_folder(BUILD / "windows")
    say("Running PyInstaller")
    arguments = pyinstaller_arguments(machine.spelling(work), machine.spelling(PACKAGING / "gameshelf.spec"))
    say("".join(checks.output_of([*machine.runner, machine.python, *arguments], BUILD, machine.build_environment)))
    bundle = work / "Gameshelf"
    # A terminal tries .com before .exe, so `gameshelf` typed there is the program that has a console.
    (bundle / "console.exe").rename(bundle / "Gameshelf.com")
    (bundle / "console.pkg").unlink()  # Under its new name it reads Gameshelf.pkg, which is the same.
    expose_licences(bundle)
    machine.add_licences(bundle / "licences")

    say("Compressing")
    name = f"gameshelf-{VERSION}-windows-x86_64"
    portable, installer = work / f"{name}-portable.zip", work / f"{name}-setup.exe"
    shutil.make_archive(str(portable.with_suffix("")), "zip", work, bundle.name)
    definitions = {
        "VERSION": VERSION,
        "VERSION_NUMBERS": "{}.{}.{}.0".format(*metadata.version_numbers()),
        "AUTHORS": metadata.AUTHORS,
        "BUNDLE": bundle,
        "ICON": STAGE / "gameshelf.ico",
        "SIDEBAR": STAGE / "sidebar.bmp",
        "OUTPUT": installer,
        # NSIS's usual installer is a 32-bit program, which a 64-bit Wine cannot run.
        "TARGET": "amd64-unicode" if machine.runner else "x86-unicode",
    }
    flags = [f"-D{key}={value}" for key, value in definitions.items()]
    call(makensis, "-V2", "-WX", *flags, PACKAGING / "windows" / "installer.nsi")

    with checks.scratch() as folder:
        with zipfile.ZipFile(portable) as archive:
            archive.extractall(folder)
        checks.check([*machine.runner, folder / "Gameshelf" / "Gameshelf.com"], folder, machine.environment)
    if machine.has_key(UNINSTALL_KEY):
        say("The installer is not tested, since that would replace the Gameshelf that is installed here.")
    else:
        _test_installer(machine, installer, work / "installed")
    return [installer, portable]


def _test_installer(machine: Windows, installer: Path, folder: Path) -> None:
    say("Testing the installer")
    program, uninstaller = folder / "Gameshelf.exe", folder / "Uninstall.exe"
    # NSIS takes the rest of the line as the folder, and wants no quotes round it.
    machine.output_of(installer, "/S", *f"/D={machine.spelling(folder)}".split(" "))
    try:
        for suffix, _, _ in metadata.DOCUMENTS:
            kind = _default_value(machine, rf"HKCU\Software\Classes\.{suffix}")
            opener = _default_value(machine, rf"HKCU\Software\Classes\{kind}\shell\open\command")
            checks.expect(f"the program for .{suffix}", opener.endswith(r'\installed\Gameshelf.exe" "%1"'), True)
        machine.output_of(program, "selftest")
    finally:
        machine.output_of(uninstaller, "/S")
        deadline = time.monotonic() + 120  # The uninstaller returns at once, and goes on in a copy of itself.
        while (folder.exists() or machine.has_key(UNINSTALL_KEY)) and time.monotonic() < deadline:
            time.sleep(1)
    checks.expect("what the uninstaller leaves", [file.name for file in folder.glob("*")], [])
    keys = [UNINSTALL_KEY, *(rf"HKCU\Software\Classes\.{suffix}" for suffix, _, _ in metadata.DOCUMENTS)]
    checks.expect("what stays in the registry", list(filter(machine.has_key, keys)), [])


def _default_value(machine: Windows, key: str) -> str:
    found = re.search(r"REG_SZ\s+(.*\S)", machine.output_of("reg", "query", key, "/ve"))
    return found[1] if found else ""


def _find_makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise BuildError("it needs NSIS, which makes the installer: run `winget install NSIS.NSIS`")
