"""The arguments that describe a table, shared by `play` and `simulate`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from gameshelf.cli.output import BadUsage, print_notice
from gameshelf.decks.deck import find_deck
from gameshelf.engine.catalogue import GAMES
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.errors import BadInput, excerpt
from gameshelf.presenters.setup.variants import variants_for
from gameshelf.storage.plans import COLOURS, LANGUAGES, Level, Plan, Player, bot_names, check_names, known_language
from gameshelf.storage.rulebooks import read_house_rules, rulebook


def add_table_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=list(GAMES), help=" or ".join(GAMES))
    parser.add_argument(
        "--seats", metavar="LIST", required=True, help="comma-separated: a name, bot, bot:easy, bot:normal, bot:expert"
    )
    parser.add_argument("--variant", metavar="NAME", help="one of the variants in the game's rules file")
    parser.add_argument("--rules", metavar="FILE", type=Path, help="house rules")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed and moves give the same game")
    parser.add_argument(
        "--language",
        metavar="CODE",
        type=str.lower,
        choices=list(LANGUAGES),
        help=f"in which bots hear and tell clues: {', '.join(LANGUAGES)} (default: the window's, if there is one)",
    )
    parser.add_argument("--deck", metavar="NAME", action="append", default=[], help="give it twice to mix two decks")


def plan_from(arguments: Namespace) -> Plan:
    book = rulebook(arguments.game)
    house: Rules = read_house_rules(arguments.rules) if arguments.rules else {}
    if house.get("game", arguments.game) != arguments.game:
        raise BadInput(f"these rules are for {house['game']}, not {arguments.game}", file=arguments.rules)
    try:
        variant = book.variant_named(arguments.variant) if arguments.variant else book.variant_of(house)
        if house.get("extends", variant) != variant:
            raise BadUsage(f"--variant is {variant}, but {arguments.rules} extends {house['extends']}")
        if house and not book.applies(house, variant):
            print_notice(f"gameshelf: {arguments.rules} is not used, since it does not say `extends: {variant}`")
            house = {}
        seats = [seat.strip() for seat in arguments.seats.split(",")]
        _check_seat_count(arguments.game, variant, house, len(seats))
        players = _players(seats)
        check_names([player.name for player in players])
    except BadInput as error:
        raise BadUsage(str(error)) from error
    if house:  # Again, now that the table is known, so that a dead end is told with its line.
        read_house_rules(arguments.rules, variant, winnable_by=[len(players)])
    plan = Plan(arguments.game, variant, players, house_rules=house, language=known_language(arguments.language))
    if arguments.deck and not plan.cards_needed:
        raise BadUsage(f"{plan.game} has its own cards, and takes no --deck")
    return replace(plan, decks=tuple(find_deck(name).id for name in arguments.deck))


def _check_seat_count(game: str, variant: str, house: Rules, count: int) -> None:
    book = rulebook(game)
    try:
        book.game.check_player_count(book.resolve(variant, None, house), count)
    except BadInput as error:
        fitting = variants_for(game, count)
        if fitting and variant not in fitting:
            raise BadUsage(f"{error}; --variant {fitting[0]} seats {count}") from error
        raise


def _players(seats: list[str]) -> tuple[Player, ...]:
    names = bot_names(taken=seats)
    players = []
    for seat, colour in zip(seats, COLOURS[: len(seats)], strict=True):
        kind, _, level = seat.lower().partition(":")
        if kind != "bot":
            players.append(Player(seat, colour))
        elif not level or level in list(Level):
            players.append(Player.bot(next(names), colour, Level(level or Level.NORMAL)))
        else:
            raise BadUsage(f"unknown bot level {excerpt(level)}: the levels are {', '.join(Level)}")
    return tuple(players)
