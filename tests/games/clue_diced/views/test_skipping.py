"""Skipping the bots' turns, at a table whose bots would otherwise think for ten minutes."""

from dataclasses import replace

import pytest

from gameshelf.controllers.table.cues import PlayEvents
from gameshelf.selftest.play_game import table_page, wait_until_wanted
from tests.tables import plan_for


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_only_the_move_that_wants_a_person_is_acted_out(user, by_keyboard):
    user.by_keyboard = by_keyboard
    user.window.start_game(replace(plan_for("clue-diced", "pbbb", first=1), routine_moves=True), seed=1)
    page, cues = table_page(user), []
    page.session.scheduler.thinking_ms = 600_000
    user.wait_for(lambda: page.table.snapshot.view.dice and not page.director.busy, "the first roll")
    page.session.cued.connect(cues.append)
    user.press("skip-ahead")
    while wait_until_wanted(user) == "got-it":
        user.press("got-it")
    view = page.table.snapshot.view
    assert (view.turn, view.detective, view.dice) == (3, 0, None)
    assert [cue.snapshot.view for cue in cues if isinstance(cue, PlayEvents)] == [view]
    assert not user.find("skip-ahead")
