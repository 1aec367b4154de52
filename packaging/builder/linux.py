"""The Linux download: one folder in a tar.xz."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from builder import checks
from builder.project import (
    BUILD,
    PACKAGING,
    VERSION,
    call,
    expose_licences,
    make_empty_folder,
    pyinstaller_arguments,
    require,
    say,
)
from builder.stage import ICON

TOOLS = {"objdump": ("binutils",) * 3, "strip": ("binutils",) * 3, "xz": ("xz-utils", "xz", "xz")}


def build(quick: bool) -> list[Path]:
    require(TOOLS)
    work = make_empty_folder(BUILD / "linux")
    say("Running PyInstaller")
    call(sys.executable, *pyinstaller_arguments(work))
    bundle = work / "gameshelf"
    expose_licences(bundle)
    add_desktop_files(bundle)
    # Only Python's own files and the extensions: strip spoils libraries that a wheel's maker has patched.
    inside = bundle / "_internal"
    unstripped = [*inside.glob("libpython*"), *inside.glob("*/lib-dynload/*.so")]
    if unstripped:
        call("strip", "--strip-unneeded", *unstripped)

    say("Compressing")
    name = f"gameshelf-{VERSION}-linux-{platform.machine()}"
    archive = pack(bundle, work / f"{name}.tar.xz", quick)
    with checks.scratch() as folder:
        call("tar", "--extract", "--file", archive, "--directory", folder)
        checks.check([folder / name / "gameshelf"], folder, checks.bare_environment())
    return [archive]


def add_desktop_files(bundle: Path) -> None:
    shutil.copytree(PACKAGING / "linux", bundle, dirs_exist_ok=True)
    shutil.copy(ICON, bundle / "gameshelf.png")


def pack(bundle: Path, archive: Path, quick: bool) -> Path:
    def for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.mode = 0o755 if member.mode & 0o100 else 0o644
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    plain = archive.with_suffix("")
    with tarfile.open(plain, "w") as tar:
        tar.add(bundle, plain.stem, filter=for_anyone)
    call("xz", "--threads=0", *(["-0"] if quick else ["--x86", "--lzma2=preset=7"]), plain)
    return archive
