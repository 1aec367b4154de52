"""The command line. Each command is a module with `add_arguments` and `run`, imported only when it is called."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gameshelf import __version__
from gameshelf.cli.output import BadUsage, print_json
from gameshelf.errors import BadInput, as_bad_input

COMMANDS = {
    "play": "go straight to a table",
    "simulate": "let bots play, with no window",
    "replay": "check records move by move",
    "rules": "show the shipped rules, or check house rules",
    "deck": "import, list, export and print decks",
    "puzzle": "print a Clue Diced case to solve",
    "selftest": "play each game through the real window",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A terminal may not have every player's alphabet.

    name = words.pop(0) if words and words[0] in COMMANDS else None
    command = import_module(f"gameshelf.cli.{name or 'launch'}")
    parser = argparse.ArgumentParser(f"gameshelf {name}", description=command.__doc__) if name else _top_parser()
    command.add_arguments(parser)
    arguments = parser.parse_args(words)
    try:
        status: int = command.run(arguments)
    except BadUsage as error:
        parser.error(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits.
        return 1
    except (BadInput, OSError) as error:
        problem = as_bad_input(error)
        print(f"gameshelf: {problem}", file=sys.stderr)
        if getattr(arguments, "json", False):
            print_json({"ok": False, "error": str(problem)})
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _top_parser() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        "gameshelf",
        usage="gameshelf [FILE]\n       gameshelf COMMAND ...",
        description="Dixit, Clue Diced and Left Center Right for a family round one computer.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"gameshelf {__version__}")
    return parser
