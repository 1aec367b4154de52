"""How Memories copes with hundreds of games, and a replay with a very long one.

Run it from the checkout: python -m tests.benchmarks.memories
"""

import os
import statistics
import tempfile
import time
from random import Random

from gameshelf.app import application
from gameshelf.decks.deck import default_deck
from gameshelf.games.catalogue import GAMES
from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.views.window import Window
from tests.saving import saved
from tests.tables import plan_for, random_moves

GAMES_SAVED = 300
JUMPS = 40


def played(plan, deck, seed):
    match = plan.begin(deck, seed)
    for _ in random_moves(match, seed):
        pass
    return saved(match, plan)


def timed(user, action, done):
    """Seconds until it is done, and the longest for which the window did not answer."""
    start = time.perf_counter()
    action()
    longest = time.perf_counter() - start
    while not done():
        time.sleep(0.001)
        before = time.perf_counter()
        user.settle()
        longest = max(longest, time.perf_counter() - before)
    return time.perf_counter() - start, longest


def main():
    application()
    window = Window(GAMES, instant=True)
    window.resize(1280, 720)
    window.show_launcher()
    window.present()
    user, deck = SimulatedUser(window), [card.id for card in default_deck().cards]
    for seed in range(GAMES_SAVED):
        played(plan_for("dixit", "pppp"), deck, seed)
    for visit in ("first", "second"):
        total, longest = timed(user, window.show_memories, lambda: window.page.shelf)
        print(f"Memories of {GAMES_SAVED} games, {visit} visit: {total:.2f} s, longest stall {longest * 1000:.0f} ms")
    total, _ = timed(user, user.find("players").click, lambda: window.page.shelf.figures)
    print(f"The players' figures, which need every game read: {total:.2f} s")

    record = played(plan_for("dixit", "pppp", house_rules={"target_score": 700}), deck, 0)
    total, _ = timed(user, lambda: window.show_replay(record), lambda: not window.page.feed.busy)
    page, random = window.page, Random(0)
    print(f"A replay of {page.replay.length} moves opens in {total:.2f} s")
    jumps = [
        timed(user, lambda: page.replay.seek(random.randrange(page.replay.length)), lambda: not page.feed.busy)
        for _ in range(JUMPS)
    ]
    times, stalls = zip(*jumps, strict=True)
    print(
        f"{JUMPS} random jumps: median {statistics.median(times) * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms,"
        f" longest stall {max(stalls) * 1000:.0f} ms"
    )
    window.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GAMESHELF_HOME"] = folder
        main()
