"""Checks records move by move, and tells how each game stands."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from gameshelf.bots.base import Bots
from gameshelf.cli.bot_setup import prepared_bots
from gameshelf.cli.output import BadUsage, print_json, print_notice
from gameshelf.decks.deck import all_decks
from gameshelf.engine.catalogue import GAMES
from gameshelf.engine.clue_diced.notebook import chances
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.luck import Luck
from gameshelf.engine.match import Match
from gameshelf.engine.moves import encode_move
from gameshelf.engine.view import View, plain
from gameshelf.errors import BadInput
from gameshelf.storage.plans import Level, Plan, known_language
from gameshelf.storage.records import read_match
from gameshelf.storage.rulebooks import rulebook


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+")
    parser.add_argument("--seat", metavar="N", type=int, help="add all that this seat may know")
    parser.add_argument("--notebook", action="store_true", help="add the seat's chances for each card (Clue Diced)")
    parser.add_argument(
        "--hint",
        metavar="LEVEL",
        type=lambda word: word.lower().removeprefix("bot:"),
        choices=[level.value for level in Level],
        help="add the move that a bot would make in the seat: easy, normal or expert",
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each file")


def run(arguments: Namespace) -> int:
    if arguments.seat is None and (arguments.notebook or arguments.hint):
        raise BadUsage("--notebook and --hint need --seat")
    if arguments.seat is not None and arguments.seat < 0:
        raise BadUsage("seats count from 0")
    decks = cache(all_decks)

    @cache
    def bots_for(game: str, deck_ids: tuple[str, ...], language: str) -> Bots:
        return prepared_bots(Plan(game, rulebook(game).variants[0], (), decks=deck_ids, language=language))

    def hint(view: View, extras: Mapping[str, Any]) -> dict[str, Any] | None:
        if not view.prompt:
            return None
        cards = set(extras["deck"] if GAMES[view.game].uses_deck else ())
        in_play = tuple(deck.id for deck in (decks() if cards else ()) if any(card.id in cards for card in deck.cards))
        bots = bots_for(view.game, in_play, known_language(extras.get("language")))
        # Seeded by the view alone, so that the hint can tell nothing that the seat does not know.
        luck = Luck(view.prompt.id, "hint")
        return encode_move(bots.choose(view, Level(arguments.hint), luck))

    status = 0
    for file in arguments.files:
        try:
            match = read_match(Path(file))
            report = _standing(match)
            if arguments.seat is not None:
                match.game.check_seat(arguments.seat)
                view = match.view(arguments.seat)
                report["view"] = plain(view)
                if arguments.notebook:
                    report["notebook"] = _notebook(view)
                if arguments.hint:
                    report["hint"] = hint(view, match.header.extras)
        except BadInput as error:
            status, error.file = 1, file
            if arguments.json:
                print_json({"file": file, "ok": False, "line": error.line or 1, "error": str(error.cause)})
            else:
                print_notice(f"gameshelf: {error}")
        else:
            if arguments.json:
                print_json({"file": file, "ok": True, **report})
            else:
                _print_for_people(file, match, report)
    return status


def _standing(match: Match) -> dict[str, Any]:
    outcome = match.outcome
    return {
        "game": match.game.id,
        "over": outcome is not None,
        "winners": list(outcome.winners) if outcome else [],
        "waiting": [prompt.seat for prompt in match.prompts],
        **match.game.standing(match.state),
    }


def _notebook(view: View) -> dict[str, Any]:
    if not isinstance(view, ClueView):
        raise BadInput("--notebook is for Clue Diced, and this is a record of another game")
    return {card: plain(chance) for card, chance in chances(view).items()}


def _print_for_people(file: str, match: Match, report: dict[str, Any]) -> None:
    players = match.header.players

    def names(seats: list[int], otherwise: str) -> str:
        return ", ".join(players[seat] for seat in seats) or otherwise

    if match.outcome:
        position = f"{'stopped, and ' * match.outcome.stopped}won by {names(report['winners'], 'nobody')}"
    else:
        position = f"waiting for {names(report['waiting'], 'chance')}"
    print(f"{file}: {match.game.resolved_rules['title']}, {len(match.moves)} moves, {position}")
    if "scores" in report:
        print("  scores:", ", ".join(f"{name} {score}" for name, score in zip(players, report["scores"], strict=True)))
    if report.get("out"):
        print("  out:", names(report["out"], ""))
    for part in ("view", "notebook"):
        for key, value in report.get(part, {}).items():
            print(f"  {key}: {json.dumps(value, ensure_ascii=False)}")
    if "hint" in report:
        print("  hint:", json.dumps(report["hint"], ensure_ascii=False) if report["hint"] else "no move to make now")
