"""A still table's paints and processor time, and memory over twenty rematches and with a large deck."""

import os
import sys
import time

from PySide6.QtCore import QEvent, QObject, QTimer

from gameshelf.games.catalogue import GAMES
from tests.benchmarks.display import on_a_virtual_screen, resident_megabytes
from tests.tables import plan_for

STILL_SECONDS = 10
REMATCHES = 20


class PaintCounter(QObject):
    paints = 0

    def eventFilter(self, watched, event):
        self.paints += event.type() == QEvent.Type.UpdateRequest
        return False


def run_for(app, seconds):
    QTimer.singleShot(round(seconds * 1000), app.exit)
    app.exec()


def measure(game, deck_size=0):
    from gameshelf.app import application
    from gameshelf.controllers.worker import Worker
    from gameshelf.selftest.play_game import play_to_the_end, wait_until_wanted
    from gameshelf.selftest.simulated_user import SimulatedUser
    from gameshelf.views.garbage_collection import collect_if_due
    from gameshelf.views.window import Window

    app = application()
    window = Window(GAMES, instant=True)
    window.settings.bots_look = "no"  # A table is not at rest while they go through a large deck.
    window.show()
    user = SimulatedUser(window)
    user.arrive()  # Shortcuts work only in an active window.
    options = {"house_rules": {"target_score": 10}, "decks": made_deck(deck_size)} if game == "dixit" else {}
    window.start_game(plan_for(game, "pbbb", first=1, **options), seed=1)
    wait_until_wanted(user)
    user.wait_for(lambda: window.page.host.prompts and not Worker.unfinished, "the bots")
    run_for(app, 2)

    counter, before = PaintCounter(), time.process_time()
    window.installEventFilter(counter)
    run_for(app, STILL_SECONDS)
    still = (
        f"{counter.paints} paints and {(time.process_time() - before) * 1000:.0f} ms of processor in {STILL_SECONDS} s"
    )

    memory = []
    for _ in range(REMATCHES + 1):
        play_to_the_end(user)
        user.press("rematch")
        collect_if_due()
        memory.append(resident_megabytes(os.getpid()))
    window.close()
    name = f"{game}, {deck_size} own cards" if deck_size else game
    print(
        f"{name}: still, {still}; MB at rematch 1, 5, 10, 15, 20:", *(f"{memory[at]:.0f}" for at in (1, 5, 10, 15, 20))
    )
    return counter.paints == 0 and memory[20] < 1.1 * memory[10]  # The caches are full by the tenth.


def made_deck(size):
    if not size:
        return ()
    from gameshelf.decks.deck import find_deck

    return (find_deck("Large").id,)


def make_large_deck(size):
    from io import BytesIO

    from PIL import Image

    from gameshelf.importing.deck_import import import_pictures
    from gameshelf.importing.drops import FileContent

    def picture(number):
        content = BytesIO()
        Image.new("RGB", (400, 600), (number % 16 * 16, number // 16 % 16 * 16, number // 256 * 30)).save(
            content, "BMP"
        )
        return FileContent(f"{number}.bmp", content.getvalue())

    for start in range(0, size, 200):
        import_pictures("Large", [picture(number) for number in range(start, start + 200)])


if __name__ == "__main__":
    calls = ("measure('dixit')", "make_large_deck(2000)", "measure('dixit', 2000)", "measure('clue-diced')")
    sys.exit(on_a_virtual_screen(__spec__.name, *calls))
