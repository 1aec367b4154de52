"""Runs the named benchmarks, or all of them, each in a process of its own."""

import subprocess
import sys

NAMES = (
    "features",
    "start_up",
    "frames",
    "at_rest",
    "records",
    "soak",
    "memories",
    "deck_import",
    "deck_scroll",
    "phones",
    "puzzles",
    "left_center_right",
    "clue_bots",
    "dixit_bots",
    "dixit_tastes",
    "dixit_together",
    "dixit_languages",
    "dixit_looking",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {', '.join(sorted(unknown))}. There are: {', '.join(NAMES)}")
status = 0
for name in sys.argv[1:] or NAMES:
    print(f"\n== {name}", flush=True)
    status |= subprocess.call([sys.executable, "-m", f"tests.benchmarks.{name}"])
sys.exit(bool(status))
