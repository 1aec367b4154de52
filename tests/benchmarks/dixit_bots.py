"""Measures the Dixit bots on the built-in deck: storytelling, the levels, and the time that a move takes.

Run as `python -m tests.benchmarks.dixit_bots`. It fetches the model if need be. Status 1 if a target is missed.
"""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections import Counter, defaultdict
from statistics import mean, median
from unittest import mock

from gameshelf.bots.autoplay import next_move
from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.bots.dixit.card_knowledge import cache_built_in_decks
from gameshelf.decks.deck import default_deck
from gameshelf.engine.dixit.scoring import Result
from gameshelf.engine.moves import PlayerMove
from gameshelf.models.install import fetch
from gameshelf.models.manifest import ENGLISH
from gameshelf.storage.plans import COLOURS, Level, Plan, Player

EASY, NORMAL, EXPERT = Level


def play(bots, levels, games, times, deck=None):
    """Yields the last view of each game. The first storyteller rotates."""
    players = tuple(Player.bot(f"Bot {seat}", COLOURS[seat], level) for seat, level in enumerate(levels))
    deck = [card.id for card in (deck or default_deck()).cards]
    for number in range(games):
        match = Plan("dixit", "standard", players, first=number % len(levels)).begin(deck, seed=number)
        while not match.outcome:
            start = time.perf_counter()
            move = next_move(match, bots, levels)
            if isinstance(move, PlayerMove):
                times[move.verb()].append(1000 * (time.perf_counter() - start))
            match.play(move)
        yield match.view(None)


def measure_telling(bots, times):
    rounds = [each for end in play(bots, [EXPERT] * 5, 30, times) for each in end.rounds]
    results = Counter(each.result for each in rounds)
    print(f"Five experts, 30 games, {len(rounds)} rounds:")
    print("  " + ", ".join(f"{result} {results[result] / len(rounds):.1%}" for result in Result))
    print(f"  votes for the storyteller's card: {mean(sum(s.found for s in each.scores) / 4 for each in rounds):.1%}")
    return results[Result.SOME_FOUND] / len(rounds) >= 0.7


def measure_levels(bots, games):
    print(f"One against three (an even share is 25%), {games} games each; a shared win is split:")
    for one, three in [(EXPERT, EASY), (EXPERT, NORMAL), (NORMAL, EASY)]:
        ends = play(bots, [one, three, three, three], games, defaultdict(list))
        print(f"  {one} against {three}: {mean((0 in e.outcome.winners) / len(e.outcome.winners) for e in ends):.1%}")


def measure_first_game(folder):
    times = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as empty,
        mock.patch.dict(os.environ, GAMESHELF_MODEL_DIR=empty),
    ):
        for part in ENGLISH.files:
            shutil.copy(folder / part.name, empty)
        bots, start = DixitBots(), time.perf_counter()
        bots.prepare(lambda *_: None)
        loading = time.perf_counter() - start
        list(play(bots, [EXPERT] * 5, 1, times))
    slowest = max(map(max, times.values()))
    print(f"With no vectors cached: loading {loading:.1f} s, the slowest move of the first game {slowest:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="for each pair of levels")
    games = parser.parse_args().games
    folder, cards = fetch(ENGLISH, lambda *_: None), default_deck().cards
    print(f"{len(cards)} cards, {mean(len(card.associations) for card in cards):.0f} associations each")
    cache_built_in_decks(folder, lambda *_: None)
    bots, times, start = DixitBots(), defaultdict(list), time.perf_counter()
    if handicap := bots.prepare(lambda *_: None):
        sys.exit(str(handicap))
    print(f"Loading: {time.perf_counter() - start:.2f} s")

    tells_well = measure_telling(bots, times)
    measure_levels(bots, games)
    for verb, each in times.items():
        print(f"{verb}: median {median(each):.1f} ms, slowest {max(each):.0f} ms")
    measure_first_game(folder)
    return 0 if tells_well and max(map(max, times.values())) < 200 else 1


if __name__ == "__main__":
    sys.exit(main())
