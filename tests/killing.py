"""Kills the real app in mid-game, and checks that every move it had shown is still there.

Run as a module, this file is that app: bots play in the window, and each move is printed as it is shown.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from gameshelf.engine.moves import encode_move
from gameshelf.games.catalogue import GAMES
from gameshelf.storage.game_list import saved_games
from gameshelf.storage.records import read_match


def kill_and_check(random):
    """Returns how many moves the app had shown. The next call continues the same game."""
    with subprocess.Popen(
        [sys.executable, "-m", "tests.killing"], stdout=subprocess.PIPE, cwd=Path(__file__).parents[1]
    ) as app:
        try:
            lines = [app.stdout.readline() for _ in range(random.randint(1, 12))]
            time.sleep(random.uniform(0, 0.03))
        finally:
            app.kill()
        lines += app.stdout.readlines()
    assert lines[0], "the app showed no move"
    shown = [json.loads(line) for line in lines if line.endswith(b"\n")]
    records = {path: read_match(Path(path)).moves for path, _, _ in shown}
    for path, number, move in shown:
        assert encode_move(records[path][number]) == move
    assert sum(not game.over for game in saved_games()) <= 1, "a game was begun again instead of continued"
    return len(shown)


def _play_for_ever():
    from PySide6.QtCore import QTimer

    from gameshelf.app import application
    from gameshelf.views.window import Window
    from tests.tables import plan_for

    def report(_):
        host = window.page.host
        match = host._save.match
        print(json.dumps([str(host.record_path), len(match.moves) - 1, encode_move(match.moves[-1])]), flush=True)
        if match.outcome:
            QTimer.singleShot(0, sit_down)

    def sit_down():
        window.show_launcher()
        if unfinished := [game for game in saved_games() if not game.over]:
            window.resume_game(unfinished[0].path)
        else:
            window.start_game(plan_for("clue-diced", "bbbb", "master"), seed=len(saved_games()))
        window.page.session.moved.connect(report)
        if window.page.host.view(None).outcome:
            sit_down()

    sys.excepthook = lambda *fault: (sys.__excepthook__(*fault), os._exit(1))
    app = application()
    window = Window(GAMES, instant=True)
    window.show()
    sit_down()
    app.exec()


if __name__ == "__main__":
    _play_for_ever()
