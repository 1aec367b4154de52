"""The macOS download: Gameshelf.app in a disk image, for the processor that builds it."""

import json
import os
import platform
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from builder import checks
from builder.project import BUILD, ROOT, VERSION, BuildError, call, make_empty_folder, pyinstaller_arguments, say

IDENTITY = "MACOS_SIGNING_IDENTITY"
NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}


def build() -> list[Path]:
    if subprocess.call(["xcode-select", "--print-path"], stdout=subprocess.DEVNULL):
        raise BuildError("it needs Apple's command line tools: run `xcode-select --install`")
    credentials = notary_arguments(os.environ)
    work = make_empty_folder(BUILD / "macos")
    say("Running PyInstaller")
    call(sys.executable, *pyinstaller_arguments(work))

    say("Making the disk image")
    image = work / f"gameshelf-{VERSION}-macos-{platform.machine()}.dmg"
    volume = lay_out(work / "Gameshelf.app", work / "volume")
    _hdiutil("create", "-ov", "-volname", "Gameshelf", "-fs", "HFS+", "-format", "ULMO", "-srcfolder", volume, image)
    if identity := os.environ.get(IDENTITY):
        call("codesign", "--sign", identity, "--timestamp", image)
    _test(image, work / "mounted")
    if credentials:
        _notarise(image, credentials)
    return [image]


def notary_arguments(environment: Mapping[str, str]) -> list[str]:
    """Empty if the app is not to be notarised. A workflow passes a secret that is not set as an empty string."""
    if not any(map(environment.get, NOTARY.values())):
        return []
    if missing := [name for name in (IDENTITY, *NOTARY.values()) if not environment.get(name)]:
        raise BuildError(f"notarising also needs {', '.join(missing)}")
    return [word for flag, name in NOTARY.items() for word in (flag, environment[name])]


def lay_out(app: Path, volume: Path) -> Path:
    """What Finder shows when the image is opened. The app is signed by now, so nothing may be added to it."""
    app.rename(make_empty_folder(volume) / app.name)
    (volume / "Applications").symlink_to("/Applications")
    shutil.copy(ROOT / "resources" / "NOTICES.txt", volume)
    return volume


def _test(image: Path, mount: Path) -> None:
    with checks.scratch() as folder:
        app = folder / "Gameshelf.app"
        _hdiutil("attach", "-nobrowse", "-readonly", "-mountpoint", make_empty_folder(mount), image)
        try:
            call("ditto", mount / app.name, app)
        finally:
            _hdiutil("detach", mount)
        call("codesign", "--verify", "--deep", "--strict", app)
        checks.check([app / "Contents" / "MacOS" / "Gameshelf"], folder, checks.bare_environment())


def _notarise(image: Path, credentials: list[str]) -> None:
    say("Waiting for Apple's notary")
    command = ["xcrun", "notarytool", "submit", str(image), "--wait", "--output-format", "json", *credentials]
    answer = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    # It ends with status 0 also when the app is turned down.
    if answer.returncode or json.loads(answer.stdout).get("status") != "Accepted":
        raise BuildError(f"Apple did not notarise it (`xcrun notarytool log ID` says why): {answer.stdout}")
    call("xcrun", "stapler", "staple", image)


def _hdiutil(*arguments: str | Path) -> None:
    """Tries again, since a new image is "busy" while macOS scans it."""
    for _ in range(4):
        if not subprocess.call(["hdiutil", *arguments]):
            return
        time.sleep(5)
    call("hdiutil", *arguments)
