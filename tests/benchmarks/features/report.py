"""Prints the timings, the slowest first, each with its share of the release's in brackets.

A figure is the worst of a feature's uses in one run, and the median of that over the runs.
"""

from collections import defaultdict
from statistics import median
from typing import NamedTuple

_COLUMNS = {
    "held": ("Held, ms", 1000),
    "held_busy": ("Processor", 1000),
    "result": ("Result, ms", 1000),
    "still": ("Still, ms", 1000),
    "megabytes": ("MB", 1),
}
_WORST_PAGES = 5


class Row(NamedTuple):
    tour: str
    size: str
    way: str
    feature: str


def print_report(now, release):
    """Both are lists of runs. A run is the tour's name, the size, and its timings."""
    now, release = _medians(now), _medians(release)
    for is_command, order in ((False, "held"), (True, "result")):
        if rows := [row for row in now if (row.way == "command") == is_command]:
            _print_table(sorted(rows, key=lambda row: -now[row][order]), now, release)
    for size in dict.fromkeys(row.size for row in now):
        if pages := [row for row in release if (row.tour, row.size) == ("pages", size)]:
            _print_pages(size, pages, now, release)


def _medians(runs):
    figures = defaultdict(lambda: defaultdict(list))
    for tour, size, timings in runs:
        for way, feature in dict.fromkeys((each.way, each.feature) for each in timings):
            uses = [vars(each) for each in timings if (each.way, each.feature) == (way, feature)]
            for column in _COLUMNS:
                if uses[0][column] is not None:
                    figures[Row(tour, size, way, feature)][column].append(max(use[column] for use in uses))
    return {row: {column: median(each) for column, each in columns.items()} for row, columns in figures.items()}


def _print_table(rows, now, release):
    columns = list(now[rows[0]])
    print(f"\n{'Feature':<46}{'Way in':<9}{'Input':<6}" + "".join(f"{_COLUMNS[each][0]:>14}" for each in columns))
    for row in rows:
        cells = (_cell(column, now[row], release.get(row)) for column in columns)
        print(f"{row.feature:<46}{row.way:<9}{row.size:<6}" + "".join(f"{cell:>14}" for cell in cells))


def _cell(column, ours, theirs):
    scale = _COLUMNS[column][1]
    share = f"({ours[column] / theirs[column]:.2f})" if theirs and theirs[column] * scale >= 1 else ""
    return f"{ours[column] * scale:.0f} {share:>6}"


def _print_pages(size, pages, now, release):
    print(f"\nThe release's {_WORST_PAGES} worst pages with the {size} input, by how long they hold the window:")
    for row in sorted(pages, key=lambda row: -release[row]["held"])[:_WORST_PAGES]:
        shares = [now[row][column] / release[row][column] for column in ("held", "held_busy")]
        times = f"{release[row]['held'] * 1000:.0f} ms, now {now[row]['held'] * 1000:.0f}"
        print(f"  {row.feature}: {times}, which is {shares[0]:.2f}, or {shares[1]:.2f} in processor time")
    before, after = (max(version[row]["megabytes"] for row in pages) for version in (release, now))
    print(f"Visiting each page and table took the process to {before:.0f} MB, and now takes it to {after:.0f}.")
