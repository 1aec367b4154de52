"""Prints a Clue Diced case from the casebook."""

import json
from argparse import ArgumentParser, Namespace
from datetime import date

from gameshelf.bots.clue_diced.puzzles import Difficulty, Puzzle, make_puzzle, seed_of_day
from gameshelf.cli.output import print_json
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.games.clue_diced.presenters.casebook.clue_list import clues_of
from gameshelf.games.clue_diced.presenters.casebook.levels import PuzzleId
from gameshelf.i18n import all_of


def add_arguments(parser: ArgumentParser) -> None:
    levels = [level.value for level in Difficulty]
    parser.add_argument("--level", required=True, type=str.lower, choices=levels, help="how deep the deduction goes")
    parser.add_argument("--seed", metavar="N", type=int, help="which case; without it, today's")
    parser.add_argument("--json", action="store_true", help="print the seat, the record and the solution as JSON")


def run(arguments: Namespace) -> int:
    seed = seed_of_day(date.today()) if arguments.seed is None else arguments.seed
    puzzle = make_puzzle(Difficulty(arguments.level), seed)
    if arguments.json:
        record = [json.loads(line) for line in puzzle.match.record().splitlines()]
        print_json({"seat": puzzle.seat, "record": record, "solution": list(puzzle.solution)})
    else:
        _print_for_people(puzzle)
    return 0


def _print_for_people(puzzle: Puzzle) -> None:
    view, case = puzzle.view, PuzzleId(puzzle.difficulty, puzzle.seed).case(murders=False)
    print(f"{case.title!s} ({puzzle.difficulty}, case {puzzle.seed})\n{case.story!s}\n")
    print(f"The suspects are {all_of([view.rules.suspect_name(colour) for colour in view.rules.colours])!s}.")
    print(f"Each has a card for each role: {all_of(view.rules.roles)!s}. One card of each role is in the envelope.")
    print(f"You hold {all_of([card_name(view.rules, card) for card in view.hand])!s}.")
    print(f"{all_of([f'{view.players[seat]} holds {view.hand_sizes[seat]} cards' for seat in view.opponents])!s}.\n")
    for clue in clues_of(view):
        print(f"Turn {clue.turn}: {clue.text!s}")
    print("\nWhat is in the envelope? Add --json for the solution.")
