"""Time until the first window has been painted, and memory two seconds later, against KPatience in the same run."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.display import HEIGHT, WIDTH, resident_megabytes, virtual_screen

RUNS = 21
TARGETS = (0.65, 0.5)  # Shares of KPatience's time and memory.
USED_HOME = Path(__file__).parents[1] / "samples" / "homes" / "a05a5ca" / "home"
BARE = """
from PySide6.QtWidgets import QApplication, QPushButton
app, window = QApplication(), QPushButton("x")
window.resize(1280, 720)
window.show()
app.exec()
"""


def is_painted(screen):
    """A twentieth of the screen or more is no longer black."""
    pixels = screen[-WIDTH * HEIGHT * 4 + 1 :: 4 * 997]
    return pixels.count(0) < len(pixels) * 0.95


def measure(command, environment, screen):
    while is_painted(screen):
        time.sleep(0.05)
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as app:
        try:
            while not is_painted(screen):
                assert app.poll() is None, f"{command} ended"
                assert time.perf_counter() - start < 60, f"{command} showed nothing"
                time.sleep(0.004)
            seconds = time.perf_counter() - start
            time.sleep(2)
            return seconds, resident_megabytes(app.pid)
        finally:
            app.kill()


def main():
    kpatience = [shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games")]
    gameshelf = [sys.executable, "-m", "gameshelf"]
    with virtual_screen() as (environment, screen):
        # A first launch must look for its folder, as a player's does. A used home has settings and games to read.
        used_home = shutil.copytree(USED_HOME, Path(environment.pop("GAMESHELF_HOME")) / "used")
        launches = {
            "KPatience": (kpatience, environment),
            "Gameshelf": (gameshelf, environment),
            "used home": (gameshelf, environment | {"GAMESHELF_HOME": str(used_home)}),
            "bare PySide6": ([sys.executable, "-c", BARE], environment),
        }
        # In turn, after one run each to warm the caches.
        rounds = [[measure(*launch, screen) for launch in launches.values()] for _ in range(RUNS + 1)][1:]
    results = [[median(figures) for figures in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)]
    for name, (seconds, megabytes) in zip(launches, results, strict=True):
        shares = f"{seconds / results[0][0]:.2f} of the time, {megabytes / results[0][1]:.2f} of the memory"
        print(f"{name:<13}{seconds * 1000:5.0f} ms {megabytes:5.0f} MB   {shares}")
    print("Target for Gameshelf: at most {:.2f} of the time, and {:.2f} of the memory".format(*TARGETS))
    return all(ours <= target * theirs for theirs, ours, target in zip(*results[:2], TARGETS, strict=True))


if __name__ == "__main__":
    sys.exit(not main())
