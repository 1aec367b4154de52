"""Prints experts' clues and explanations as JSON lines, for a judge: `python -m tools.sample_dixit_rounds --help`.

The judge should see nothing else. A clue is good if most people who saw the picture would grant the link. An
explanation is good if it is true of the picture, says why this clue fits, and names any reference.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import count, islice

from gameshelf.bots.autoplay import play_out
from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.decks.deck import Deck, default_deck, find_deck
from gameshelf.engine.dixit.scoring import Round
from gameshelf.engine.dixit.view import DixitView
from gameshelf.storage.plans import COLOURS, LANGUAGES, Level, Plan, Player

_SEATS = 5


def rounds(deck: Deck, bots: DixitBots, first_seed: int) -> Iterator[Round]:
    plan = Plan("dixit", "standard", tuple(Player(colour, colour) for colour in COLOURS[:_SEATS]))
    for seed in count(first_seed):
        match = plan.begin([card.id for card in deck.cards], seed)
        play_out(match, bots, [Level.EXPERT] * _SEATS)
        view = match.view(None)
        assert isinstance(view, DixitView)
        yield from view.rounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deck", default=default_deck().name)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--rounds", type=int, default=80)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--children", action="store_true")
    arguments = parser.parse_args()
    deck = find_deck(arguments.deck)
    bots = DixitBots([deck.id], children=arguments.children, language=arguments.language)
    if handicap := bots.prepare(lambda done, total: None):
        sys.exit(str(handicap))
    pictures = {card.id: str(card.image) for card in deck.cards}
    for told in islice(rounds(deck, bots, arguments.seed), arguments.rounds):
        print(json.dumps([pictures[told.card], told.clue, told.explanation], ensure_ascii=False))


if __name__ == "__main__":
    main()
