"""Goes straight to a table."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from gameshelf.cli.table_arguments import add_table_arguments, plan_from
from gameshelf.games.catalogue import GAMES
from gameshelf.storage.household import Household
from gameshelf.storage.plans import known_language
from gameshelf.storage.settings import Settings
from gameshelf.storage.usual_pawns import with_own_pawns

if TYPE_CHECKING:
    from gameshelf.views.window import Window


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
    parser.add_argument("--phones", action="store_true", help="let phones join, and print the address")
    parser.add_argument("--listen", metavar="HOST:PORT", type=_address, help="where phones join; port 0 is any")


def run(arguments: Namespace) -> int:
    plan = with_own_pawns(replace(plan_from(arguments), phones=arguments.phones), Household.load())

    from gameshelf.controllers.dealing import new_game
    from gameshelf.views.language import window_language

    if plan.cards_needed and not arguments.language:  # Only a game of pictures has clues.
        plan = replace(plan, language=known_language(window_language(Settings.load().language).code))

    # Before any window opens, so that a deck too small is plain bad input.
    save = new_game(GAMES[plan.game], plan, arguments.seed)

    from gameshelf.app import run_app

    def first_page(window: "Window") -> None:
        window.listen = arguments.listen
        window.show_table(save)

    return run_app(first_page)


def _address(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise ArgumentTypeError(f"{text!r} is not HOST:PORT, such as 0.0.0.0:8765")
    return host.strip("[]"), int(port)
