"""Builds the download for this system, tests it as a player would get it, and leaves it in dist/."""

import argparse
import subprocess
import sys
from pathlib import Path

sys.path.insert(1, str(Path(__file__).resolve().parents[1]))  # For run.py, which can install system packages.

from builder import linux, macos, stage, windows, wine
from builder.project import BUILD, VERSION, BuildError, publish, say


def main() -> int:
    parser = argparse.ArgumentParser("run.py package", description=__doc__)
    parser.add_argument("--windows", action="store_true", help="build for Windows; on Linux, under Wine")
    parser.add_argument("--quick", action="store_true", help="a trial: stays in build/, lightly compressed on Linux")
    parser.add_argument("--tag", help="stop unless this git tag names the version")
    arguments = parser.parse_args()
    try:
        if arguments.tag not in (None, f"v{VERSION}"):
            raise BuildError(f"the tag is {arguments.tag}, but gameshelf/__init__.py says that this is v{VERSION}")
        downloads = build(arguments.windows, arguments.quick)
        for download in downloads if arguments.quick else publish(downloads):  # A trial may be over the size limit.
            say(f"{download} ({download.stat().st_size / 1e6:.1f} MB)")
    except (BuildError, OSError, subprocess.SubprocessError) as error:
        say(f"The build failed: {error}\nWhat it had made so far is in {BUILD}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def build(for_windows: bool, quick: bool) -> list[Path]:
    system = sys.platform
    if system == "win32":
        stage.prepare()
        return windows.build(windows.Windows())
    if for_windows:
        with wine.started() as machine:
            stage.prepare()
            return windows.build(machine)
    if system not in ("linux", "darwin"):
        raise BuildError(f"there is no package for {system}: run Gameshelf with `python3 run.py`")
    stage.prepare()
    return macos.build() if system == "darwin" else linux.build(quick)


if __name__ == "__main__":
    sys.exit(main())
