"""How good an expert's clues and explanations are, from samples that were judged by reading: dixit_company.json.

To judge a new sample, draw it with `--draw SEED [--children]`, look at each card, and give each line two verdicts.
A clue is "good" if most people who saw the card would grant the link, and it is more than a name for something in the
picture. Otherwise it is a "detail", "rare" (it needs a work that many do not know), or "loose" (the link is
far-fetched). An explanation "fits" if it is true of the picture and names a part that the clue is about; it is "beside"
the point if it is only true, and otherwise "untrue". Status 1 if a target is missed.
"""

import argparse
import json
import sys
from collections import Counter
from itertools import count, islice
from pathlib import Path

from gameshelf.bots.autoplay import play_out
from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.decks.deck import default_deck
from gameshelf.storage.plans import COLOURS, Level, Plan, Player

SAMPLE_SIZE = 80
TARGET = 0.9


def rounds(seed, children):
    """Of games among five experts."""
    bots, deck = DixitBots(children=children), [card.id for card in default_deck().cards]
    if handicap := bots.prepare(lambda done, total: None):
        sys.exit(str(handicap))
    plan = Plan("dixit", "standard", tuple(Player(colour, colour) for colour in COLOURS[:5]))
    for game_seed in count(seed):
        match = plan.begin(deck, game_seed)
        play_out(match, bots, [Level.EXPERT] * 5)
        yield from match.view(None).rounds


def report(sample):
    lines = sample["lines"]
    clues, explanations = (Counter(line[column] for line in lines) for column in (3, 4))
    print(f"Seed {sample['seed']}, {'with' if sample['children'] else 'without'} children, {len(lines)} rounds:")
    print(f"  clues         {dict(clues.most_common())}; target {TARGET:.0%} good")
    print(f"  explanations  {dict(explanations.most_common())}")
    return clues["good"] >= TARGET * len(lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, metavar="SEED")
    parser.add_argument("--children", action="store_true")
    arguments = parser.parse_args()
    if arguments.draw is None:
        judged = json.loads(Path(__file__).with_suffix(".json").read_bytes())
        print(f"These verdicts are {judged['labels']}, and are not made anew by this run.")
        sys.exit(Counter(map(report, judged["samples"]))[False] > 0)
    for told in islice(rounds(arguments.draw, arguments.children), SAMPLE_SIZE):
        print(json.dumps([told.card, told.clue, told.explanation], ensure_ascii=False))


if __name__ == "__main__":
    main()
