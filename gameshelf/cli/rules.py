"""Shows a game's shipped rules, or checks a file of house rules."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gameshelf.cli.output import print_json, print_notice
from gameshelf.engine.catalogue import GAMES
from gameshelf.engine.rulefile.rulebook import SEAT_COUNTS
from gameshelf.engine.rulefile.schema import BadRules
from gameshelf.storage.rulebooks import read_house_rules, rulebook, shipped_rules_file


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True)
    show = actions.add_parser("show", help="print the shipped rules file, to start house rules from")
    show.add_argument("game", metavar="GAME", type=str.lower, choices=list(GAMES), help=" or ".join(GAMES))
    show.set_defaults(action=_show)
    check = actions.add_parser("check", help="list every mistake in a rules file")
    check.add_argument("file", metavar="FILE", type=Path)
    check.add_argument("--json", action="store_true", help="print the resolved rules, or the mistakes, as JSON")
    check.set_defaults(action=_check)


def run(arguments: Namespace) -> int:
    return int(arguments.action(arguments))


def _show(arguments: Namespace) -> int:
    print(shipped_rules_file(arguments.game).read_text(encoding="utf-8"), end="")
    return 0


def _check(arguments: Namespace) -> int:
    try:
        house = read_house_rules(arguments.file, winnable_by=SEAT_COUNTS)
    except BadRules as error:
        if arguments.json:
            mistakes = [{"line": each.line, "message": str(each.message)} for each in error.mistakes]
            print_json({"ok": False, "errors": mistakes})
        else:
            print_notice(str(error))
        return 1
    rules = rulebook(house["game"]).flattened(house)
    if arguments.json:
        print_json({"ok": True, "rules": rules})
    else:
        print(f"{arguments.file}: no mistakes in “{rules['title']}”, rules for {rules['game']}")
    return 0
