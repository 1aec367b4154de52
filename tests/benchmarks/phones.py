"""How long a move takes to reach every phone: python -m tests.benchmarks.phones [--animated] [--moves N]

A move is timed from just before one phone sends it until the last phone has the new position. That takes in saving
it to disk and the real window's own work. The phones are WebSocket clients on loopback, in this process.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from contextlib import redirect_stdout

TARGET_MS = 50
THINKING_SECONDS = 0.06  # Between moves, which keeps each phone inside the rate limit.


def measure(user, game, people, count):
    from tests.phones.phoning import Network, open_table

    with redirect_stdout(None):  # The join address.
        page = open_table(user, game, people, **({"target_score": 1000} if game == "dixit" else {}))
    page.director.lingers = False
    network = Network(user)
    wires = network.seat_everyone(page)
    times = [time_a_move(user, network, page, wires) for _ in range(count)]
    network.close()
    return times


def time_a_move(user, network, page, wires):
    from PySide6.QtCore import QEventLoop, QTimer

    from tests.phones.phoning import plain_answer

    def run_window(seconds):
        """Qt's own loop, as in the app: polling would add its delay to the figure."""
        loop = QEventLoop()
        QTimer.singleShot(round(seconds * 1000), loop.quit)
        loop.exec()

    while not page.host.prompts:
        page.director.skip()
        run_window(0.01)
    run_window(THINKING_SECONDS)
    mover = wires[page.host.prompts[0].seat]
    mover.prompt()
    before = [len(wire.heard) for wire in wires]

    async def send():
        started = time.perf_counter()
        await mover.socket.send_json(plain_answer(mover.screen))
        return started

    def arrivals():
        return [
            next((wire.times[at] for at in range(heard, len(wire.heard)) if "screen" in wire.heard[at]), 0)
            for wire, heard in zip(wires, before, strict=True)
        ]

    sending = network.start(send())
    while not all(arrivals()):
        run_window(0.05)
    return (max(arrivals()) - sending.result()) * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--animated", action="store_true", help="let the big screen animate meanwhile")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
    from gameshelf.app import application
    from gameshelf.games.catalogue import GAMES
    from gameshelf.selftest.simulated_user import SimulatedUser
    from gameshelf.views.window import Window

    application().setQuitOnLastWindowClosed(False)
    slowest = 0
    for game, people in (("dixit", 6), ("dixit", 12), ("clue-diced", 4)):
        # A home for each table, or these names would still belong to the last table's phones.
        with tempfile.TemporaryDirectory() as home:
            os.environ["GAMESHELF_HOME"] = home
            window = Window(GAMES, instant=not arguments.animated)
            window.settings.muted = True
            window.settings_changed()
            window.resize(1280, 720)
            window.present()
            times = measure(SimulatedUser(window), game, people, arguments.moves)
            window.close()
        p95 = statistics.quantiles(times, n=20)[-1]
        slowest = max(slowest, p95)
        median = statistics.median(times)
        print(f"{game}, {people} phones: median {median:.1f} ms, p95 {p95:.1f} ms, worst {max(times):.1f} ms")
    return int(slowest > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
