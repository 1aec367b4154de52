"""Lets bots play, with no window."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from gameshelf.bots.autoplay import play_out
from gameshelf.bots.vision.embedding_store import load_embedding
from gameshelf.cli.bot_setup import prepared_bots
from gameshelf.cli.output import BadUsage, print_json, print_notice, show_progress
from gameshelf.cli.table_arguments import add_table_arguments, plan_from
from gameshelf.decks.deck import load_decks, mix
from gameshelf.engine.luck import Luck
from gameshelf.engine.record import SUFFIX
from gameshelf.storage.plans import SEED_BITS


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
    parser.add_argument("--games", metavar="N", type=int, default=1, help="how many; the first seat rotates")
    parser.add_argument("--records", metavar="DIR", type=Path, help="write a record of each game here")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: Namespace) -> int:
    plan, games = plan_from(arguments), arguments.games
    if people := [player.name for player in plan.players if player.is_person]:
        raise BadUsage(f"only bots can play in a simulation, and {people[0]} is a person: use bot or bot:LEVEL")
    if games < 1:
        raise BadUsage(f"--games must be at least 1, not {games}")
    if arguments.records:
        arguments.records.mkdir(parents=True, exist_ok=True)

    cards = mix(load_decks(plan.decks)) if plan.cards_needed else ()
    deck = [card.id for card in cards]
    plan.begin(deck)  # A deck that is too small is refused before any model is fetched.
    if unknown := sum(not card.has_words and not load_embedding(card) for card in cards):
        print_notice(f"gameshelf: the bots can only guess at {unknown:,} of the cards: try `gameshelf deck look NAME`")
    bots, levels = prepared_bots(plan), [player.level for player in plan.players]
    wins, turns = [0] * len(levels), 0
    for number in range(games):
        seed = None if arguments.seed is None else int(Luck(arguments.seed, number).random() * 2**SEED_BITS)
        match = replace(plan, first=number % len(levels)).begin(deck, seed)
        play_out(match, bots, levels)
        end = match.view(None)
        assert end.outcome
        turns += end.turn
        for winner in end.outcome.winners:
            wins[winner] += 1
        if arguments.records:
            name = f"{plan.game}-{number + 1:0{len(str(games))}}{SUFFIX}"
            (arguments.records / name).write_bytes(match.record())
        show_progress("Playing", number + 1, games)

    if arguments.json:
        print_json({"games": games, "wins": wins, "mean_turns": turns / games})
    else:
        print(f"{plan.rules['title']}: {games} played, {turns / games:.1f} turns a game")
        for seat, player in enumerate(plan.players):
            print(f"  seat {seat}  {player.name:<10}{player.level:<7}{wins[seat]:>6} won  {wins[seat] / games:4.0%}")
    return 0
