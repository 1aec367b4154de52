"""The cost of a frame in the busiest animations at 1920×1080, against a bare scene that moves as many pixmaps.

A frame's cost is the window thread's time to move everything, paint it and hand it to the X server.
"""

import sys
import time
from statistics import mean

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from gameshelf.games.catalogue import GAMES
from tests.benchmarks.display import HEIGHT, WIDTH, on_a_virtual_screen
from tests.tables import plan_for

ANIMATIONS = {"Dealt": "the deal", "Revealed": "the reveal", "Rolled": "the dice"}
DEALS = 5


class TimedApplication(QApplication):
    """Adds up the time of outermost events; each repaint of the window closes a frame."""

    def __init__(self):
        super().__init__([])
        self.on_frame = lambda milliseconds: None
        self._depth, self._spent, self._painted = 0, 0.0, False

    def notify(self, receiver, event):
        self._painted |= event.type() == QEvent.Type.Paint
        start = time.perf_counter()
        self._depth += 1
        try:
            return super().notify(receiver, event)
        finally:
            self._depth -= 1
            if not self._depth:
                self._spent += time.perf_counter() - start
                if self._painted:
                    self.on_frame(self._spent * 1000)
                    self._spent, self._painted = 0.0, False


def watch_game(app, window, plan, moves, seed=1, names=ANIMATIONS):
    """Returns frames by animation: each frame's cost, and the sprites' pixmaps and places in it."""
    from gameshelf.selftest.play_game import step
    from gameshelf.selftest.simulated_user import SimulatedUser

    frames, playing, user = {}, [None], SimulatedUser(window)
    user.arrive()  # Shortcuts work only in an active window.
    window.start_game(plan, seed)
    page = window.page
    choreograph = page.table.choreograph

    def watched(event, after):
        for beat in choreograph(event, after):
            playing[0] = names.get(type(event).__name__)
            yield beat
        playing[0] = None

    def on_frame(cost):
        if playing[0]:
            view = page.table.stage.viewportTransform()
            sprites = {
                id(each): (each.pixmap(), each.offset(), each.sceneTransform() * view)
                for each in page.table.stage.sprites.values()
            }
            frames.setdefault(playing[0], []).append((cost, sprites))

    page.table.choreograph, app.on_frame = watched, on_frame
    for _ in range(moves):
        step(user)
    app.on_frame = lambda cost: None
    return frames


def bare_costs(app, frames):
    """The same pixmaps along the same paths, in a plain view with a plain background."""
    scene = QGraphicsScene(0, 0, WIDTH - 4, HEIGHT - 4)
    view = QGraphicsView(scene)
    backdrop = QPixmap(WIDTH, HEIGHT)
    backdrop.fill(QColor("navy"))
    scene.addPixmap(backdrop)
    view.setGeometry(0, 0, WIDTH, HEIGHT)
    view.show()
    items, costs, script = {}, [], iter(frames)

    def advance():
        _, sprites = next(script, (None, None))
        if sprites is None:
            app.exit()
            return
        for gone in items.keys() - sprites.keys():
            scene.removeItem(items.pop(gone))
        for sprite, (pixmap, offset, transform) in sprites.items():
            if sprite not in items:
                items[sprite] = scene.addPixmap(pixmap)
                items[sprite].setOffset(offset)
                items[sprite].setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            if items[sprite].pixmap().cacheKey() != pixmap.cacheKey():
                items[sprite].setPixmap(pixmap)
                items[sprite].setOffset(offset)
            if items[sprite].transform() != transform:
                items[sprite].setTransform(transform)

    timer = QTimer(interval=16)
    timer.timeout.connect(advance)
    timer.start()
    app.on_frame = costs.append
    app.exec()
    timer.stop()
    view.hide()
    return costs[2:]


def open_window():
    from gameshelf.app import application
    from gameshelf.views.window import Window

    app = TimedApplication()
    application().setQuitOnLastWindowClosed(False)
    window = Window(GAMES)
    window.settings.show_tips = False
    window.setGeometry(0, 0, WIDTH, HEIGHT)
    window.show()
    window.show_launcher()
    return app, window


def measure():
    app, window = open_window()
    dixit = plan_for("dixit", "pbbbbb", first=1)
    frames = watch_game(app, window, dixit, moves=6)
    for seed in range(2, DEALS + 1):
        frames["the deal"] += watch_game(app, window, dixit, moves=1, seed=seed)["the deal"]
    crowd = watch_game(app, window, plan_for("dixit", "p" + "b" * 11, first=1), moves=6)
    frames |= {f"{name}, twelve": each for name, each in crowd.items()}
    frames["the dice"] = watch_game(app, window, plan_for("clue-diced", "pbbb", first=0), moves=10)["the dice"]
    window.close()
    return judge(app, frames)


def judge(app, frames):
    met = []
    for name, each in frames.items():
        costs, bare = sorted(cost for cost, _ in each), mean(bare_costs(app, each))
        quick = sum(cost < 16.7 for cost in costs) / len(costs)
        print(
            f"{name:<20}{len(costs):5} frames  {quick:6.1%} under 16.7 ms  mean {mean(costs):4.1f} ms"
            f"  worst {costs[-1]:4.1f} ms  bare scene {bare:4.1f} ms  ({mean(costs) / bare:.2f}×)"
        )
        met.append(quick >= 0.99 and mean(costs) <= 1.5 * bare)
    print("Targets: 99% under 16.7 ms, and a mean within 1.5× of the bare scene")
    return all(met)


if __name__ == "__main__":
    sys.exit(on_a_virtual_screen(__spec__.name, "measure()"))
