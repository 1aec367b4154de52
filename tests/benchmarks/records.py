"""Ten times the moves must take ten times as long to read, not a hundred."""

import gc
import time
from dataclasses import replace

from gameshelf.engine.luck import Luck
from gameshelf.engine.trail import Trail
from gameshelf.storage.records import parse_match
from tests.tables import DECK, legal_moves, plan_for

# Only a round in which everyone finds the card scores, which random players seldom do.
ENDLESS = {
    "target_score": 1000,
    "scoring": {
        "none_found": {"other": 0, "other_per_vote": 0},
        "some_found": {"storyteller": 0, "finder": 0, "finder_per_vote": 0},
    },
}


def long_record(game, moves):
    match = plan_for(game, "pppp", house_rules=ENDLESS if game == "dixit" else {}).begin(DECK, seed=1)
    luck = Luck(1)
    while len(match.moves) < moves:
        move = match.automatic_move()
        if not move:
            # Without the history, which would make writing the record far slower than reading it.
            forgetful = replace(match.state, **{"history" if game == "dixit" else "log": Trail()})
            options = legal_moves(match.game.view(forgetful, match.prompts[0].seat))
            move = luck.pick([each for each in options if each.verb() != "accuse"])
        match.play(move)
    return match.record()


def main():
    for game in ("dixit", "clue-diced"):
        seconds = []
        for moves in (5_000, 50_000):
            record = long_record(game, moves)
            gc.collect()
            start = time.process_time()
            parse_match(record)
            seconds.append(time.process_time() - start)
        print(
            f"{game}: 5,000 moves in {seconds[0]:.2f} s, 50,000 in {seconds[1]:.2f} s ({seconds[1] / seconds[0]:.1f}×)"
        )


if __name__ == "__main__":
    main()
