"""Times every feature by each way in, on a small and a large input, and lists the slowest first.

Run it from the checkout: python -m tests.benchmarks.features [TOUR...] [--size small] [--alone]

A tour is one run of the app, as a player would make it. It uses only what a player or a script can reach, so that the
same tour can be made of an earlier release, in turn with this code.
"""

import argparse
import compileall
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.display import virtual_screen
from tests.benchmarks.features.inputs import SIZES, make_inputs
from tests.benchmarks.features.report import print_report
from tests.benchmarks.features.timing import load_timings
from tests.benchmarks.features.tours import TOURS

CHECKOUT = Path(__file__).resolve().parents[3]
NAMES = (*TOURS, "commands")
# The pages have targets. Dialogs do not grow with the input, and Clue Diced has four phones at either size.
_RUNS = {("pages", "small"): 3, ("dialogs", "large"): 0, ("phones-clue-diced", "large"): 0}


def export(release, folder):
    command = ["git", "archive", release, "gameshelf", "resources", "card_art"]
    archive = folder.with_suffix(".tar")
    subprocess.run([*command, "--output", archive], cwd=CHECKOUT, check=True)
    with tarfile.open(archive) as files:
        files.extractall(folder)
    return folder


def environment_for(code, environment):
    compileall.compile_dir(code / "gameshelf", quiet=1)
    return environment | {"PYTHONPATH": f"{code}:{CHECKOUT}", "GAMESHELF_OFFLINE": "1", "WAKEPY_FAKE_SUCCESS": "1"}


def take_tour(name, size, inputs, environment, *, is_release):
    """In a copy of the inputs, so that every run starts from the same home."""
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(inputs, Path(scratch) / "inputs")
        environment = environment | {"GAMESHELF_HOME": str(folder / "home")}
        module = f"tests.benchmarks.features.{'commands' if name == 'commands' else 'visit'}"
        command = [sys.executable, "-m", module, name, size, str(int(is_release))]
        subprocess.run(command, cwd=folder, env=environment, check=True)
        return load_timings(folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tours", metavar="TOUR", nargs="*", help=f"any of: {', '.join(NAMES)}")
    parser.add_argument("--against", metavar="COMMIT", default="a05a5ca", help="the release to run beside it")
    parser.add_argument("--alone", action="store_true", help="run no release beside it")
    parser.add_argument("--size", choices=SIZES, help="only this input")
    parser.add_argument("--runs", type=int, help="of each tour; most have 1 by default")
    options = parser.parse_args()
    if unknown := set(options.tours) - set(NAMES):
        parser.error(f"there is no tour {', '.join(sorted(unknown))}")

    with TemporaryDirectory() as scratch, virtual_screen() as (screen, _):
        versions = {"now": environment_for(CHECKOUT, screen)}
        if not options.alone:
            versions["release"] = environment_for(export(options.against, Path(scratch) / "release"), screen)
        runs = {version: [] for version in versions}
        for size in [options.size] if options.size else SIZES:
            # By the release, since newer code reads what older code has stored, and not the reverse.
            inputs = make_inputs(SIZES[size], Path(scratch) / size, versions.get("release", versions["now"]))
            for name in options.tours or NAMES:
                for _ in range(options.runs or _RUNS.get((name, size), 1)):
                    print(f"{name}, {size}", file=sys.stderr)
                    for version, environment in versions.items():
                        timings = take_tour(name, size, inputs, environment, is_release=version == "release")
                        runs[version].append((name, size, timings))
    print_report(runs["now"], runs.get("release", []))


if __name__ == "__main__":
    main()
