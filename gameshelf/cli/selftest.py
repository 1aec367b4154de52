"""Plays each game to its end through the real window, by mouse events."""

import os
import sys
import traceback
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from gameshelf.cli.output import print_notice
from gameshelf.storage.settings import TEXT_SIZES, Settings


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--screenshots", metavar="DIR", type=Path, help="save a PNG of every kind of screen here")
    parser.add_argument("--size", metavar="WxH", type=_size, default=(1280, 720), help="of the window; 1280x720")
    parser.add_argument(
        "--text-size", metavar="PERCENT", type=int, choices=TEXT_SIZES, default=100, help="100, 115, 130 or 150"
    )


def run(arguments: Namespace) -> int:
    if arguments.screenshots:
        arguments.screenshots.mkdir(parents=True, exist_ok=True)
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("GAMESHELF_OFFLINE", "1")
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ["GAMESHELF_HOME"] = scratch  # Its games must not turn up among the user's.
        Settings(text_size=arguments.text_size).save()
        return _tour(arguments.size, arguments.screenshots)


def _tour(size: tuple[int, int], screenshots: Path | None) -> int:
    from gameshelf.app import application
    from gameshelf.games.catalogue import GAMES
    from gameshelf.selftest.app_tour import tour
    from gameshelf.selftest.simulated_user import SimulatedUser, UserStuck
    from gameshelf.views.window import Window

    application()
    window = Window(GAMES, instant=True)
    window.seed = 4
    user = SimulatedUser(window, screenshots)
    sys.excepthook = lambda _, error, __: user.faults.append("".join(traceback.format_exception(error)))
    try:
        window.resize(*size)
        window.show_launcher()
        window.present()
        user.arrive()
        tour(user, print)
        user.settle()
    except UserStuck as reason:
        print_notice(f"gameshelf: the self-test failed: {reason}")
        return 1
    finally:
        sys.excepthook = sys.__excepthook__
        window.close()
    print(f"selftest passed: {len(user.seen)} kinds of screen")
    return 0


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    if not (width.isdecimal() and height.isdecimal() and max(int(width), int(height)) <= 8000):
        raise ArgumentTypeError(f"{text!r} is not a size such as 1920x1080")
    return int(width), int(height)
