import os
from itertools import combinations

from PySide6.QtCore import QPoint, QRect

from gameshelf.games.catalogue import GAMES
from gameshelf.storage import records
from gameshelf.storage.game_list import games_folder
from gameshelf.views.kit.widgets import ElidedLabel
from gameshelf.views.theme import tuning
from tests.saving import saved
from tests.tables import finished_match, plan_for


def test_records_without_table_files_do_not_hold_the_launcher_up(user, window, monkeypatch):
    lines = finished_match(plan_for("clue-diced")).record().splitlines(keepends=True)
    games_folder().mkdir()
    for age in range(12):
        (path := games_folder() / f"{age}.gameshelf").write_bytes(b"".join(lines[: 3 if age % 2 == 0 else None]))
        os.utime(path, (1e9 - age, 1e9 - age))
    replayed, real = [], records.read_match
    monkeypatch.setattr(records, "read_match", lambda path: replayed.append(path.stem) or real(path))
    monkeypatch.setattr(tuning, "keyboard", True)
    window.show_launcher()
    assert (replayed, user.find("continue").hasFocus()) == (["0"], True)
    user.wait_for(lambda: user.find("unfinished"), "the count")
    assert ("6" in user.find("unfinished").text(), user.find("continue").hasFocus()) == (True, True)
    window.show_launcher()
    assert (len(replayed), "6" in user.find("unfinished").text()) == (12, True)


def test_the_boxes_and_continue_fit_after_the_window_shrinks(user, window):
    plan = plan_for("clue-diced")
    for seed in range(2):
        saved(plan.begin((), seed), plan)
    window.settings.text_size = 150
    window.settings_changed()
    window.show_launcher()
    user.wait_for(lambda: user.find("unfinished"), "the count")
    window.resize(960, 540)
    things = [*user.find_all("box-"), user.find("unfinished"), *window.page.findChildren(ElidedLabel)]

    def fit():
        rects = [QRect(each.mapTo(window, QPoint()), each.size()) for each in things]
        return all(map(window.rect().contains, rects)) and not any(a.intersects(b) for a, b in combinations(rects, 2))

    user.wait_for(fit, "everything to fit")
    assert len(user.find_all("box-")) == len(GAMES)
