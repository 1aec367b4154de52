"""What is measured of one use of a feature."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

_FILE = "timings.json"


@dataclass(frozen=True)
class Timing:
    way: str  # "window", "phone" or "command".
    feature: str
    result: float  # Seconds until what was asked for is there.
    megabytes: float  # Resident afterwards. For a command, at its peak.
    held: float | None = None  # The longest for which the window's thread could answer nothing.
    held_busy: float | None = None  # The same in processor time, which other programs disturb less.
    still: float | None = None  # Seconds until every picture has come in and nothing moves.


def save_timings(timings):
    """In the current folder, for the process that started this one."""
    Path(_FILE).write_text(json.dumps([asdict(each) for each in timings]))


def load_timings(folder):
    return [Timing(**each) for each in json.loads((folder / _FILE).read_text())]
