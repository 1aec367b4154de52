# PyInstaller's recipe for every system. `python3 run.py package` runs it, after filling build/stage.
import os
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

from builder import contents, licences, metadata
from builder.project import PACKAGING, ROOT, STAGE, BuildError

found = Analysis(
    [str(PACKAGING / "start.py")],
    pathex=[str(ROOT)],
    binaries=contents.binaries(),
    datas=contents.data(),
    hiddenimports=[*contents.modules(), "_cffi_backend"],  # The sound library imports that from C.
    excludes=contents.UNUSED_MODULES,
)
files = contents.pruned(found.binaries + found.datas, sys.platform)
everything = [*files, *found.pure]
try:
    files += licences.gather(everything, Path(workpath, "licences"))
except BuildError as problem:
    sys.exit(f"The licences cannot be gathered: {problem}")
code = PYZ(found.pure)


def program(name, **options):
    return EXE(code, found.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    # The code lies beside the two programs, not in each, which would add 11 MB to a download.
    both = {"icon": str(STAGE / "gameshelf.ico"), "version": metadata.windows_version_info(), "append_pkg": False}
    programs = [program("Gameshelf", console=False, **both), program("console", console=True, **both)]
    COLLECT(*programs, files, name="Gameshelf", upx=False)
elif sys.platform == "darwin":
    from PyInstaller.utils.osx import macosx_version_min

    # With no identity, PyInstaller signs ad hoc. With one, it also turns on the hardened runtime.
    signing = {
        "codesign_identity": os.environ.get("MACOS_SIGNING_IDENTITY") or None,
        "entitlements_file": str(PACKAGING / "macos" / "entitlements.plist"),
    }
    wheels = [library.read_text("WHEEL") or "" for library in licences.owners(source for _, source, _ in everything)]
    declared = [macosx_version_min(source) for _, source, kind in files if kind in ("BINARY", "EXTENSION")]
    BUNDLE(
        COLLECT(program("Gameshelf", console=False, **signing), files, name="collected", upx=False),
        name="Gameshelf.app",
        icon=str(STAGE / "gameshelf.icns"),
        bundle_identifier=metadata.IDENTIFIER,
        info_plist=metadata.info_plist(metadata.oldest_macos(wheels, declared)),
    )
else:
    COLLECT(program("gameshelf"), files, name="gameshelf", upx=False)
