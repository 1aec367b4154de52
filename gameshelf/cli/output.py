"""The commands' output: JSON on standard output, all else on standard error."""

import json
import sys


class BadUsage(Exception):
    """Arguments that parse but do not go together. Exit status 2."""


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def print_notice(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def show_progress(label: str, done: int, total: int) -> None:
    """Draws a bar on a terminal, and nothing elsewhere. The last step wipes it."""
    if not sys.stderr.isatty():
        return
    width = 30
    filled = width * done // max(total, 1)
    line = f"{label} [{'#' * filled:-<{width}}] {done}/{total}"
    print(f"\r{line}" if done < total else f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
