"""Measures how often two bots beat the deck in Together. Two experts should win 40 to 70% of their games.

Run as `python -m tests.benchmarks.dixit_together`. It fetches the model if need be. Status 1 if the target is missed.
"""

import argparse
import sys
from dataclasses import replace

from gameshelf.bots.autoplay import play_out
from gameshelf.cli.bot_setup import prepared_bots
from gameshelf.decks.deck import default_deck
from gameshelf.storage.plans import COLOURS, Level, Plan, Player


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--level", type=Level, default=Level.EXPERT)
    parser.add_argument("--pile-cards", type=int, help="try another number than the shipped one")
    arguments = parser.parse_args()

    house = {"extends": "together", "pile_cards": arguments.pile_cards} if arguments.pile_cards else {}
    players = tuple(Player.bot(f"Bot {seat}", COLOURS[seat], arguments.level) for seat in range(2))
    plan = Plan("dixit", "together", players, house_rules=house)
    bots, deck = prepared_bots(plan), [card.id for card in default_deck().cards]
    wins = points = rounds = 0
    for seed in range(arguments.games):
        match = replace(plan, first=seed % 2).begin(deck, seed)
        play_out(match, bots, [arguments.level] * 2)
        end = match.view(None)
        wins, points, rounds = wins + bool(end.outcome.winners), points + end.scores[0], rounds + end.turn
    share = wins / arguments.games
    print(f"pile_cards {plan.rules['pile_cards']}: won {share:.0%} of games and {points / rounds:.0%} of rounds")
    return int(arguments.level is Level.EXPERT and not 0.4 <= share <= 0.7)


if __name__ == "__main__":
    sys.exit(main())
