"""Times every command, from its start until it has ended.

It runs in a small process of its own, since a child's peak memory starts at its parent's.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.features.inputs import DECK, GAMES, RULES, SIZES
from tests.benchmarks.features.timing import Timing, save_timings

_REFUSED = 2  # The status for bad usage, which is how a release meets a command that it lacks.


def main(size, is_release):
    records = sorted(str(path) for path in Path("home/games").glob("*.gameshelf"))
    clue_record = next(record for record in records if "/clue-diced-" in record)
    commands = {
        "--version": ["--version"],
        **{f"simulate {game}": ["simulate", *size.table(game), "--games", str(size.games // 10 + 1)] for game in GAMES},
        "replay": ["replay", *records],
        "replay --notebook": ["replay", clue_record, "--seat", "0", "--notebook", "--hint", "expert"],
        "rules show": ["rules", "show", "dixit"],
        "rules check": ["rules", "check", RULES],
        "deck list": ["deck", "list"],
        "deck import": ["deck", "import", "Photos", "photos"],
        "deck import --sheet": ["deck", "import", "Cut", "sheet.png", "--sheet", "auto"],
        "deck look": ["deck", "look", "Photos"],
        "deck export": ["deck", "export", DECK, "deck.zip"],
        "deck print": ["deck", "print", "Photos", "deck.pdf"],
        "puzzle": ["puzzle", "--level", "hard" if size.is_full else "easy", "--seed", "11"],
    }
    timings = []
    for feature, words in commands.items():
        status, seconds, megabytes = _run([sys.executable, "-m", "gameshelf", *words], is_quiet=is_release)
        if not (is_release and status == _REFUSED):
            assert status == 0, f"gameshelf {feature} ended with status {status}"
            timings.append(Timing("command", feature, seconds, megabytes))
    save_timings(timings)


def _run(command, *, is_quiet):
    start = time.perf_counter()
    errors = subprocess.DEVNULL if is_quiet else None
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors) as process:
        _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss / 1024


if __name__ == "__main__":
    main(SIZES[sys.argv[2]], sys.argv[3] == "1")
